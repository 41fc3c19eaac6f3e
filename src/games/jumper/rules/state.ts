import * as v from 'valibot';
import { randomSchema } from '../../../core/math/random';
import {
  countSchema,
  createArraySchema,
  createNumberSchema,
  createIntegerSchema,
} from '../../../core/schema';
import { OBSTACLE_SHAPES } from './obstacle-shapes';
import { CLASSIC, RUN } from './tuning';

/** Half of the buffer holds passed obstacles, which a wide screen still shows. */
export const OBSTACLE_BUFFER_SIZE = 8;

/** The tick or step of an input that has not occurred. It is early enough to have no effect at time 0. */
export const UNSET_TIME = -1000;

const MAX_MAGNITUDE = 1e12;
const positionSchema = createNumberSchema(-MAX_MAGNITUDE, MAX_MAGNITUDE);
const timeSchema = createIntegerSchema(UNSET_TIME, MAX_MAGNITUDE);

const obstacleSchema = v.object({
  shapeIndex: createIntegerSchema(0, OBSTACLE_SHAPES.length - 1),
  x: positionSchema,
});

/** `holdTicks` is `RUN.leapHoldTicks` until the button is released. */
const jumpSchema = v.object({
  takeoffTick: timeSchema,
  holdTicks: createIntegerSchema(RUN.hopHoldTicks, RUN.leapHoldTicks),
});

/**
 * The time from the nearest successful press, or release if `isRelease`, to the actual one. Negative is
 * early.
 */
const timingErrorSchema = v.object({
  errorMs: createIntegerSchema(-MAX_MAGNITUDE, MAX_MAGNITUDE),
  isRelease: v.boolean(),
});

const jumpsSchema = createArraySchema(jumpSchema, RUN.maxRecordedJumps);

/** The best previous run: its `endTick` (0 if there is none) and, in Daily, its jumps. */
export const ghostSchema = v.object({ endTick: createIntegerSchema(0, MAX_MAGNITUDE), jumps: jumpsSchema });

const commonEntries = {
  random: randomSchema,
  tick: createIntegerSchema(0, MAX_MAGNITUDE),
  timingError: timingErrorSchema,
};

const runSchema = v.object({
  ...commonEntries,
  mode: v.picklist(['endless', 'daily']),
  day: countSchema,
  /** A ring buffer, indexed by `getObstacle`. */
  obstacles: createArraySchema(obstacleSchema, OBSTACLE_BUFFER_SIZE, OBSTACLE_BUFFER_SIZE),
  passedCount: countSchema,
  jump: jumpSchema,
  pressTick: timeSchema,
  /** The ball has been within `RUN.nearMissClearance` of the current obstacle. */
  isNearMiss: v.boolean(),
  nearMissChain: createIntegerSchema(0, RUN.maxNearMissChain),
  nearMissCount: countSchema,
  bonusPoints: countSchema,
  /** 0 before the crash, and 1 in its tick. `tick` stops advancing at the crash. */
  ticksSinceCrash: createIntegerSchema(0, RUN.crashTicks),
  hasFallen: v.boolean(),
  /** The completed jumps of this run, recorded in Daily for the ghost. */
  jumps: jumpsSchema,
  ghost: ghostSchema,
});

const blockSchema = v.object({
  height: createIntegerSchema(CLASSIC.minHeight, CLASSIC.maxHeight),
  speed: createNumberSchema(CLASSIC.minSpeed, CLASSIC.maxSpeed),
  spawnStep: timeSchema,
  /** The total distance that earlier blocks moved. */
  scrollDistance: positionSchema,
  isHit: v.boolean(),
});

const classicSchema = v.object({
  ...commonEntries,
  mode: v.literal('classic'),
  block: blockSchema,
  /** In steps of 10 ms. */
  takeoffStep: timeSchema,
  hitStopTicksLeft: createIntegerSchema(0, CLASSIC.hitStopTicks),
  score: countSchema,
  bestStreak: countSchema,
});

export const stateSchema = v.union([runSchema, classicSchema]);

export type Obstacle = v.InferOutput<typeof obstacleSchema>;
export type Jump = v.InferOutput<typeof jumpSchema>;
export type TimingError = v.InferOutput<typeof timingErrorSchema>;
export type Block = v.InferOutput<typeof blockSchema>;
/** A run of Endless or Daily. */
export type Run = v.InferOutput<typeof runSchema>;
export type ClassicState = v.InferOutput<typeof classicSchema>;
export type State = Run | ClassicState;

export interface Options {
  mode: State['mode'];
  day: number;
  ghost: Run['ghost'];
}
