import { enqueueWrite, flushPendingWrites } from '../storage/database/record-store';
import { pendingWriteCount } from '../storage/database/storage-status';
import { loadAllMessages } from '../ui/i18n/locale';
import { wrapImportError } from './module-load-error';

/** Loads the sheets that offer a backup. An update deletes this build's files, so call it before one. */
export async function loadStorageHelp(): Promise<typeof import('./settings/storage-help')> {
  await loadAllMessages();
  return wrapImportError('storage-help', import('./settings/storage-help'));
}

/** Reloads after the queued writes finish, unless a failed write is pending or `isStillSafe` returns false. */
export function reloadIfSafe(isStillSafe = (): boolean => true): Promise<void> {
  return enqueueWrite(async () => {
    if (!pendingWriteCount.value && isStillSafe()) location.reload();
  });
}

/** Returns true if a reload would lose nothing, or if the player accepts the loss after an offer of a backup. */
export async function confirmReload(): Promise<boolean> {
  return (
    (await flushPendingWrites()) ||
    Boolean(await (await loadStorageHelp()).showStorageFailureHelp({ offersReload: true }))
  );
}

export async function reloadWhenStored(): Promise<void> {
  if (await confirmReload()) location.reload();
}
