import * as v from 'valibot';
import { createPoolSchema } from '../../../core/simulation/pool';
import { randomSchema } from '../../../core/math/random';
import {
  countSchema,
  createArraySchema,
  createNumberSchema,
  createIntegerSchema,
  type Schema,
} from '../../../core/schema';
import { BRICK_TYPES } from '../levels/brick-types';
import { CAPSULE_TYPES } from '../levels/capsule-types';
import { FIELD_HEIGHT, FIELD_WIDTH, GRID_LIMITS, type BrickLevel } from '../levels/level';
import type { Modifiers } from '../levels/modifier-types';
import { Reachability } from '../levels/reachability';
import type { RowTrack } from '../levels/sliding-rows';
import { BOSS_ATTACKS, BOSS_TABLE, type BossAttackId } from './boss-table';
import type { CollisionWorld } from './physics/collision-world';
import { capsuleKindSchema, createLayerSchema, MAX_CELL_COUNT, timersSchema } from './stored-kinds';
import {
  BALL,
  BOSS,
  BUMPER,
  CAPSULE,
  DIFFICULTIES,
  DRIFTER,
  LASER,
  PADDLE,
  PULL,
  RUN,
  type Difficulty,
} from './tuning';

export interface Options {
  /** Levels that are not playable are skipped. */
  levels: readonly BrickLevel[];
  difficulty: Difficulty;
  /** An index that counts playable levels only. Default: 0. */
  startLevelIndex?: number;
  /** The displayed number of the first playable level. Default: 1. */
  firstLevelNumber?: number;
  unlimitedLives?: boolean;
}

/** The highest ball speed that the collision code is tested with, in units per second. */
export const MAX_SPEED = 12_000;

const xSchema = createNumberSchema(-FIELD_WIDTH, 2 * FIELD_WIDTH);
const ySchema = createNumberSchema(-FIELD_HEIGHT, 2 * FIELD_HEIGHT);
const signedFractionSchema = createNumberSchema(-1, 1);
const speedSchema = createNumberSchema(1, MAX_SPEED);

const MAX_HEALTH_SCALE = Math.max(...Object.values(BOSS_TABLE).map((row) => row.healthScale));
const healthSchema = createIntegerSchema(0, Math.round(DIFFICULTIES.hard.bossHealth * MAX_HEALTH_SCALE));

/** The center at this tick and at the previous one. */
const positionEntries = { x: xSchema, y: ySchema, previousX: xSchema, previousY: ySchema };
/** A unit vector. */
const directionEntries = { dirX: signedFractionSchema, dirY: signedFractionSchema };

const createPerCellSchema = (itemSchema: Schema<number>): Schema<number[]> =>
  createArraySchema(itemSchema, MAX_CELL_COUNT);

const ballSchema = v.object({
  ...positionEntries,
  ...directionEntries,
  /**
   * Why the ball is attached to the paddle; `none` in flight. While attached, its direction is that of the
   * serve.
   */
  attachment: v.picklist(['none', 'serve', 'caught', 'rescued']),
  /** The position on the paddle, from -1 (left end) to 1 (right end). */
  paddleOffset: signedFractionSchema,
  /** Ticks since the ball last touched the paddle or did damage. */
  idleTicks: countSchema,
  /** The ticks left of the additional speed from a bumper. */
  boostTicks: v.optional(createIntegerSchema(0, BUMPER.boostTicks), 0),
});

const capsuleSchema = v.object({
  ...positionEntries,
  kind: capsuleKindSchema,
  /** Dropped by stall recovery, not by a brick. */
  isAssist: v.boolean(),
});

const shotSchema = v.object(positionEntries);
const boltSchema = v.object({
  ...positionEntries,
  ...directionEntries,
  attack: v.optional(v.picklist(Object.keys(BOSS_ATTACKS) as BossAttackId[]), 'bolt'),
});
const drifterSchema = v.object({
  ...positionEntries,
  ...directionEntries,
  turnRate: signedFractionSchema,
  ageTicks: countSchema,
});

const paddleSchema = v.object({
  x: xSchema,
  previousX: xSchema,
  /** Moves toward the width for `sizeLevel`, which wide capsules increment and narrow capsules decrement. */
  width: createNumberSchema(1, FIELD_WIDTH),
  sizeLevel: createIntegerSchema(PADDLE.minSize, PADDLE.maxSize),
  stationaryTicks: countSchema,
  keyHeldTicks: countSchema,
  reloadTicks: countSchema,
});

/** Returns an offset of 0 for each row of the largest grid. */
export const createRowOffsets = (): number[] => new Array<number>(GRID_LIMITS.rows[1]).fill(0);

const rowOffsetsSchema = v.optional(
  createArraySchema(createNumberSchema(-FIELD_WIDTH, FIELD_WIDTH), GRID_LIMITS.rows[1], GRID_LIMITS.rows[1]),
  createRowOffsets,
);

