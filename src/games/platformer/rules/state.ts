import * as v from 'valibot';
import { createPoolSchema } from '../../../core/simulation/pool';
import { countSchema, createArraySchema, createIntegerSchema } from '../../../core/schema';
import { ENEMY_TYPE_IDS } from '../levels/enemy-types';
import { MAX_COLUMN_COUNT, ROW_COUNT, type PlatformerLevel } from '../levels/level';
import type { LevelMap } from '../levels/level-map';
import { tuning } from './tuning';
import { TILE } from '../levels/units';

export const MAX_ENEMIES = 80;
export const MAX_BULLETS = 4;

const MAX_COORDINATE = (MAX_COLUMN_COUNT + ROW_COUNT) * TILE;

const coordinateSchema = createIntegerSchema(-MAX_COORDINATE, MAX_COORDINATE);
const speedSchema = createIntegerSchema(-TILE, TILE);
const timerSchema = createIntegerSchema(0, 1000);
const flagSchema = v.boolean();

/** (x, y) is the bottom center of the hitbox. The view interpolates from (previousX, previousY). */
const bodySchema = v.object({
  x: coordinateSchema,
  y: coordinateSchema,
  previousX: coordinateSchema,
  previousY: coordinateSchema,
  speedX: speedSchema,
  speedY: speedSchema,
  facing: v.picklist([-1, 1] as number[]),
  isGrounded: flagSchema,
});

const playerSchema = v.object({
  ...bodySchema.entries,
  /** True after a spring or knockback: releasing Jump does not shorten the ascent. */
  isFixedHeightJump: flagSchema,
  heartCount: createIntegerSchema(0, tuning.maxHearts),
  coyoteTicks: timerSchema,
  jumpBufferTicks: timerSchema,
  invulnerabilityTicks: timerSchema,
  reloadTicks: timerSchema,
  /** Counts down from `whirlTicks + whirlCooldownTicks` of the tuning table. */
  whirlTicks: timerSchema,
});

const enemySchema = v.object({
  ...bodySchema.entries,
  typeId: v.picklist(ENEMY_TYPE_IDS),
  spawnX: coordinateSchema,
  spawnY: coordinateSchema,
  /** Spawned by another enemy instead of the map. It awards no points. */
  isSummoned: flagSchema,
  health: countSchema,
  hurtTicks: timerSchema,
  /**
   * An `EnemyMove`, or the number of pattern steps that a boss has completed. `ticks` counts from its last
   * change.
   */
  moveIndex: countSchema,
  ticks: countSchema,
});

/** The stored part of the state. It depends on no level: `save.ts` checks it against the run's levels. */
export const savedStateSchema = v.object({
  isAssistEnabled: flagSchema,
  levelIndex: countSchema,
  scene: v.picklist(['play', 'pipe-enter', 'pipe-exit', 'retry', 'clear', 'ending', 'won', 'lost']),
  sceneTicks: countSchema,
  /** The time base of lifts and vents. It restarts with each attempt, so that their phases are reproducible. */
  clockTicks: countSchema,
  levelTicks: countSchema,
  /** The clear time of each level in this run, or 0 if it is not cleared. */
  clearTimesTicks: v.array(countSchema),
  score: countSchema,
  coinCount: countSchema,
  gemCount: countSchema,
  lives: countSchema,
  hasWhirlwind: flagSchema,
  isSecretOpen: flagSchema,
  isBossFightActive: flagSchema,
  /** The number of checkpoints reached in this level. */
  checkpointCount: countSchema,
  /** One mask per map column. Bit `row` is set once that cell's item, block or enemy points are collected. */
  collectedRowMasks: createArraySchema(createIntegerSchema(0, 1 << ROW_COUNT), MAX_COLUMN_COUNT),
  player: playerSchema,
  enemies: createPoolSchema(enemySchema, MAX_ENEMIES),
  bullets: createPoolSchema(v.object({ ...bodySchema.entries, ticks: timerSchema }), MAX_BULLETS),
});

export type SavedState = v.InferOutput<typeof savedStateSchema>;

export interface State extends SavedState {
  /** The levels of the run, in order of play. Never mutated, and saved as `SaveData.content`. */
  levels: readonly PlatformerLevel[];
  /** Derived from `levels[levelIndex]`. */
  map: LevelMap;
}

export type Body = v.InferOutput<typeof bodySchema>;
export type Player = State['player'];
export type Enemy = v.InferOutput<typeof enemySchema>;
export type Bullet = State['bullets']['items'][number];

export function createBody(): Body {
  return { x: 0, y: 0, previousX: 0, previousY: 0, speedX: 0, speedY: 0, facing: 1, isGrounded: false };
}

/** Teleports `body` to (x, y): clears its velocity and leaves nothing to interpolate. */
export function resetBodyPosition(body: Body, x: number, y: number): void {
  body.x = body.previousX = x;
  body.y = body.previousY = y;
  body.speedX = body.speedY = 0;
  body.isGrounded = false;
}

export function createPlayer(): Player {
  return {
    ...createBody(),
    isFixedHeightJump: false,
    heartCount: tuning.maxHearts,
    coyoteTicks: 0,
    jumpBufferTicks: 0,
    invulnerabilityTicks: 0,
    reloadTicks: 0,
    whirlTicks: 0,
  };
}

export function enterScene(state: State, scene: State['scene']): void {
  state.scene = scene;
  state.sceneTicks = 0;
}
