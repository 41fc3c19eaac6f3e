// Tells other tabs that levels have changed, so that a tab that regains the focus rereads them only then.
import { lateConflictCount, pendingWriteCount } from '../../storage/database/storage-status';
import { levelRevision } from '../../storage/level-edits';

const channel = new BroadcastChannel('brickyard-levels');
let hasRemoteChange = false;

channel.onmessage = () => (hasRemoteChange = true);
for (const signal of [levelRevision, pendingWriteCount]) signal.subscribe(() => channel.postMessage(null));

/** Calls `onChange` when this tab changes levels, and when it regains the focus after another tab has. */
export function watchLevelChanges(onChange: () => void, signal: AbortSignal): void {
  hasRemoteChange = false;
  for (const source of [levelRevision, lateConflictCount])
    signal.addEventListener('abort', source.subscribe(onChange));
  const onFocus = (): void => {
    if (hasRemoteChange) onChange();
    hasRemoteChange = false;
  };
  addEventListener('focus', onFocus, { signal });
}
