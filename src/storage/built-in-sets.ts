import type { LevelType } from '../levels/level-type';
import { memoizeByLevelType } from './level-record-type';
import { createLevelState } from './level-state';
import { paginateLevels, type SetContent } from './set-records';

/** Returns the built-in sets by set id. An index or a page of these has no record until the player changes it. */
export const getBuiltInSets = memoizeByLevelType(
  ({ builtInSets }: LevelType): ReadonlyMap<string, SetContent> =>
    new Map(
      builtInSets.map(({ name, levels }) => {
        const states = levels.map((level) => createLevelState(level));
        return [name.toLowerCase(), paginateLevels(name, states, 0)];
      }),
    ),
);
