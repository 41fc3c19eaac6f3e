import type { ParseErrorCode } from '../../core/result';
import { Signal } from '../../core/signal';

/** The number of records that the database refused, and that exist only in this page's memory. */
export const pendingWriteCount = new Signal(0);

/** True from a failed read until the next successful one. */
export const hasReadFailed = new Signal(false);

/** Increments when pending writes are found to conflict with another tab, and their levels go to the trash. */
export const lateConflictCount = new Signal(0);

/** The records that could not be parsed, by key. They are never overwritten. */
export const unreadableRecords = new Signal<Readonly<Record<string, ParseErrorCode>>>({});

/** Turns true when the player first stores something that they made or imported. */
export const hasUserContent = new Signal(false);

export const storageOptions = {
  /** Treats a failed read as "no records". Set where IndexedDB is absent or on request, until a read succeeds. */
  isMemoryOnly: typeof indexedDB === 'undefined',
};

export class StorageReadError extends Error {
  constructor(key: string, cause: unknown) {
    super(`Failed to read records from key "${key}"`, { cause });
  }
}

/** A rejection handler for a refresh that may be skipped while the database cannot be read. */
export function ignoreReadError(error: unknown): undefined {
  if (!(error instanceof StorageReadError)) throw error;
}

export function reportUnreadable(key: string, error: ParseErrorCode): void {
  if (!(key in unreadableRecords.value))
    unreadableRecords.value = { ...unreadableRecords.value, [key]: error };
}
