// A new level inherits the grid that the player chose, and not one that grew to fit a stamp or a text.
import type { Level } from '../../levels/level';
import type { LevelType } from '../../levels/level-type';
import { createNextLevel, inheritStyle } from '../../levels/new-level';

/** By the layout key of a grid that has grown since the page loaded: its level before that. */
const levelsBeforeGrowth = new Map<string, Level>();

function getLayoutKey(levelType: LevelType, level: Level): string {
  const { columns, rows } = levelType.getGrid(level);
  return [
    levelType.id,
    columns,
    rows,
    levelType.inheritedFields?.layout.map((field) => level[field as never]),
  ].join();
}

function getLevelBeforeGrowth(levelType: LevelType, level: Level): Level {
  return levelsBeforeGrowth.get(getLayoutKey(levelType, level)) ?? level;
}

/** Records that the editor, and not the player, enlarged the grid of `previous` to that of `grown`. */
export function recordGridGrowth(levelType: LevelType, previous: Level, grown: Level): void {
  levelsBeforeGrowth.set(getLayoutKey(levelType, grown), getLevelBeforeGrowth(levelType, previous));
}

/** Like `createNextLevel`, with the grid that `previous` had before any recorded growth. */
export function createInheritingLevel(levelType: LevelType, previous?: Level): Level {
  const level = createNextLevel(levelType, previous && getLevelBeforeGrowth(levelType, previous));
  return inheritStyle(levelType, level, previous ?? level);
}
