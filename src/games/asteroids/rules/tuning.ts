// Lengths are in field units (8 per pixel of the 1979 arcade game), speeds in units per tick and angles in
// turns. Positions are integers. Saves refer to table rows by id, so rows can be added in any position.

function listIds<Id extends string>(table: Record<Id, unknown>): Id[] {
  return Object.keys(table) as Id[];
}

export const FIELD = { width: 7680, height: 5120 };

export const MODES = {
  arcade: {
    /** Enables shields, pickups and combos. */
    hasPowerUps: true,
    weapon: 'blaster',
    acceleration: 1.1,
    /** The fraction of its velocity that the ship retains per tick without thrust. */
    velocityRetention: 0.985,
    initialRockCount: 5,
    /** Scales all the speeds in `ROCK`. */
    rockSpeedPercent: { initial: 75, increasePerWave: 10, max: 200 },
    /** Multiplies every score threshold, to compensate for combo multipliers. */
    scoreScale: 10,
    invulnerabilityTicks: 120,
    hasHyperspaceRisk: false,
    hasHeartbeat: false,
  },
  classic: {
    hasPowerUps: false,
    weapon: 'cannon',
    acceleration: 0.6,
    velocityRetention: 0.996,
    initialRockCount: 4,
    rockSpeedPercent: { initial: 100, increasePerWave: 0, max: 100 },
    scoreScale: 1,
    invulnerabilityTicks: 0,
    hasHyperspaceRisk: true,
    hasHeartbeat: true,
  },
} as const;

export type ModeId = keyof typeof MODES;
export const MODE_IDS = listIds(MODES);

export const SHIP = {
  radius: 80,
  noseLength: 150,
  maxSpeed: 64,
  buttonTurnRate: 3 / 256,
  stickTurnRate: 1 / 28,
  initialLives: 3,
  maxLives: 99,
  pointsPerExtraShip: 10_000,
  explosionTicks: 110,
  /** The ship respawns only when no rock is within this distance on both axes. */
  spawnClearance: 1024,
};

export const HYPERSPACE = {
  durationTicks: 48,
  edgeMargin: 640,
  /**
   * With `hasHyperspaceRisk`, the probability that a jump destroys the ship falls linearly from `maxRisk` at
   * `maxRiskRockCount` rocks to 0 at `safeRockCount`.
   */
  maxRisk: 0.25,
  maxRiskRockCount: 4,
  safeRockCount: 19,
  /** Without `hasHyperspaceRisk`, the number of random destinations tested for clearance. */
  maxAttempts: 12,
};

/** Each use fires `shotCount` shots, `spreadTurns` apart, if fewer than `maxActiveShots` are active. */
export const WEAPONS = {
  cannon: {
    speed: 84,
    lifeTicks: 52,
    repeatTicks: 13,
    maxActiveShots: 4,
    shotCount: 1,
    spreadTurns: 0,
    isPiercing: false,
  },
  blaster: {
    speed: 110,
    lifeTicks: 36,
    repeatTicks: 11,
    maxActiveShots: 8,
    shotCount: 1,
    spreadTurns: 0,
    isPiercing: false,
  },
  spread: {
    speed: 110,
    lifeTicks: 30,
    repeatTicks: 13,
    maxActiveShots: 12,
    shotCount: 3,
    spreadTurns: 0.03,
    isPiercing: false,
  },
  rapid: {
    speed: 140,
    lifeTicks: 30,
    repeatTicks: 4,
    maxActiveShots: 12,
    shotCount: 1,
    spreadTurns: 0,
    isPiercing: false,
  },
  lance: {
    speed: 280,
    lifeTicks: 17,
    repeatTicks: 15,
    maxActiveShots: 4,
    shotCount: 1,
    spreadTurns: 0,
    isPiercing: true,
  },
  nova: {
    speed: 90,
    lifeTicks: 28,
    repeatTicks: 0,
    maxActiveShots: 28,
    shotCount: 16,
    spreadTurns: 1 / 16,
    isPiercing: true,
  },
} as const;

export type WeaponId = keyof typeof WEAPONS;
export const WEAPON_IDS = listIds(WEAPONS);

