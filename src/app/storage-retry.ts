// Retries failed storage operations with exponential backoff. No timer runs while storage works.
import { loadPreferences } from '../storage/preferences';
import { flushPendingWrites } from '../storage/database/record-store';
import { hasReadFailed, pendingWriteCount, storageOptions } from '../storage/database/storage-status';
import { hasModal } from '../ui/modal-stack';

const INITIAL_DELAY_MS = 1000;
const MAX_DELAY_MS = 15_000;

let timer: ReturnType<typeof setTimeout> | undefined;

function isStorageFailing(): boolean {
  return pendingWriteCount.value > 0 || (hasReadFailed.value && !storageOptions.isMemoryOnly);
}

/** Returns true if storage works again. A large write would drop frames, so none is tried during play. */
export async function retryStorage(): Promise<boolean> {
  await flushPendingWrites({ includeLarge: !hasModal('play') });
  // This tests whether reads work again, and loads the preferences if they were unreadable at startup.
  if (hasReadFailed.value) await loadPreferences();
  return !pendingWriteCount.value && !hasReadFailed.value;
}

function scheduleRetry(delayMs: number): void {
  if (!isStorageFailing()) {
    clearTimeout(timer);
    timer = undefined;
    return;
  }
  timer ??= setTimeout(async () => {
    await retryStorage();
    timer = undefined;
    scheduleRetry(Math.min(2 * delayMs, MAX_DELAY_MS));
  }, delayMs);
}

export function startStorageRetries(): void {
  const onChange = (): void => scheduleRetry(INITIAL_DELAY_MS);
  for (const signal of [pendingWriteCount, hasReadFailed]) signal.subscribe(onChange);
  onChange();
  // The operating system may terminate a hidden app without another event.
  document.addEventListener('visibilitychange', () => isStorageFailing() && void retryStorage());
}
