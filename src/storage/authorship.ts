// Decides whom a new or redrawn level credits.
import type { Level } from '../levels/level';
import type { LevelType } from '../levels/level-type';
import { isBlankLevel } from '../levels/new-level';
import { memoizeByLevelType } from './level-record-type';
import { preferences } from './preferences';

const getBuiltInAuthors = memoizeByLevelType(
  ({ builtInLevels, builtInSets }: LevelType): ReadonlySet<string> => {
    const levels = [...builtInLevels, ...builtInSets.flatMap((set) => set.levels)];
    return new Set(levels.map(({ author }) => author).filter(Boolean));
  },
);

/** Returns the name that the player last entered, or else the author of `previous` unless that is built in. */
export function getNewLevelAuthor(levelType: LevelType, previous?: Level): string {
  const author = previous?.author ?? '';
  return preferences.value.authorName ?? (getBuiltInAuthors(levelType).has(author) ? '' : author);
}

/** Returns `edited`. It credits the player if the edit drew on a built-in level, or on an empty one by nobody. */
export function creditEdit(levelType: LevelType, previous: Level, edited: Level): Level {
  const isUncredited = edited.author
    ? getBuiltInAuthors(levelType).has(edited.author)
    : isBlankLevel(levelType, previous);
  if (!isUncredited) return edited;
  const [before, after] = [previous, edited].map((level) => JSON.stringify(levelType.getGrid(level).layers));
  return before === after ? edited : { ...edited, author: getNewLevelAuthor(levelType) };
}
