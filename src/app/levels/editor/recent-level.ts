// The level last edited, which Editor on the home screen opens.
import type { LevelType } from '../../../levels/level-type';
import { openSetIndex } from '../../../storage/library';
import { getGameSetting, setGameSetting } from '../../../storage/preferences';
import { getEditorPath } from '../paths';
import type { EditorSession } from './session/editor-session';

const readRecentLevel = (gameId: string): string => `${getGameSetting(gameId, 'recentLevel') ?? ''}`;

/** Stores `subpath` when `session` is edited. It is `<set>/<level>`, or empty for the slots. */
export function trackRecentLevel(session: EditorSession, subpath: string): void {
  const gameId = session.levelType.id;
  const initialLevel = session.level;
  const unsubscribe = session.revision.subscribe(() => {
    if (session.level === initialLevel || !session.history.past.length) return;
    unsubscribe();
    if (readRecentLevel(gameId) !== subpath) setGameSetting(gameId, 'recentLevel', subpath);
  });
}

/** Returns the editor path of the level last edited, or that of the slots if it is no longer in its set. */
export async function resolveRecentLevelPath(levelType: LevelType): Promise<string> {
  const [setId, levelId] = readRecentLevel(levelType.id).split('/');
  const isInSet = levelId && (await openSetIndex(levelType, setId)).record.levelIds.includes(levelId);
  return isInSet ? getEditorPath(levelType.id, setId, levelId) : `/${levelType.id}/editor`;
}
