// A write-ahead journal of cleared campaign levels. `localStorage` writes synchronously, whereas an
// IndexedDB transaction is aborted if the page unloads before it commits.

/** Each entry is a key of its own with an empty value, so that two tabs never overwrite each other's. */
const KEY_PATTERN = /^brickyard-clear\/(.+)\/(.+)\/([1-7])\/(\d{1,9})$/;

export type JournalEntry = [gameId: string, levelId: string, starMask: number, clearTicks: number];

const getKey = (entry: JournalEntry): string => `brickyard-clear/${entry.join('/')}`;

/** Returns undefined if `localStorage` is blocked or full. The database is then the only store. */
function accessJournal<Value>(operation: (storage: Storage) => Value): Value | undefined {
  try {
    return operation(localStorage);
  } catch {
    return undefined;
  }
}

export function addJournalEntry(entry: JournalEntry): void {
  accessJournal((storage) => storage.setItem(getKey(entry), ''));
}

export function removeJournalEntry(entry: JournalEntry): void {
  accessJournal((storage) => storage.removeItem(getKey(entry)));
}

/** Returns the entries of `gameId`. Malformed keys are ignored. */
export function listJournalEntries(gameId: string): JournalEntry[] {
  return (accessJournal(Object.keys) ?? []).flatMap((key): JournalEntry[] => {
    const match = KEY_PATTERN.exec(key);
    return match?.[1] === gameId ? [[gameId, match[2], Number(match[3]), Number(match[4])]] : [];
  });
}
