export interface StoredRecord {
  version: number;
  /** The revision: random and new with every write, for optimistic concurrency between tabs. */
  stamp: number;
  value: unknown;
}

/** Records as they are stored, by key. A value may be anything, since it has not been parsed. */
export type RawRecords = Map<string, unknown>;

export interface Write {
  key: string;
  /** Absent to delete. */
  record?: StoredRecord;
  /** The revision that the writer last read. Absent for an unconditional write. */
  expectedRevision?: number;
  /** The record that the writer last read. */
  base?: unknown;
  /** Only checks `expectedRevision`. `record` is then the same as `base`. */
  isCheckOnly?: boolean;
  /** Copies the record being replaced, which is corrupt, under `QUARANTINE_PREFIX`. */
  quarantineExisting?: boolean;
  /** For a record that merges: returns this write as applied to `stored`, or undefined to skip it. */
  rebase?(stored: unknown): Write | undefined;
  /** Returns the writes that preserve this write's content when it is pending and loses a conflict. */
  salvage?(base: unknown, stored: unknown): Write[];
}

/** The revision of a record that does not exist. */
const NO_REVISION = 0;
export const QUARANTINE_PREFIX = 'kept/';

export function createRevision(): number {
  return 1 + Math.random();
}

export function getRevision(record: unknown): number {
  const revision = (record as Partial<StoredRecord> | null | undefined)?.stamp;
  return typeof revision === 'number' && revision > 0 ? revision : NO_REVISION;
}

export function createRecord({ version }: { version: number }, value: unknown): StoredRecord {
  return { version, stamp: createRevision(), value };
}

/** Returns 53 random bits in base 36. */
export function createId(): string {
  return Math.floor(Math.random() * Number.MAX_SAFE_INTEGER).toString(36);
}

/** An inclusive range of keys. */
export interface KeyRange {
  first: string;
  last: string;
}

export function createPrefixRange(prefix: string): KeyRange {
  return { first: prefix, last: `${prefix}\uffff` };
}

/** Applies to `records` those of `writes` whose keys are within `range`. */
export function applyWrites(records: RawRecords, range: KeyRange, writes: Iterable<Write>): void {
  for (const { key, record } of writes) {
    if (key < range.first || key > range.last) continue;
    if (record === undefined) records.delete(key);
    else records.set(key, record);
  }
}
