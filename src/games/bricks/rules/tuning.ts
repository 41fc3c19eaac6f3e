import { secondsToTicks } from '../../../core/simulation/rules';

// Lengths are in field units, speeds in units per second, and angles in turns.

export const DIFFICULTIES = {
  easy: { startSpeed: 340, maxSpeed: 490, paddleWidth: 108, scoreScale: 0.8, bossHealth: 18 },
  normal: { startSpeed: 430, maxSpeed: 640, paddleWidth: 90, scoreScale: 1, bossHealth: 24 },
  hard: { startSpeed: 520, maxSpeed: 780, paddleWidth: 78, scoreScale: 1.3, bossHealth: 30 },
} as const;

export type Difficulty = keyof typeof DIFFICULTIES;

export const PADDLE = {
  top: 700,
  height: 16,
  /** The width per size level. */
  widthStep: 20,
  minSize: -2,
  maxSize: 4,
  growthPerTick: 2,
  /**
   * The maximum speed with keys or a stick. Keys accelerate from `keyStartSpeed`, so that a tap moves little.
   */
  speed: 840,
  keyStartSpeed: 300,
  keyRampTicks: 8,
  /** The bounce angle from vertical at the paddle's end (max) and at its center (min). */
  maxAimTurns: 62 / 360,
  minAimTurns: 3 / 360,
  /** A ghost paddle becomes intangible after it is stationary for this long. */
  ghostDelayTicks: secondsToTicks(0.2),
} as const;

export const SERVE = {
  /** Offsets on the paddle range from -1 (left end) to 1 (right end). */
  initialOffset: 0.25,
  maxOffset: 0.85,
  /** The paddle movement that changes the offset of a ball awaiting the serve by 1. */
  travelPerOffset: 160,
} as const;

export const BALL = {
  maxCount: 24,
  /** The minimum angle from horizontal. */
  minAngleTurns: 12.5 / 360,
  /** The flight time from `startSpeed` to `maxSpeed`. */
  speedRampTicks: secondsToTicks(50),
  /** The maximum change of speed in one tick. */
  speedChangePerTick: 6,

  /** The distance that remains after this many contacts in a tick is discarded. */
  maxContactsPerTick: 24,
  /** The angle between the balls of a multi-ball. */
  splitAngleTurns: 24 / 360,
  /** The maximum angle of a random bounce from the surface normal. */
  maxScatterTurns: 70 / 360,
  /** Once `idleTicks` reaches this, bounces get a random deviation, which breaks periodic paths. */
  jitterDelayTicks: secondsToTicks(3),
  maxJitterTurns: 5 / 360,
  rescueTimeoutTicks: secondsToTicks(10),
  /** A rescued ball is served automatically after this long. */
  rescueReleaseTicks: secondsToTicks(1.5),
} as const;

export const BRICK = {
  explosionDelayTicks: secondsToTicks(0.15),
  healTicks: secondsToTicks(4),
} as const;

export const SLIDE = {
  /** A row that a ball has delayed moves at up to this multiple of its speed. */
  catchUpSpeedScale: 2,
} as const;

export const BUMPER = {
  points: 50,
  /** A hit adds this fraction of the ball's speed, which decays linearly over `boostTicks`. */
  boostFraction: 0.4,
  boostTicks: secondsToTicks(0.75),
} as const;

export const PULL = {
  /** The charge that one pull uses, and with which a level starts. */
  cost: 5,
  maxCharge: 15,
  /** Each brick adds 1 to the charge from this combo on. */
  minCombo: 2,
  durationTicks: secondsToTicks(0.8),
  strength: 0.09,
  /** The vertical distance to the point that a ball steers for: above a rising ball, and below a falling one. */
  risingLead: 90,
  minFallingLead: 30,
} as const;

export const CAPSULE = {
  maxCount: 256,
  width: 36,
  height: 18,
  fallSpeed: 190,

  /** Scales the capsule table's durations, which are LBreakout's, to the longer flights in this taller field. */
  durationScale: 1.3,
  moreTimeSeconds: 7,
  maxEffectTicks: secondsToTicks(120),
  /** The top edge of the floor. */
  floorY: 744,
} as const;

