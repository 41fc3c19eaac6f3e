import * as v from 'valibot';
import { getPendingGroups } from '../database/pending-writes';
import { getCachedRecords } from '../database/read-cache';
import { enqueueWrite, readStoredRange, resolveWrites } from '../database/record-store';
import {
  applyWrites,
  createPrefixRange,
  type RawRecords,
  type StoredRecord,
} from '../database/stored-record';
import type { Backup } from './backup-file';
import { RESTORE_POINT_PREFIX } from './restore-points';

/** Returns `record` with `revision`. A revision is valid only within its own database. */
export function replaceRevision(record: unknown, revision?: number): unknown {
  if (!v.is(v.object({ version: v.number() }), record)) return record;
  return { version: record.version, stamp: revision, value: (record as StoredRecord).value };
}

export interface Snapshot {
  records: RawRecords;
  /** The database could not be read, so `records` holds only what this page has in memory. */
  isPartial: boolean;
}

/** Reads every record but the restore points, including pending writes and unreadable records. */
export function readSnapshot(): Promise<Snapshot> {
  const allKeys = createPrefixRange('');
  const restorePoints = createPrefixRange(RESTORE_POINT_PREFIX);
  return enqueueWrite(async () => {
    const ranges = await Promise.all([
      readStoredRange({ first: allKeys.first, last: restorePoints.first }),
      readStoredRange({ first: restorePoints.last, last: allKeys.last }),
    ]).catch(() => undefined);
    const stored = ranges ? new Map(ranges.flatMap((range) => [...range])) : getCachedRecords();
    for (const group of getPendingGroups()) {
      // A pending write that has lost a conflict must not hide what another tab stored.
      const writes = [...group.values()];
      applyWrites(stored, allKeys, ranges ? resolveWrites(writes, stored, true).applied : writes);
    }
    return {
      records: new Map([...stored].filter(([key]) => !key.startsWith(RESTORE_POINT_PREFIX))),
      isPartial: !ranges,
    };
  });
}

export function convertToBackup({ records, isPartial }: Snapshot): Backup {
  return {
    createdAt: Date.now(),
    isPartial: isPartial || undefined,
    records: [...records].map(([key, record]) => [key, replaceRevision(record)]),
  };
}

export async function createBackup(): Promise<Backup> {
  return convertToBackup(await readSnapshot());
}
