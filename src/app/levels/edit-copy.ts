import { encodeLevelCode } from '../../levels/formats/level-code';
import type { Level } from '../../levels/level';
import type { LevelType } from '../../levels/level-type';
import { IMPORTED_SET_ID } from '../../storage/library';
import { createLevelId } from '../../storage/library-edits';
import { getNavigationSignal, navigate } from '../../ui/router';
import { getEditorPath } from './paths';

/** Opens a copy of the level of `code` in the editor. The copy joins the library with its first edit. */
export function editCodeCopy(levelType: LevelType, code: string): void {
  navigate(`${getEditorPath(levelType.id, IMPORTED_SET_ID, createLevelId())}/${code}`);
}

export async function editLevelCopy(levelType: LevelType, level: Level): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const code = await encodeLevelCode(levelType, { level });
  if (!navigationSignal.aborted) editCodeCopy(levelType, code);
}
