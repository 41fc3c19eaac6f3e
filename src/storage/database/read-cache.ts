// The last known contents of small key ranges, which are the fallback while reads fail.
import { applyWrites, type KeyRange, type RawRecords, type Write } from './stored-record';

const ranges = new Map<string, KeyRange & { records: RawRecords }>();

export function cacheRange(range: KeyRange, records: RawRecords): void {
  ranges.set(range.last, { ...range, records: new Map(records) });
}

export function updateCache(writes: Write[]): void {
  for (const range of ranges.values()) applyWrites(range.records, range, writes);
}

/** Returns a copy of the records in `range`, or undefined if it has not been read in this page. */
export function findCachedRange(range: KeyRange): RawRecords | undefined {
  const cached = ranges.get(range.last);
  return cached && new Map(cached.records);
}

/** Returns every cached record, for a partial backup. */
export function getCachedRecords(): RawRecords {
  return new Map([...ranges.values()].flatMap(({ records }) => [...records]));
}
