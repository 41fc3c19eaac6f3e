import * as v from 'valibot';
import { renameKeys } from '../../../core/schema';

/** The keys that version 2 of the save renamed, by their names in version 1. */
const VERSION_2_KEYS = {
  driftX: 'exactVx',
  driftY: 'exactVy',
  turned: 'headingDelta',
  thrusting: 'isThrusting',
  shields: 'shieldCount',
  graceTicks: 'invulnerabilityTicks',

  shape: 'shapeIndex',
  present: 'isActive',
  small: 'isSmall',
  saucerWaitTicks: 'saucerSpawnTicks',
  saucersSeen: 'saucerSpawnCount',
  breakTicks: 'intermissionTicks',
  beats: 'heartbeatCount',
  beatTicks: 'heartbeatTicks',
  slowTicks: 'slowMotionTicks',
  chain: 'chainLength',
  rocksBroken: 'destroyedRockCount',
  shotsFired: 'firedShotCount',
  shotsLanded: 'hitShotCount',
  counter: 'state',
};

// Version 1 stored indices into these lists, where version 2 stores the ids.
const VERSION_1_ROCK_SIZES = ['small', 'medium', 'large'];
const VERSION_1_ROCK_KINDS = ['teal', 'cobalt', 'plum', 'rose'];
const VERSION_1_PICKUP_KINDS = ['spread', 'rapid', 'lance', 'nova', 'shield'];

const indexedPoolsSchema = v.object({
  rocks: v.object({ items: v.array(v.object({ size: v.number(), kind: v.number() })) }),
  pickups: v.object({ items: v.array(v.object({ kind: v.number() })) }),
});

/** Returns the version 2 state, or undefined if the pools of `version1State` are malformed. */
export function migrateStateFromVersion1(version1State: unknown): unknown {
  const state = renameKeys(version1State, VERSION_2_KEYS);
  if (!v.is(indexedPoolsSchema, state)) return undefined;
  const rockItems = state.rocks.items.map((rock) => ({
    ...rock,
    size: VERSION_1_ROCK_SIZES[rock.size],
    kind: VERSION_1_ROCK_KINDS[rock.kind],
  }));
  const pickupItems = state.pickups.items.map((pickup) => ({
    ...pickup,
    kind: VERSION_1_PICKUP_KINDS[pickup.kind],
  }));
  return {
    ...state,
    rocks: { ...state.rocks, items: rockItems },
    pickups: { ...state.pickups, items: pickupItems },
  };
}
