import { msg } from '@lit/localize';
import type { EditResult, UndoableResult } from '../storage/level-edits';
import { isApplied } from '../storage/database/records';
import { pendingWriteCount } from '../storage/database/storage-status';
import { getToastSignal, showToast } from '../ui/components/toast';

/** Shows a toast with the reason if `result` is a rejection. Returns true if the edit was applied. */
export function reportFailure(result: EditResult): boolean {
  const reasons: Partial<Record<EditResult, string>> = {
    conflict: msg('That was changed elsewhere meanwhile, so nothing was done.'),
    locked: msg('This comes from a newer Brickyard. Update the app to change it.'),
    full: msg('This set is full.'),
  };
  if (reasons[result]) showToast(reasons[result]);
  return isApplied(result);
}

/** Shows a toast with the outcome of an edit, and with `undo` if given. Returns true if it was applied. */
export function reportResult(
  { result, undo }: Pick<UndoableResult, 'result'> & Partial<UndoableResult>,
  successText: string,
): boolean {
  if (!reportFailure(result)) return false;
  const onUndo = undo && (async () => reportFailure(await undo()));
  const showSuccess = (): void => showToast(successText, onUndo);
  if (result === 'stored') showSuccess();
  else {
    showToast(msg('Not stored: this lasts only until you close the app.'), onUndo);
    // A retry may store the edit while the warning is still displayed.
    const unsubscribe = pendingWriteCount.subscribe(() => pendingWriteCount.value || showSuccess());
    getToastSignal().addEventListener('abort', unsubscribe);
  }
  return true;
}
