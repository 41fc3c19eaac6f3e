// Tracks what Undo restores after Save and after Load. A repeated Save or Load that replaces nothing of value
// keeps the earlier target. Entries are keyed by save namespace, so that they outlive the game screen.
import type { StoredRun } from '../../../storage/saves';
import type { LoadedGame, Run } from '../loaded-game';
import { getRunStatus } from './save-manager';

interface SaveEntry {
  savedState: string;
  replacedRun?: StoredRun;
}

interface LoadEntry {
  loadedRunId: number;
  loadedProgress: string;
  replacedRun?: Run;
}

const saveEntries = new Map<string, SaveEntry>();
const loadEntries = new Map<string, LoadEntry>();

/** Sorts keys, because a restored state has the key order of its schema, which a new state may not have. */
function serializeState(run?: StoredRun): string {
  return JSON.stringify(run?.record.state ?? null, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Serializes the stats that `run` displays, except clocks, which advance without any input. */
function getProgressKey(loadedGame: Pick<LoadedGame, 'game'>, run: Run): string {
  const { stats } = getRunStatus(loadedGame, run);
  const descriptors = [...run.mode.hudStats, ...run.mode.resultStats];
  return JSON.stringify(
    descriptors
      .filter(({ format }) => format !== 'clock' && format !== 'stopwatch')
      .map(({ id }) => stats[id]),
  );
}

/** Records that Save has replaced `previousRun` with `savedRun`. Returns the save that Undo restores. */
export function recordSave(
  namespace: string,
  previousRun?: StoredRun,
  savedRun?: StoredRun,
): StoredRun | undefined {
  const savedState = serializeState(savedRun);
  const entry = saveEntries.get(namespace);
  const earlierTarget = entry?.savedState === savedState ? entry.replacedRun : undefined;
  const replacedRun = serializeState(previousRun) === savedState ? earlierTarget : previousRun;
  saveEntries.set(namespace, { savedState, replacedRun });
  return replacedRun;
}

/** Records that Load has replaced `previousRun` with `loadedRun`. Returns the run that Undo restores. */
export function recordLoad(
  namespace: string,
  loadedGame: Pick<LoadedGame, 'game'>,
  previousRun: Run | undefined,
  loadedRun: Run,
): Run | undefined {
  const entry = loadEntries.get(namespace);
  const isRepeated =
    previousRun &&
    entry?.replacedRun &&
    entry.loadedRunId === previousRun.id &&
    entry.loadedProgress === getProgressKey(loadedGame, previousRun);
  const replacedRun = isRepeated ? entry.replacedRun : previousRun;
  const loadedProgress = getProgressKey(loadedGame, loadedRun);
  loadEntries.set(namespace, { loadedRunId: loadedRun.id, loadedProgress, replacedRun });
  return replacedRun;
}
