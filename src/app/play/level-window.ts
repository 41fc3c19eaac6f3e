// A saved run holds a window of its levels, so that saving costs the same in a set of any size.
import * as v from 'valibot';
import { createLevelSchema, type BaseLevelType } from '../../levels/base-level-type';
import { isSameLevel, type Level } from '../../levels/level';
import type { LevelDocument } from '../../storage/level-state';
import type { RunContent } from '../../storage/saves';

export const WINDOW_LENGTH = 100;
/** The window moves by this much, so at least this many levels ahead are always in it. */
const WINDOW_STEP = 50;

/** Levels in the order of play, with the id of each. An empty id belongs to no level that still exists. */
export interface LevelList {
  levelType: BaseLevelType;
  levels: readonly Level[];
  levelIds: readonly string[];
  /** See `RunConfig`. */
  firstLevelNumber?: number;
}

/** Returns those of `levels` that can be played, with the ids of the matching `documents`. */
export function selectPlayableLevels(
  levelType: BaseLevelType,
  levels: readonly Level[],
  documents: readonly LevelDocument[],
): LevelList {
  const indexes = [...levels.keys()].filter((index) => levelType.isPlayable(levels[index]));
  return {
    levelType,
    levels: indexes.map((index) => levels[index]),
    levelIds: indexes.map((index) => documents[index].location.levelId),
  };
}

const windowCache = new WeakMap<LevelList, RunContent>();

/** Returns the part of `list` to store for a run at `levelIndex`: the same object until the window moves. */
export function getLevelWindow(list: LevelList, levelIndex: number): RunContent {
  const firstIndex = list.levels.length > WINDOW_LENGTH ? levelIndex - (levelIndex % WINDOW_STEP) : 0;
  const endIndex = firstIndex + WINDOW_LENGTH;
  const cached = windowCache.get(list);
  if (cached?.firstIndex === firstIndex) return cached;
  const content = {
    levels: list.levels.slice(firstIndex, endIndex),
    levelIds: list.levelIds.slice(firstIndex, endIndex),
    firstIndex,
    isTruncated: endIndex < list.levels.length,
  };
  windowCache.set(list, content);
  return content;
}

/** Release 1.1.0 stored no ids, so its levels are matched with `currentLevels` by content, or else by a unique title. */
function matchLevelIds(levels: readonly Level[], currentLevels: LevelList): string[] {
  const indexesByContent = new Map(
    currentLevels.levels.map((level, index) => [JSON.stringify(level), index]),
  );
  const indexesByTitle = new Map<string, number>();
  for (const [index, { title }] of currentLevels.levels.entries())
    indexesByTitle.set(title, indexesByTitle.has(title) || !title ? -1 : index);
  return levels.map((level, index) => {
    const isAtSameIndex =
      index < currentLevels.levels.length && isSameLevel(level, currentLevels.levels[index]);
    const currentIndex = isAtSameIndex
      ? index
      : indexesByContent.get(JSON.stringify(level)) ?? indexesByTitle.get(level.title);
    return currentLevels.levelIds[currentIndex ?? -1] ?? '';
  });
}

/**
 * Returns all levels of a saved run: placeholders for those passed, its window, and then the levels that
 * follow the window in `currentLevels`. Returns undefined if `content` is corrupt.
 */
export function expandLevelWindow(content: RunContent, currentLevels: LevelList): LevelList | undefined {
  const { levelType } = currentLevels;
  const { firstIndex, isTruncated } = content;
  const parsed = v.safeParse(v.array(createLevelSchema(levelType)), content.levels);
  if (!parsed.success) return undefined;
  const levels = parsed.output;
  const levelIds =
    content.levelIds.length === levels.length ? content.levelIds : matchLevelIds(levels, currentLevels);
  const windowIds = new Set(levelIds);
  const lastSharedIndex = currentLevels.levelIds.map((id) => windowIds.has(id)).lastIndexOf(true);
  const restIndex = !isTruncated ? Infinity : lastSharedIndex < 0 ? firstIndex : lastSharedIndex + 1;
  return {
    levelType,
    levels: [
      ...Array<Level>(firstIndex).fill(levelType.blankLevel),
      ...levels,
      ...currentLevels.levels.slice(restIndex),
    ],
    levelIds: [
      ...Array<string>(firstIndex).fill(''),
      ...levelIds,
      ...currentLevels.levelIds.slice(restIndex),
    ],
  };
}
