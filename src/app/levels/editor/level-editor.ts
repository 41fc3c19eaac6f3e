import { msg } from '@lit/localize';
import type { LevelEditor } from '../../../games/types';
import { reportFailure } from '../../report-result';
import type { EditorSession } from './session/editor-session';
import { showStepUndoToast } from './undo-toast';

/** Returns the access to the session that tools and panels get. It reports an edit of a locked level. */
export function createLevelEditor(getSession: () => EditorSession): LevelEditor {
  return {
    get level() {
      return getSession().level;
    },
    edit(level, coalesceKey) {
      const session = getSession();
      if (session.isLocked) reportFailure('locked');
      session.edit(level, coalesceKey);
    },
    async editAllLevels(transform) {
      const session = getSession();
      showStepUndoToast(session, await session.transformAll(transform), msg('Applied to all levels'));
    },
  };
}
