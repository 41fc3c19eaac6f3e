import type { ParseErrorCode } from '../../core/result';
import { migrateAndParse, type VersionedSchema } from '../../core/schema';
import {
  enqueueWrite,
  readRange,
  runAfterQueuedWrites,
  writeOnPageHide,
  writeRecords,
  type ReadOptions,
  type WriteResult,
} from './record-store';
import { hasUserContent, reportUnreadable } from './storage-status';
import {
  createPrefixRange,
  createRecord,
  getRevision,
  type RawRecords,
  type StoredRecord,
  type Write,
} from './stored-record';

/** `locked`: a record belongs to a newer release, and nothing changed. */
export type CommitResult = WriteResult | 'locked';

/** A type of stored record. Its keys are `<name>/<id>`. */
export interface RecordType<Value> extends VersionedSchema<Value>, ReadOptions {
  name: string;
  /** Created or imported by the player: written with strict durability, and triggers a request for persistent storage. */
  isUserContent?: boolean;
  /** For `data` that fails to parse: returns true if it embeds a value from a newer release. */
  hasNewerContent?(data: unknown): boolean;
}

export interface Change extends Pick<Write, 'isCheckOnly' | 'rebase' | 'salvage'> {
  handle: RecordHandle<unknown>;
  /** Undefined to delete. */
  value: unknown;
  /** Skips the revision check. */
  isUnconditional?: boolean;
}

/** A record as its holder last read or wrote it. A write through a stale handle is refused. */
export class RecordHandle<Value> {
  readonly key: string;
  /** Absent when there is no such record, or it is unreadable. */
  value?: Value;
  error?: ParseErrorCode;

  constructor(
    readonly type: RecordType<Value>,
    readonly id: string,
    public raw?: unknown,
  ) {
    this.key = `${type.name}/${id}`;
    if (raw === undefined) return;
    const record = raw as Partial<StoredRecord> | null;
    const parsed = migrateAndParse(type, record?.version, record?.value);
    if (parsed.ok) this.value = parsed.value;
    else this.error = type.hasNewerContent?.(record?.value) ? 'unsupported-version' : parsed.error;
  }

  /** Reports the record. A newer one then stays as it is, and a corrupt one is quarantined by the next write. */
  reject(error: ParseErrorCode): void {
    this.value = undefined;
    this.error = error;
    reportUnreadable(this.key, error);
  }

  /** Returns a change for `commit`. An undefined `value` deletes the record. */
  createChange(value: Value | undefined): Change {
    return { handle: this, value };
  }

  /** Returns a change that writes nothing, and makes its commit conflict if this handle is stale. */
  createCheck(): Change {
    return { handle: this, value: this.value, isCheckOnly: true };
  }

  /** Returns a handle at the same revision, which later writes through this one do not update. */
  clone(): RecordHandle<Value> {
    return Object.assign(new RecordHandle(this.type, this.id), this);
  }

  storeOnPageHide(value: Value): void {
    // The revision stays, so that a write through this handle that is still queued does not conflict.
    if (!this.error)
      writeOnPageHide(this.key, { version: this.type.version, stamp: getRevision(this.raw), value });
  }
}

/** Returns the handles of the `records` that are of `type`, by id. */
export function createHandles<Value>(
  type: RecordType<Value>,
  records: RawRecords,
): Map<string, RecordHandle<Value>> {
  const handles = new Map<string, RecordHandle<Value>>();
  for (const [key, raw] of records) {
    const id = key.slice(type.name.length + 1);
    if (key.startsWith(`${type.name}/`)) handles.set(id, new RecordHandle(type, id, raw));
  }
  return handles;
}

async function readHandle<Value>(
  type: RecordType<Value>,
  id: string,
  options: ReadOptions,
): Promise<RecordHandle<Value>> {
  const key = `${type.name}/${id}`;
  const records = await readRange({ first: key, last: key }, { ...type, ...options });
  const handle = new RecordHandle(type, id, records.get(key));
  if (handle.error) handle.reject(handle.error);
  return handle;
}

/** Rejects with `StorageReadError` if the record's state is unknown. */
export function openRecord<Value>(
  type: RecordType<Value>,
  id: string,
  options: ReadOptions = {},
): Promise<RecordHandle<Value>> {
  return runAfterQueuedWrites(() => readHandle(type, id, options));
}

/** Returns every record of `type` whose id starts with `idPrefix`, by id. Rejects like `openRecord`. */
export async function openRecords<Value>(
  type: RecordType<Value>,
  idPrefix = '',
  options: ReadOptions = {},
): Promise<Map<string, RecordHandle<Value>>> {
  const range = createPrefixRange(`${type.name}/${idPrefix}`);
  const handles = createHandles(
    type,
    await runAfterQueuedWrites(() => readRange(range, { ...type, ...options })),
  );
  for (const handle of handles.values()) if (handle.error) handle.reject(handle.error);
  return handles;
}

export function createWrite({ handle, value, isUnconditional, isCheckOnly, rebase, salvage }: Change): Write {
  const record = value === undefined ? undefined : createRecord(handle.type, value);
  return {
    key: handle.key,
    record: isCheckOnly ? (handle.raw as StoredRecord | undefined) : record,
    expectedRevision: isUnconditional ? undefined : getRevision(handle.raw),
    base: handle.raw,
    quarantineExisting: handle.error === 'corrupt',
    isCheckOnly,
    rebase,
    salvage,
  };
}

async function writeChanges(changes: Change[]): Promise<CommitResult> {
  if (changes.some(({ handle }) => handle.error === 'unsupported-version')) return 'locked';
  const writes = changes.map(createWrite);
  const isUserContent = changes.some(({ handle }) => handle.type.isUserContent);
  const result = await writeRecords(writes, isUserContent ? 'strict' : 'relaxed');
  if (result === 'conflict') return result;
  for (const [index, { handle, value, isCheckOnly }] of changes.entries())
    if (!isCheckOnly) Object.assign(handle, { value, error: undefined, raw: writes[index].record });
  if (isUserContent) hasUserContent.value = true;
  return result;
}

/**
 * Applies all of `changes` or none. It settles, and their handles change, when the transaction is done.
 * If `changes` is a function, it is called after the writes queued before this one.
 */
export function commitChanges(changes: Change[] | (() => Change[])): Promise<CommitResult> {
  return enqueueWrite(() => writeChanges(Array.isArray(changes) ? changes : changes()));
}

/** Returns true if the change took effect, in the database or in memory. */
export function isApplied(result: string): boolean {
  return result === 'stored' || result === 'pending';
}

/**
 * For records that merge, such as scores: applies `transform` to the latest value, whichever tab wrote it
 * and however long the write stays pending. Every later read includes the change.
 */
export function updateRecord<Value>(
  type: RecordType<Value>,
  id: string,
  transform: (latest: Value | undefined) => Value,
): Promise<Value> {
  const rebase = (stored: unknown): Write | undefined => {
    const handle = new RecordHandle(type, id, stored);
    return handle.error === 'unsupported-version'
      ? undefined
      : createWrite(handle.createChange(transform(handle.value)));
  };
  return enqueueWrite(async () => {
    const handle = await readHandle(type, id, { isOptional: true });
    const value = transform(handle.value);
    await writeChanges([{ handle, value, rebase }]);
    return value;
  });
}