export const LASER = {
  maxCount: 16,
  speed: 960,
  reloadTicks: 14,
  /** From each end of the paddle to its gun. */
  gunInset: 8,
  halfWidth: 3,
} as const;

export const STALL_RECOVERY = {
  /** The `stallTicks` at which an assist capsule drops: the first in a level, and each later one. */
  timeoutTicks: secondsToTicks(15),
  repeatTimeoutTicks: secondsToTicks(8),
  /** Subtracted from `stallTicks` for each hit that does not heal. */
  creditTicks: secondsToTicks(7),
  /** After `longLevelTicks` in a level, `lateCreditTicks` is subtracted instead. */
  longLevelTicks: secondsToTicks(240),
  lateCreditTicks: secondsToTicks(1),
  /** The minimum reachable brick count for a blast ball assist. */
  blastMinBrickCount: 12,
  /** The `ticksSinceProgress` from which the assist is an exit capsule. */
  exitTimeoutTicks: secondsToTicks(120),
  dropY: 380,
} as const;

export const SEEKER = {
  /** Steering is off for this long after a hit, so that the bounce is visible. */
  steeringDelayTicks: 14,
  /**
   * The ball heads straight for a target within `lockDistance`, or after `lockDelayTicks`. Otherwise it
   * curves.
   */
  lockDistance: 110,
  lockDelayTicks: 60,
  /** After this long without a hit, the ball heads for the current position of a brick in a sliding row. */
  slidingTargetDelayTicks: 90,
  steeringGain: 0.2,
  jitterProbability: 0.15,
  maxJitterTurns: 40 / 360,
  /** The maximum number of waypoints examined per tick. */
  maxLookaheadCount: 64,
} as const;

export const DRIFTER = {
  maxCount: 3,
  radius: 15,
  speed: 60,
  firstSpawnTick: secondsToTicks(1),
  spawnIntervalTicks: secondsToTicks(5),
  /** A drifter has no collisions while it fades in. */
  fadeInTicks: secondsToTicks(0.6),
  /** Keeps drifters high enough that the player can react to a deflection. */
  maxY: 520,
  /** The maximum rotation per tick, and the interval at which a new rate is chosen. */
  maxTurnRate: 0.004,
  turnIntervalTicks: secondsToTicks(1.5),
  points: 250,
} as const;

/** What all bosses share. `BOSS_TABLE` has the rest. */
export const BOSS = {
  phaseCount: 3,
  /** The time after a hit during which the boss takes no damage. */
  invulnerabilityTicks: 24,
  pointsPerHit: 500,
  pointsPerPart: 100,
  defeatPoints: 20_000,
  /** Limits only the return from a dive. */
  maxSwaySpeed: 360,
  /** A boss that was hit during its descent stays exposed for this long. */
  descentExposureTicks: secondsToTicks(4),
  /** A defeated boss crumbles at this interval, and bursts after this fraction of its `defeatTicks`. */
  crumbleIntervalTicks: 14,
  burstFraction: 0.45,
  shieldThickness: 22,
  /** The spacing of the points at which a predicted path is tested against the boss. */
  probeStepDistance: 20,
  maxBoltCount: 12,
  /** The distance from the paddle to the center of an attack's safe gap. */
  gapOffset: 110,
  /** The y at which a row of bolts starts. */
  rowAttackY: 230,
  /** A paddle that is hit loses a size level, and is frozen for this long. */
  stunTicks: 24,
} as const;

export const SCORE = {
  /** The multiplier increases by 1 for each this many bricks in a combo. */
  bricksPerMultiplier: 4,
  maxMultiplier: 5,
  levelBonus: 1000,
  exitBonus: 10_000,
  firstExtraLife: 30_000,
  extraLifeInterval: 100_000,
} as const;

export const RUN = {
  initialLives: 3,
  maxLives: 9,
  respawnDelayTicks: secondsToTicks(0.7),
  nextLevelDelayTicks: secondsToTicks(1.3),
  fastForwardTimeScale: 3,
  slowMotionTimeScale: 0.3,
  /**
   * Slow motion starts this far from the hit that breaks the last brick, and ends `slowMotionTicks` after it.
   */
  slowMotionDistance: 60,
  slowMotionTicks: 10,
} as const;
