import * as v from 'valibot';
import { createPool, createPoolSchema } from '../../../core/simulation/pool';
import { createRandom, randomSchema } from '../../../core/math/random';
import { countSchema, createNumberSchema, createIntegerSchema } from '../../../core/schema';
import {
  COMBO,
  FIELD,
  MODE_IDS,
  MODES,
  TIME_SCALE,
  PICKUP,
  PICKUP_KIND_IDS,
  ROCK,
  ROCK_KIND_IDS,
  ROCK_SIZE_IDS,
  SAUCER,
  SHIELD,
  SHIP,
  SHOT,
  WEAPON_IDS,
  type ModeId,
} from './tuning';

/** A faster body would make wrapped deltas ambiguous. */
const MAX_SPEED = FIELD.height / 2;
const MAX_TIMER_TICKS = 1000;

const speedSchema = createIntegerSchema(-MAX_SPEED, MAX_SPEED);
const exactSpeedSchema = createNumberSchema(-SHIP.maxSpeed - 1, SHIP.maxSpeed + 1);
const angleSchema = createNumberSchema(-1, 1);
const timerSchema = createIntegerSchema(0, MAX_TIMER_TICKS);
const weaponSchema = v.picklist(WEAPON_IDS);

/** `vx` and `vy` are the displacement in the latest tick, used for swept collisions and interpolation. */
const bodyEntries = {
  x: createIntegerSchema(0, FIELD.width - 1),
  y: createIntegerSchema(0, FIELD.height - 1),
  vx: speedSchema,
  vy: speedSchema,
};

const shipSchema = v.object({
  ...bodyEntries,
  phase: v.picklist(['flying', 'jumping', 'wrecked']),
  /** Remaining ticks of the hyperspace jump or explosion. */
  phaseTicks: timerSchema,
  /** The unrounded velocity. `vx` and `vy` are these values rounded to integers. */
  exactVx: exactSpeedSchema,
  exactVy: exactSpeedSchema,
  heading: angleSchema,
  /** The change of `heading` in the latest tick, in turns. */
  headingDelta: angleSchema,
  isThrusting: v.boolean(),
  weapon: weaponSchema,
  /** Remaining ticks of a pickup weapon, or 0 with the mode's default weapon. */
  weaponTicks: timerSchema,
  reloadTicks: countSchema,
  shieldCount: createIntegerSchema(0, SHIELD.maxCount),
  invulnerabilityTicks: timerSchema,
});

const rockSchema = v.object({
  ...bodyEntries,
  size: v.picklist(ROCK_SIZE_IDS),
  kind: v.picklist(ROCK_KIND_IDS),
  shapeIndex: createIntegerSchema(0, ROCK.shapeCount - 1),
  ageTicks: countSchema,
});

const shotSchema = v.object({
  ...bodyEntries,
  weapon: weaponSchema,
  heading: angleSchema,
  lifeTicks: countSchema,
  hasHit: v.boolean(),
});

const saucerSchema = v.object({
  ...bodyEntries,
  isActive: v.boolean(),
  isSmall: v.boolean(),
  ageTicks: timerSchema,
});

const pickupSchema = v.object({
  ...bodyEntries,
  kind: v.picklist(PICKUP_KIND_IDS),
  lifeTicks: timerSchema,
});

export const stateSchema = v.object({
  mode: v.picklist(MODE_IDS),
  random: randomSchema,
  ship: shipSchema,
  rocks: createPoolSchema(rockSchema, ROCK.maxCount),
  shots: createPoolSchema(shotSchema, SHOT.maxCount),
  saucer: saucerSchema,
  saucerShots: createPoolSchema(shotSchema, SAUCER.maxActiveShots),
  saucerSpawnTicks: timerSchema,
  saucerSpawnCount: countSchema,
  pickups: createPoolSchema(pickupSchema, PICKUP.maxCount),
  /** 1-based; 0 only before the first tick. */
  wave: countSchema,
  waveTicks: countSchema,
  /** Ticks until the next wave, or 0 during a wave. */
  intermissionTicks: timerSchema,
  heartbeatCount: countSchema,
  heartbeatTicks: timerSchema,
  slowMotionTicks: createIntegerSchema(0, TIME_SCALE.slowMotionTicks),
  score: countSchema,
  /** Includes the current ship. */
  lives: createIntegerSchema(0, SHIP.maxLives),
  /** Consecutive hits, each within `COMBO.windowTicks` of the previous one. */
  chainLength: countSchema,
  chainTicks: createIntegerSchema(0, COMBO.windowTicks),
  bestChain: countSchema,
  destroyedRockCount: countSchema,
  firedShotCount: countSchema,
  hitShotCount: countSchema,
});

export type State = v.InferOutput<typeof stateSchema>;
export type Ship = State['ship'];
export type Rock = v.InferOutput<typeof rockSchema>;
export type Shot = v.InferOutput<typeof shotSchema>;
export type Pickup = v.InferOutput<typeof pickupSchema>;
export type Body = Pick<Ship, keyof typeof bodyEntries>;

export interface Options {
  mode: ModeId;
}

const ZERO_BODY: Body = { x: 0, y: 0, vx: 0, vy: 0 };

export const createRock = (): Rock => ({
  ...ZERO_BODY,
  size: 'small',
  kind: 'teal',
  shapeIndex: 0,
  ageTicks: 0,
});
export const createShot = (): Shot => ({
  ...ZERO_BODY,
  weapon: 'cannon',
  heading: 0,
  lifeTicks: 0,
  hasHit: false,
});
export const createPickup = (): Pickup => ({ ...ZERO_BODY, kind: 'spread', lifeTicks: 0 });

export function createState(seed: number, { mode }: Options): State {
  return {
    mode,
    random: createRandom(seed),
    ship: {
      ...ZERO_BODY,
      x: FIELD.width / 2,
      y: FIELD.height / 2,
      phase: 'flying',
      phaseTicks: 0,
      exactVx: 0,
      exactVy: 0,
      heading: 0,
      headingDelta: 0,
      isThrusting: false,
      weapon: MODES[mode].weapon,
      weaponTicks: 0,
      reloadTicks: 0,
      shieldCount: MODES[mode].hasPowerUps ? 1 : 0,
      invulnerabilityTicks: 0,
    },
    rocks: createPool(),
    shots: createPool(),
    saucer: { ...ZERO_BODY, isActive: false, isSmall: false, ageTicks: 0 },
    saucerShots: createPool(),
    saucerSpawnTicks: SAUCER.initialSpawnDelayTicks,
    saucerSpawnCount: 0,
    pickups: createPool(),
    wave: 0,
    waveTicks: 0,
    intermissionTicks: 1,
    heartbeatCount: 0,
    heartbeatTicks: 0,
    slowMotionTicks: 0,
    score: 0,
    lives: SHIP.initialLives,
    chainLength: 0,
    chainTicks: 0,
    bestChain: 0,
    destroyedRockCount: 0,
    firedShotCount: 0,
    hitShotCount: 0,
  };
}
