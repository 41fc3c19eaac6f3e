/** Modifiers that are false unless a source enables them. */
export const MODIFIER_FLAGS = [
  'hasLaser',
  /** The paddle holds each ball that it touches until the player serves. */
  'isPaddleSticky',
  'isPaddleFrozen',
  /** The paddle is intangible while it is stationary. */
  'isPaddleGhost',
  /** Balls break and pass through every brick except walls. */
  'isEnergyBall',
  /** Each breakable brick that a ball hits explodes. */
  'isBlastBall',
  /** Balls steer toward the nearest breakable brick. */
  'isSeekerBall',
  /** Balls bounce off bricks in a random direction. */
  'isWildBall',
  'hasFloor',
  /** Combos charge the pull, and the player can use it. */
  'hasPull',
  /** Each brick without a capsule drops a 1000-point capsule. */
  'isGoldRush',
  /** Bricks are not drawn. */
  'isDark',
] as const;

export type ModifierFlag = (typeof MODIFIER_FLAGS)[number];

/** Lengths are in field units, and speeds in units per second. */
export interface ModifierValues {
  /** The width at size level 0. */
  paddleWidth: number;
  /** The ball's speed at the start (0) and at the end (1) of the speed ramp. */
  startSpeed: number;
  maxSpeed: number;
  /** Bounds on the position along the speed ramp, from 0 to 1. */
  minRampFraction: number;
  maxRampFraction: number;
  /** Multiplies the speed that the ramp yields. */
  speedScale: number;
  scoreScale: number;
  /** The probability that a ball's hit on a breakable brick does no damage. */
  hitFailureProbability: number;
  /** The horizontal speed at which helpful and harmful capsules move toward the paddle. */
  helpfulMagnetSpeed: number;
  harmfulMagnetSpeed: number;
  /** The length of the vector that a pull adds to a ball's unit direction in each tick. */
  pullStrength: number;
}

export type Modifiers = Readonly<Record<ModifierFlag, boolean> & ModifierValues>;

/** The changes that one source, such as a capsule, makes. A value is (base + each `add`) × each `multiply`. */
export interface ModifierChanges {
  enable?: readonly ModifierFlag[];
  add?: Partial<ModifierValues>;
  multiply?: Partial<ModifierValues>;
}
