import { renameKeys } from '../../../core/schema';

/** The keys that version 2 of the save renamed, by their names in version 1. */
const VERSION_2_KEYS = {
  turn: 'rotation',
  fallenParts: 'fallSubrows',
  kick: 'kickIndex',
  landed: 'hasLanded',
  restingTicks: 'lockTicks',
  resets: 'lockResetCount',
  dealt: 'takenCount',
  held: 'heldKind',
  holdUsed: 'isHoldUsed',
  lines: 'lineCount',
  pieces: 'pieceCount',
  clearRun: 'comboCount',
  difficultRun: 'backToBackCount',
  tally: 'clearStats',
  counter: 'state',
};

export function migrateStateFromVersion1(state: unknown): unknown {
  return renameKeys(state, VERSION_2_KEYS);
}
