import * as v from 'valibot';
import { createArraySchema, createIntegerSchema, renameKeys, type Schema } from '../../../core/schema';
import { EMPTY_CELL } from '../../../levels/level';
import { MAX_CELL_COUNT } from './stored-kinds';

/** The version 2 name of each renamed key, by its version 1 name. */
const VERSION_2_KEYS = {
  hold: 'attachment',
  seat: 'paddleOffset',
  help: 'isAssist',
  curve: 'turnRate',
  stillTicks: 'stationaryTicks',
  keyTicks: 'keyHeldTicks',
  size: 'sizeLevel',
  dueTicks: 'scheduledTicks',
  nextDueTick: 'nextScheduledTick',
  reach: 'reachability',
  reachStale: 'isReachabilityStale',
  open: 'reachableCount',
  sealed: 'energyOnlyCount',
  fuses: 'pendingExplosionCount',
  fullHealth: 'maxHealth',
  unhurtTicks: 'ticksSinceDamage',
  misses: 'lostLifeCount',
  rallyTicks: 'flightTicks',
  barrenTicks: 'ticksSinceProgress',
  helpCount: 'assistCount',
  exitOpen: 'isExitOpen',
  fastForward: 'isFastForwarding',
  closingIn: 'isFinalHitImminent',
  effectFullTicks: 'effectDurationTicks',
  counter: 'state',
};

// Version 1 stored each brick and capsule as an index into the tables of release 1.1.0, and an empty cell as -1.
const VERSION_1_BRICK_SYMBOLS = 'defghijkabcvxyz*!#@E';
const VERSION_1_CAPSULE_SYMBOLS = '+Mbps<lm*Sw}gj&?X012345-f>dc~!{W';
const VERSION_1_CAPSULE_IDS = `wide multiBall extraBall laser catch slow life energy blast seeker floor magnet
  goldRush joker moreTime mystery exit points200 points500 points1000 points2000 points5000 points10000
  narrow freeze fast darkness wild ghost dispel badMagnet weak`.split(/\s+/);

function createLayerMigration(symbols: string): Schema<string> {
  return v.pipe(
    createArraySchema(createIntegerSchema(-1, symbols.length - 1), MAX_CELL_COUNT),
    v.transform((indices) => indices.map((index) => symbols[index] ?? EMPTY_CELL).join('')),
  );
}

function createValueMigration(oldValue: string, newValue: string): Schema<string> {
  return v.pipe(
    v.string(),
    v.transform((value) => (value === oldValue ? newValue : value)),
  );
}

const timersMigration = v.pipe(
  createArraySchema(v.number(), VERSION_1_CAPSULE_IDS.length, VERSION_1_CAPSULE_IDS.length),
  v.transform((ticks) => Object.fromEntries(VERSION_1_CAPSULE_IDS.map((id, index) => [id, ticks[index]]))),
);

const capsuleKindMigration = v.pipe(
  v.number(),
  v.transform((index) => VERSION_1_CAPSULE_IDS[index]),
);

/** Converts the values whose representation changed, and passes the other keys through. */
const valuesMigration = v.looseObject({
  phase: createValueMigration('missed', 'ballLost'),
  effectTicks: timersMigration,
  effectDurationTicks: timersMigration,
  board: v.looseObject({
    bricks: createLayerMigration(VERSION_1_BRICK_SYMBOLS),
    capsules: createLayerMigration(VERSION_1_CAPSULE_SYMBOLS),
  }),
  balls: v.looseObject({
    items: v.array(v.looseObject({ attachment: createValueMigration('free', 'none') })),
  }),
  capsules: v.looseObject({ items: v.array(v.looseObject({ kind: capsuleKindMigration })) }),
});

/** Returns `state` in version 2, or undefined if it is malformed. */
export function migrateStateFromVersion1(state: unknown): unknown {
  const result = v.safeParse(valuesMigration, renameKeys(state, VERSION_2_KEYS), { abortEarly: true });
  return result.success ? result.output : undefined;
}
