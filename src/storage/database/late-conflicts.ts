// Reads include pending writes. One that has lost a conflict contradicts the other tab's related records: a
// pending page, for example, no longer matches the stored index of its set.
import { batchRead } from './connection';
import {
  addPendingWrites,
  getPendingGroups,
  publishPendingCount,
  removePendingGroup,
} from './pending-writes';
import { enqueueWrite, resolveWrites } from './record-store';
import { lateConflictCount } from './storage-status';

/** Replaces each pending group that has lost a conflict with the writes that preserve its content. */
async function salvageStaleGroups(): Promise<void> {
  const groups = getPendingGroups();
  const keys = groups.flatMap((group) => [...group.keys()]);
  const values = await batchRead(({ store }) => Promise.all(keys.map((key) => store.get(key)))).catch(
    () => undefined,
  );
  if (!values) return;
  const stored = new Map(keys.map((key, index) => [key, values[index]]));
  const staleGroups = groups
    .map((group) => ({ group, ...resolveWrites([...group.values()], stored, true) }))
    .filter(({ hasConflict }) => hasConflict);
  for (const { group } of staleGroups) removePendingGroup(group);
  for (const { applied } of staleGroups) addPendingWrites(applied);
  publishPendingCount();
  lateConflictCount.value += staleGroups.length;
}

/** Runs `read`, which combines several records, and repeats it if it may have included a stale pending write. */
export async function readConsistently<Value>(read: () => Promise<Value>): Promise<Value> {
  const previousConflictCount = lateConflictCount.value;
  const value = await read();
  if (getPendingGroups().length) await enqueueWrite(salvageStaleGroups);
  return lateConflictCount.value === previousConflictCount ? value : readConsistently(read);
}
