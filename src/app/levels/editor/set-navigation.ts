// Moves between the levels of a set without leaving the editor. Back then skips the levels that were passed.
import type { Level } from '../../../levels/level';
import { navigate } from '../../../ui/router';
import { addAndEditLevel, prepareEmptyLevel } from '../library/add-level';
import { getEditorPath } from '../paths';
import type { SetEditorContext } from './editor-context';

/** Returns a function that opens the level `step` positions from the open one, or undefined if there is none. */
export function findStepAction(context: SetEditorContext, step: -1 | 1): (() => void) | undefined {
  const { levelType, document } = context.session;
  const levelId = context.levelIds[context.levelIds.indexOf(document.location.levelId) + step];
  if (!levelId) return undefined;
  return () => navigate(getEditorPath(levelType.id, document.location.setId, levelId), { replace: true });
}

/** Adds `level` after the open one, and opens it. By default it is empty, with the open level's grid and style. */
export async function addLevelAfter({ session, setName }: SetEditorContext, level?: Level): Promise<void> {
  const { levelType } = session;
  const { setId, levelId } = session.document.location;
  await session.waitUntilIdle();
  await addAndEditLevel(levelType, setId, level ?? prepareEmptyLevel(levelType, session.level), {
    afterId: levelId,
    newSetName: setName,
    replace: true,
  });
}
