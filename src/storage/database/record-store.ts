// Raw records by key. Writes are serialized, checked against other tabs by revision, and held as
// pending writes while the database refuses them.
import { unwrap } from 'idb';
import { batchRead, runTransaction } from './connection';
import {
  addPendingWrites,
  findPendingWrite,
  getPendingGroups,
  isLargeGroup,
  publishPendingCount,
  removePendingGroup,
  type WriteGroup,
} from './pending-writes';
import { cacheRange, findCachedRange, updateCache } from './read-cache';
import { hasReadFailed, lateConflictCount, storageOptions, StorageReadError } from './storage-status';
import {
  applyWrites,
  createId,
  getRevision,
  QUARANTINE_PREFIX,
  type KeyRange,
  type RawRecords,
  type StoredRecord,
  type Write,
} from './stored-record';

/**
 * `pending`: the database refused, and the write is held in memory for a retry.
 * `conflict`: the revision check failed, and nothing changed.
 */
export type WriteResult = 'stored' | 'pending' | 'conflict';

let queue: Promise<unknown> = Promise.resolve();

/** Runs `job` after all jobs enqueued before it. */
export function enqueueWrite<Value>(job: () => Promise<Value>): Promise<Value> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

/** Runs `read` after the writes enqueued before it. Reads do not wait for one another. */
export function runAfterQueuedWrites<Value>(read: () => Promise<Value>): Promise<Value> {
  return queue.then(read);
}

/** Reads `range` from the database alone. Rejects with `StorageReadError`. */
export async function readStoredRange({ first, last }: KeyRange): Promise<RawRecords> {
  try {
    const [keys, values] = await batchRead(({ store }) => {
      const range = IDBKeyRange.bound(first, last);
      return Promise.all([first === last ? [first] : store.getAllKeys(range), store.getAll(range)]);
    });
    hasReadFailed.value = storageOptions.isMemoryOnly = false;
    return new Map(values.map((value, index) => [keys[index] as string, value]));
  } catch (error) {
    hasReadFailed.value = true;
    throw new StorageReadError(first, error);
  }
}

function overlayPendingWrites(records: RawRecords, range: KeyRange): RawRecords {
  for (const group of getPendingGroups()) applyWrites(records, range, group.values());
  return records;
}

export interface ReadOptions {
  /** The records are too large for the read cache. */
  isBulk?: boolean;
  /** A failed read may be treated as an empty range. */
  isOptional?: boolean;
}

/**
 * Reads `range`, including pending writes. If the database fails, returns the range as last read in this
 * page; if there is none, rejects with `StorageReadError`, so that a failure is never mistaken for "no record".
 */
export async function readRange(
  range: KeyRange,
  { isBulk, isOptional }: ReadOptions = {},
): Promise<RawRecords> {
  let records;
  try {
    records = await readStoredRange(range);
    if (!isBulk) cacheRange(range, records);
  } catch (error) {
    records = findCachedRange(range);
    const isPending = range.first === range.last && findPendingWrite(range.first);
    if (!records && !isPending && !isOptional && !storageOptions.isMemoryOnly) throw error;
  }
  return overlayPendingWrites(records ?? new Map(), range);
}

function isStale({ expectedRevision }: Write, current: unknown): boolean {
  return expectedRevision !== undefined && expectedRevision !== getRevision(current);
}

/** Returns what remains of a pending `write` whose group has lost a conflict. */
function salvageWrite(write: Write, stored: unknown): Write[] {
  if (write.salvage) return write.salvage(write.base, stored);
  return write.expectedRevision === undefined && write.record ? [write] : [];
}

/** Returns the writes to apply given the `stored` records, and whether any of `writes` is stale. */
export function resolveWrites(
  writes: Write[],
  stored: RawRecords,
  shouldSalvage: boolean,
): { hasConflict: boolean; applied: Write[] } {
  const hasConflict = writes.some((write) => !write.rebase && isStale(write, stored.get(write.key)));
  const applied = writes.flatMap((write): Write | Write[] => {
    const current = stored.get(write.key);
    if (write.isCheckOnly || (hasConflict && !shouldSalvage)) return [];
    if (write.rebase) return isStale(write, current) ? write.rebase(current) ?? [] : write;
    return hasConflict ? salvageWrite(write, current) : write;
  });
  return { hasConflict, applied };
}

/**
 * Runs `writes` in one transaction, or returns `pending` if the database refuses it. After a conflict
 * nothing is written, except that with `shouldSalvage` the content of the writes is preserved.
 */
export async function writeToDatabase(
  writes: Write[],
  durability: IDBTransactionDurability,
  shouldSalvage = false,
): Promise<WriteResult> {
  try {
    const { hasConflict, applied } = await runTransaction(
      'readwrite',
      async ({ store }) => {
        const values = await Promise.all(writes.map(({ key }) => store.get(key)));
        const stored: RawRecords = new Map(writes.map(({ key }, index) => [key, values[index]]));
        const { hasConflict, applied } = resolveWrites(writes, stored, shouldSalvage);
        // A failed request aborts the transaction, so the requests need no promises of their own.
        const requests = unwrap(store) as IDBObjectStore;
        for (const { key, record, quarantineExisting } of applied) {
          if (quarantineExisting) requests.add(stored.get(key), `${QUARANTINE_PREFIX}${key}/${createId()}`);
          if (record === undefined) requests.delete(key);
          else requests.put(record, key);
        }
        return { hasConflict, applied };
      },
      durability,
    );
    updateCache(applied);
    return hasConflict ? 'conflict' : 'stored';
  } catch {
    return 'pending';
  }
}

async function flushGroup(group: WriteGroup): Promise<WriteResult> {
  const result = await writeToDatabase([...group.values()], 'strict', true);
  if (result !== 'pending') removePendingGroup(group);
  if (result === 'conflict') lateConflictCount.value++;
  return result;
}

async function flushGroups(includeLarge: boolean): Promise<void> {
  for (const group of getPendingGroups()) if (includeLarge || !isLargeGroup(group)) await flushGroup(group);
  publishPendingCount();
}

/** Retries each group of pending writes. Returns true if none remains. */
export function flushPendingWrites({ includeLarge = true } = {}): Promise<boolean> {
  return enqueueWrite(async () => {
    await flushGroups(includeLarge);
    return getPendingGroups().length === 0;
  });
}

/** Applies all of `writes` or none. Call it from `enqueueWrite`. */
export async function writeRecords(
  writes: Write[],
  durability: IDBTransactionDurability,
): Promise<WriteResult> {
  const overlapping = writes.filter(({ key }) => findPendingWrite(key));
  if (overlapping.some((write) => isStale(write, findPendingWrite(write.key)?.record))) return 'conflict';
  let result: WriteResult;
  if (overlapping.length) {
    const group = addPendingWrites(writes);
    result = isLargeGroup(group) ? 'pending' : await flushGroup(group);
  } else {
    result = await writeToDatabase(writes, durability);
    if (result === 'pending') addPendingWrites(writes);
  }
  if (result === 'stored') await flushGroups(false);
  publishPendingCount();
  return result;
}

/**
 * Writes `record` during `pagehide`, without a revision check or the write queue. Without the explicit
 * commit the browser would drop the write.
 */
export function writeOnPageHide(key: string, record: StoredRecord): void {
  if (findPendingWrite(key)) return;
  runTransaction('readwrite', (transaction) => {
    const request = transaction.store.put(record, key);
    transaction.commit();
    return request;
  }).catch(() => undefined);
}
