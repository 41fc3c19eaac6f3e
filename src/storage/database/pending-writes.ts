// Writes that the database refused. They are grouped so that each commit stays atomic, while commits
// with no key in common succeed or fail independently.
import { pendingWriteCount } from './storage-status';
import type { Write } from './stored-record';

/** Serializing more JSON than this takes long enough to drop frames. */
const LARGE_GROUP_LENGTH = 1_000_000;

export type WriteGroup = Map<string, Write>;

const groupsByKey = new Map<string, WriteGroup>();
const jsonLengths = new WeakMap<Write, number>();

export function findPendingWrite(key: string): Write | undefined {
  return groupsByKey.get(key)?.get(key);
}

/** Oldest first. */
export function getPendingGroups(): WriteGroup[] {
  return [...new Set(groupsByKey.values())];
}

export function isLargeGroup(group: WriteGroup): boolean {
  return (
    [...group.values()].reduce((sum, write) => sum + (jsonLengths.get(write) ?? 0), 0) > LARGE_GROUP_LENGTH
  );
}

/** Returns one write that has the precondition of `earlier` and the effect of both. */
function combineWrites(earlier: Write, later: Write): Write {
  const [rebaseEarlier, rebaseLater] = [earlier.rebase, later.rebase];
  const rebase =
    rebaseEarlier &&
    rebaseLater &&
    ((stored: unknown): Write | undefined => {
      const rebased = rebaseEarlier(stored);
      return rebased && { ...rebased, record: rebaseLater(rebased.record)?.record };
    });
  if (later.isCheckOnly) return earlier;
  if (earlier.isCheckOnly) return later;
  return { ...earlier, record: later.record, salvage: later.salvage, rebase };
}

/** Adds `writes` as one group, joined with every group that shares a key with them. Returns that group. */
export function addPendingWrites(writes: Write[]): WriteGroup {
  const overlapping = new Set(writes.map(({ key }) => groupsByKey.get(key)));
  const group: WriteGroup = new Map([...overlapping].flatMap((other) => [...(other ?? [])]));
  for (const write of writes) {
    const earlier = group.get(write.key);
    const combined = earlier ? combineWrites(earlier, write) : write;
    jsonLengths.set(combined, JSON.stringify(combined.record ?? null).length);
    group.set(write.key, combined);
  }
  for (const key of group.keys()) groupsByKey.set(key, group);
  return group;
}

export function removePendingGroup(group: WriteGroup): void {
  for (const key of group.keys()) groupsByKey.delete(key);
}

/** Separate from adding and removing, so that a retry that succeeds at once raises no warning. */
export function publishPendingCount(): void {
  pendingWriteCount.value = groupsByKey.size;
}
