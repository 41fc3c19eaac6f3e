import { ignoreReadError } from '../../../storage/database/storage-status';
import { openSetIndex } from '../../../storage/library';
import { deleteLevels } from '../../../storage/set-edits';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { reportFailure } from '../../report-result';
import { unregisterAddedLevel, isLevelAsAdded } from '../library/add-level';
import { getEditorPath } from '../paths';
import type { EditorContext, SetEditorContext } from './editor-context';
import { findStepAction } from './set-navigation';

/** Deletes the open level, which is at `editorPath`, and opens the previous one. */
async function undoInsertion(context: SetEditorContext, editorPath: string): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const { session } = context;
  // A second tap must not delete the level again.
  if (!isLevelAsAdded(editorPath, session.level)) return;
  unregisterAddedLevel(editorPath);
  const set = await openSetIndex(session.levelType, session.document.location.setId);
  const { result } = await deleteLevels(set, [session.document]);
  if (!reportFailure(result) || navigationSignal.aborted) return;
  const openPrevious = findStepAction(context, -1);
  if (openPrevious) openPrevious();
  else navigate(context.backPath, { replace: true });
}

/**
 * Returns what Undo does, or undefined if there is nothing to undo. It removes a newly added level only while that
 * has no redo steps, which would be lost with it.
 */
export function findUndoAction(context: EditorContext): (() => void) | undefined {
  const { session } = context;
  const { past, future } = session.history;
  if (past.length) return () => void session.undo().then(reportFailure);
  if (future.length || context.setName === undefined) return undefined;
  const { setId, levelId } = context.session.document.location;
  const editorPath = getEditorPath(session.levelType.id, setId, levelId);
  if (!isLevelAsAdded(editorPath, session.level)) return undefined;
  return () => void undoInsertion(context, editorPath).catch(ignoreReadError);
}
