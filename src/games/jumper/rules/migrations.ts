import { renameKeys } from '../../../core/schema';

/** The keys that version 2 of the save renamed, by their names in version 1. */
const VERSION_2_KEYS = {
  hurdles: 'obstacles',
  shape: 'shapeIndex',
  miss: 'timingError',
  ms: 'errorMs',
  ofRelease: 'isRelease',
  rival: 'ghost',
  passed: 'passedCount',
  grazed: 'isNearMiss',
  chain: 'nearMissChain',
  nearMisses: 'nearMissCount',
  bonus: 'bonusPoints',
  crashedTicks: 'ticksSinceCrash',
  fell: 'hasFallen',
  since: 'spawnStep',
  travelled: 'scrollDistance',
  hit: 'isHit',
  stallTicks: 'hitStopTicksLeft',
  streak: 'bestStreak',
  counter: 'state',
};

export function migrateStateFromVersion1(state: unknown): unknown {
  const isClassic = (state as { mode?: unknown } | null)?.mode === 'classic';
  return renameKeys(state, { ...VERSION_2_KEYS, takeOff: isClassic ? 'takeoffStep' : 'takeoffTick' });
}
