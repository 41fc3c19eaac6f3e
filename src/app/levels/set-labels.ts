import { msg, str } from '@lit/localize';
import type { LevelPlugin } from '../../games/types';
import type { LevelSet } from '../../levels/level-set';
import { formatAuthorCredit } from './level-labels';
import { isSlotsName } from './slots-name';
import { formatTruncatedList } from './truncated-list';

const MAX_LISTED_AUTHORS = 4;

/** Returns the name of `set`, translated if it is built in and has not been renamed. */
export function getSetDisplayName(
  plugin: LevelPlugin,
  set: { id?: string; name: string; builtInName?: string },
): string {
  const { id, name, builtInName } = set;
  // Release 1.1.0 exported the slots under their own name. The real slots have no `id`.
  if (id && isSlotsName(name)) return msg('Copy of slots');
  return (
    (builtInName === name && plugin.getMessages().builtInSetNames[name]) || name.trim() || msg('Untitled')
  );
}

export function formatLevelCount({ levels }: LevelSet): string {
  const levelCount = levels.length;
  return msg(str`Levels: ${levelCount}`);
}

export function getSetAuthors({ author = '', levels }: LevelSet): string[] {
  return [...new Set([author, ...levels.map((level) => level.author)].map((name) => name.trim()))].filter(
    Boolean,
  );
}

export function formatSetCredit(set: LevelSet): string {
  return formatAuthorCredit(set.author || formatTruncatedList(getSetAuthors(set), MAX_LISTED_AUTHORS));
}
