import type { EditResult } from '../../../storage/level-edits';
import { reportResult } from '../../report-result';
import { dismissUndoToast } from '../../../ui/components/toast';
import type { EditorSession } from './session/editor-session';

let unsubscribe: (() => void) | undefined;

/** Dismisses the toast of `showStepUndoToast`, if it is still shown. */
export function dismissStepUndoToast(): void {
  if (unsubscribe) dismissUndoToast();
  unsubscribe?.();
  unsubscribe = undefined;
}

/**
 * Reports a step just added to the history of the level at `index`. The toast's Undo undoes the latest
 * step of that level, so the toast is dismissed when the level changes.
 */
export function showStepUndoToast(
  session: EditorSession,
  result: EditResult,
  text: string,
  index = session.index,
): void {
  dismissStepUndoToast();
  if (!reportResult({ result, undo: () => session.undo(index) }, text)) return;
  const step = session.getLevel(index);
  unsubscribe = session.revision.subscribe(() => session.getLevel(index) !== step && dismissStepUndoToast());
}