const boardSchema = v.object({
  /** The brick kind of each cell, or NONE. */
  bricks: createLayerSchema(BRICK_TYPES),
  /** The capsule kind of each cell, or NONE if it has none or has dropped it. */
  capsules: createLayerSchema(CAPSULE_TYPES),
  /**
   * The `levelTicks` at which the cell's brick heals or, if it does not heal, the cell explodes. 0 for
   * neither.
   */
  scheduledTicks: createPerCellSchema(countSchema),
  nextScheduledTick: countSchema,
  reachability: createPerCellSchema(createIntegerSchema(Reachability.None, Reachability.Unreachable)),
  /** `reachability` must be recomputed, for example because bricks grew or metal broke. */
  isReachabilityStale: v.boolean(),
  /** Incremented whenever `bricks` or `reachability` changes, and at each new level. */
  revision: countSchema,
  /** The number of breakable bricks that any ball can reach, and that only the energy ball can reach. */
  reachableCount: countSchema,
  energyOnlyCount: countSchema,
  pendingExplosionCount: countSchema,
  /** By row: its horizontal distance from the drawn position, at this tick and at the previous one. */
  rowOffsets: rowOffsetsSchema,
  previousRowOffsets: rowOffsetsSchema,
});

const bossSchema = v.object({
  ...positionEntries,
  /** 0 if the level has no boss or the boss is defeated. */
  health: healthSchema,
  maxHealth: healthSchema,
  /** An index into the `phases` of the boss's row. */
  phase: createIntegerSchema(0, BOSS.phaseCount - 1),
  /** The boss rests, warns of an attack on `targetX`, then attacks. Only a beam or a dive has an `attack` state. */
  action: v.picklist(['rest', 'warn', 'attack']),
  actionTicksLeft: countSchema,
  targetX: xSchema,
  swayTurns: createNumberSchema(0, 1),
  ticksSinceDamage: countSchema,
  /** The attacks finished in this phase, which selects the next one. */
  attackCount: v.optional(countSchema, 0),
  /** While positive, the boss has no shield and its armor passes damage on. */
  exposedTicks: v.optional(countSchema, 0),
  /** Bit n is set if the part at index n is broken or switched on. */
  hitPartMask: v.optional(countSchema, 0),
});

export const runSchema = v.object({
  random: randomSchema,
  difficulty: v.picklist(Object.keys(DIFFICULTIES) as Difficulty[]),
  unlimitedLives: v.boolean(),
  /** `ballLost` and `cleared` are the delays after the last ball and after the last brick. */
  phase: v.picklist(['playing', 'ballLost', 'cleared', 'won', 'lost']),
  phaseTicks: countSchema,
  /** An index into `levels`. */
  levelIndex: countSchema,
  /** The displayed number: 1-based, counting playable levels only. */
  levelNumber: countSchema,
  ticks: countSchema,
  levelTicks: countSchema,
  /** The time that is compared with par. It stops before each serve and after the last brick. */
  clockTicks: v.optional(countSchema, 0),
  score: countSchema,
  nextLifeScore: countSchema,
  lives: createIntegerSchema(0, RUN.maxLives),
  lostLifeCount: countSchema,
  /** Bricks broken since a ball last touched the paddle. */
  combo: countSchema,
  bestCombo: countSchema,
  bricksBroken: countSchema,
  pullCharge: v.optional(createIntegerSchema(0, PULL.maxCharge), 0),
  /** The ticks left of the current pull. */
  pullTicks: v.optional(createIntegerSchema(0, PULL.durationTicks), 0),
  /** Ticks of flight in this life, which determine the target ball speed. */
  flightTicks: countSchema,
  speed: speedSchema,
  stallTicks: countSchema,
  /** Ticks of flight since the last damage that does not heal. */
  ticksSinceProgress: countSchema,
  /** The number of capsules that stall recovery has dropped in this level. */
  assistCount: countSchema,
  /** The exit is a gate in the right wall, at the paddle's height. */
  isExitOpen: v.boolean(),
  isFastForwarding: v.boolean(),
  /** A ball is about to break the last brick. */
  isFinalHitImminent: v.boolean(),
  /** By capsule kind: the ticks that its effect has left, and had left when it last started or was prolonged. */
  effectTicks: timersSchema,
  effectDurationTicks: timersSchema,
  paddle: paddleSchema,
  board: boardSchema,
  boss: bossSchema,
  balls: createPoolSchema(ballSchema, BALL.maxCount),
  capsules: createPoolSchema(capsuleSchema, CAPSULE.maxCount),
  shots: createPoolSchema(shotSchema, LASER.maxCount),
  drifters: createPoolSchema(drifterSchema, DRIFTER.maxCount),
  bolts: createPoolSchema(boltSchema, BOSS.maxBoltCount),
});

/** The part of the state that is saved. */
export type Run = v.InferOutput<typeof runSchema>;
export type Ball = v.InferOutput<typeof ballSchema>;
export type FallingCapsule = v.InferOutput<typeof capsuleSchema>;
export type Shot = v.InferOutput<typeof shotSchema>;
export type Bolt = v.InferOutput<typeof boltSchema>;
export type Drifter = v.InferOutput<typeof drifterSchema>;
export type Paddle = Run['paddle'];
export type Board = Run['board'];
export type Boss = Run['boss'];

/** A run, its levels, and derived fields that are rebuilt on restore. */
export interface State extends Run {
  readonly levels: readonly BrickLevel[];
  /** `levels[levelIndex]`. */
  level: BrickLevel;
  /** The geometry of `level`, with a reference to `board.bricks` and `board.rowOffsets`. */
  collisionWorld: CollisionWorld;
  rowTracks: readonly RowTrack[];
  /** Derived from `difficulty`, `effectTicks` and `level` by `computeModifiers`. */
  modifiers: Modifiers;
}
