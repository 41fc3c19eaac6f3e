import { isSameLevel, type Level } from '../../../levels/level';
import type { LevelType } from '../../../levels/level-type';
import { getNewLevelAuthor } from '../../../storage/authorship';
import { openSetIndex } from '../../../storage/library';
import { insertLevels, type InsertionOptions } from '../../../storage/set-edits';
import { registerPattern } from '../../../storage/templates';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { reportFailure } from '../../report-result';
import { createInheritingLevel } from '../grid-inheritance';
import { getEditorPath } from '../paths';

/** The levels that `addAndEditLevel` added since the page loaded, by editor path. */
const addedLevels = new Map<string, Level>();

export function unregisterAddedLevel(editorPath: string): void {
  addedLevels.delete(editorPath);
}

/** Returns true if `level` equals what `addAndEditLevel` added at `editorPath`. */
export function isLevelAsAdded(editorPath: string, level: Level): boolean {
  const addedLevel = addedLevels.get(editorPath);
  return addedLevel !== undefined && isSameLevel(addedLevel, level);
}

/** Returns an empty level by the player, with the grid and the style of `previous`. It never goes to the trash. */
export function prepareEmptyLevel(levelType: LevelType, previous?: Level): Level {
  const level = {
    ...createInheritingLevel(levelType, previous),
    author: getNewLevelAuthor(levelType, previous),
  };
  void registerPattern(levelType, level);
  return level;
}

/** Adds `level` to the set `setId`, and opens it in the editor. `replace` is as for `navigate`. */
export async function addAndEditLevel(
  levelType: LevelType,
  setId: string,
  level: Level,
  { replace, ...options }: InsertionOptions & { replace?: boolean },
): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const { result, levelIds } = await insertLevels(await openSetIndex(levelType, setId), [level], options);
  if (!reportFailure(result) || navigationSignal.aborted) return;
  const editorPath = getEditorPath(levelType.id, setId, levelIds[0]);
  addedLevels.set(editorPath, level);
  navigate(editorPath, { replace });
}
