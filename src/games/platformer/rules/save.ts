import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result';
import type { SaveData } from '../../../core/simulation/rules';
import { createSerializer } from '../../../core/simulation/serializer';
import { levelSchema, type PlatformerLevel } from '../levels/level';
import { parseLevel } from '../levels/level-map';
import { startLevel } from './level-flow';
import { migrateStateFromVersion1, VERSION_1_COLUMN_COUNTS } from './migrations';
import { savedStateSchema, type SavedState, type State } from './state';

const serializer = createSerializer({
  version: 2,
  schema: savedStateSchema,
  migrations: { 1: migrateStateFromVersion1 },
});
const SAVED_KEYS = Object.keys(savedStateSchema.entries) as (keyof SavedState)[];
const levelsSchema = v.array(levelSchema);

/** Returns `state.levels` as `content` without copying it, so that the app stores it once per run. */
export function saveState(state: Readonly<State>): SaveData {
  const savedState = Object.fromEntries(SAVED_KEYS.map((key) => [key, state[key]])) as SavedState;
  return { ...serializer.save(savedState), content: state.levels };
}

/** Returns undefined if `savedState` does not match the number of `levels`. */
function attachLevels(savedState: SavedState, levels: readonly PlatformerLevel[]): State | undefined {
  const { levelIndex, clearTimesTicks } = savedState;
  if (levelIndex >= levels.length || clearTimesTicks.length !== levels.length) return undefined;
  return { ...savedState, levels, map: parseLevel(levels[levelIndex]) };
}

/**
 * Resumes a version 1 save on the first levels of `fallbackLevels`. If the width of its level has changed
 * since release 1.1.0, the saved positions are invalid, so an undecided level restarts with the saved totals.
 */
function resumeVersion1(
  savedState: SavedState,
  fallbackLevels: readonly PlatformerLevel[],
): State | undefined {
  const state = attachLevels(savedState, fallbackLevels.slice(0, VERSION_1_COLUMN_COUNTS.length));
  if (!state) return undefined;
  const { levelIndex, map } = state;
  // Version 1 sized this array for the widest level.
  state.collectedRowMasks = Array.from(
    { length: map.columnCount },
    (_, column) => savedState.collectedRowMasks[column] ?? 0,
  );
  const isUndecided = state.lives > 0 && state.clearTimesTicks[levelIndex] === 0;
  if (isUndecided && map.columnCount !== VERSION_1_COLUMN_COUNTS[levelIndex]) startLevel(state, levelIndex);
  return state;
}

/** Restores a run on the levels in its `content`. `fallbackLevels` serve version 1 saves, which have none. */
export function restoreState(saveData: unknown, fallbackLevels: readonly PlatformerLevel[]): Result<State> {
  const result = serializer.restore(saveData);
  if (!result.ok) return result;
  const { version, content } = saveData as SaveData;
  const state =
    version === 1
      ? resumeVersion1(result.value, fallbackLevels)
      : v.is(levelsSchema, content)
        ? attachLevels(result.value, content as PlatformerLevel[])
        : undefined;
  return state && state.collectedRowMasks.length === state.map.columnCount ? ok(state) : fail('corrupt');
}