export const SHOT = { radius: 24, maxCount: 32 };

/** `splitsInto` lists the sizes of the fragments that replace a destroyed rock. */
export const ROCK_SIZES = {
  small: { radius: 112, points: 100, splitsInto: [] },
  medium: { radius: 200, points: 50, splitsInto: ['small', 'small'] },
  large: { radius: 350, points: 20, splitsInto: ['medium', 'medium'] },
} as const;

export type RockSizeId = keyof typeof ROCK_SIZES;
export const ROCK_SIZE_IDS = listIds(ROCK_SIZES);

/** A rock's kind affects only its color. Waves cycle through the kinds, and fragments inherit theirs. */
export const ROCK_KIND_IDS = ['teal', 'cobalt', 'plum', 'rose'] as const;
export type RockKindId = (typeof ROCK_KIND_IDS)[number];

export const ROCK = {
  maxCount: 27,
  shapeCount: 4,

  /**
   * Per axis, a fragment's velocity is its parent's plus a random offset of up to this magnitude. The speed
   * is then clamped between `minSpeed` and `maxSpeed`.
   */
  speedVariation: 16,
  minSpeed: 6,
  maxSpeed: 31,
};

export const WAVE = {
  rockSize: 'large',
  rockIncrement: 2,
  maxRockCount: 11,
  intermissionTicks: 120,
} as const;

export const HEARTBEAT = { noteTicks: 4, initialGapTicks: 48, minGapTicks: 8, speedUpIntervalTicks: 64 };

export const SAUCER_SIZES = {
  large: { radius: 210, points: 200 },
  small: { radius: 130, points: 1000 },
};

export const SAUCER = {
  speed: 16,
  /** Sampled uniformly, so horizontal flight has probability 1/2. */
  verticalDirections: [-1, 0, 0, 1],
  turnIntervalTicks: 128,
  fireIntervalTicks: 40,
  maxActiveShots: 2,
  shotSpeed: 56,
  shotLifeTicks: 72,
  initialSpawnDelayTicks: 540,
  spawnDelayStepTicks: 24,
  minSpawnDelayTicks: 126,
  /** While more rocks than this remain, each hit delays the next saucer to at least `postponeTicks`. */
  postponeRockThreshold: 6,
  postponeTicks: 150,
  initialLargeCount: 3,
  smallProbability: 0.75,
  smallOnlyMinScore: 30_000,
  aimError: 22 / 360,
  preciseAimError: 11 / 360,
  preciseAimMinScore: 35_000,
};

interface PickupKind {
  /** Equipped for `PICKUP.weaponTicks`. */
  weapon?: WeaponId;
  /** Fired once on collection. */
  burstWeapon?: WeaponId;
  /** Shields added, up to `SHIELD.maxCount`. */
  shieldCount?: number;
}

const PICKUP_KIND_ROWS = {
  spread: { weapon: 'spread' },
  rapid: { weapon: 'rapid' },
  lance: { weapon: 'lance' },
  nova: { burstWeapon: 'nova' },
  shield: { shieldCount: 1 },
} satisfies Record<string, PickupKind>;

/** Also the message key of the pickup's name. */
export type PickupKindId = keyof typeof PICKUP_KIND_ROWS;
/** Each kind drops with equal probability. */
export const PICKUP_KINDS: Record<PickupKindId, PickupKind> = PICKUP_KIND_ROWS;
export const PICKUP_KIND_IDS = listIds(PICKUP_KINDS);

export const PICKUP = {
  maxCount: 3,
  radius: 190,
  lifeTicks: 720,
  rocksPerDrop: 16,
  driftSpeed: 5,
  magnetRange: 1100,
  magnetSpeed: 44,
  weaponTicks: 720,
};

export const SHIELD = { maxCount: 3, invulnerabilityTicks: 90 };

export const COMBO = { windowTicks: 130, hitsPerMultiplier: 6, maxMultiplier: 5 };

export const TIME_SCALE = { slowMotion: 0.35, slowMotionTicks: 14, awaitingRespawn: 2 };
