import type { BaseLevelType } from '../../levels/base-level-type';
import type { LevelType } from '../../levels/level-type';
import { enqueueWrite, readRange, runAfterQueuedWrites, writeRecords } from '../database/record-store';
import { reportUnreadable } from '../database/storage-status';
import {
  createPrefixRange,
  getRevision,
  type RawRecords,
  type StoredRecord,
} from '../database/stored-record';

/** The keys of the records that `migrateRecords` reads or replaces. */
const KEY_PREFIXES = ['set', 'draft/', 'slot/', 'scores/'];

async function readPrefixes(prefixes: string[], isBulk: boolean): Promise<RawRecords> {
  const ranges = await Promise.all(
    prefixes.map((prefix) => readRange(createPrefixRange(prefix), { isBulk })),
  );
  return new Map(ranges.flatMap((records) => [...records]));
}

/** Returns true if `migrateStoredRecords` has work to do. Only the default level type has records of release 1.1.0. */
export async function hasOutdatedRecords({ isDefault }: BaseLevelType): Promise<boolean> {
  if (!isDefault) return false;
  const records = await runAfterQueuedWrites(() => readPrefixes(['set/', 'draft/set/', 'scores/'], false));
  return [...records].some(
    ([key, raw]) => !key.startsWith('scores/') || (raw as Partial<StoredRecord> | null)?.version === 1,
  );
}

/**
 * Rewrites the records of release 1.1.0 whose migration involves other records: sets, their drafts, and
 * progress by level index. It is an ordinary write, so on a full disk the result is pending and usable.
 */
export async function migrateStoredRecords(levelType: LevelType): Promise<void> {
  if (!(await hasOutdatedRecords(levelType))) return;
  const { migrateRecords } = await import('./migrate-records');
  const result = await enqueueWrite(async () => {
    const before = await readPrefixes(KEY_PREFIXES, true);
    const after = migrateRecords(levelType, before);
    for (const key of after.keys()) if (key.startsWith('set/')) reportUnreadable(key, 'corrupt');
    const writes = [...new Set([...before.keys(), ...after.keys()])]
      .filter((key) => before.get(key) !== after.get(key))
      .map((key) => ({
        key,
        record: after.get(key) as StoredRecord | undefined,
        expectedRevision: key.startsWith('trash/') ? undefined : getRevision(before.get(key)),
        base: before.get(key),
      }));
    return writes.length ? writeRecords(writes, 'strict') : 'stored';
  });
  if (result === 'conflict') await migrateStoredRecords(levelType);
}
