import { parseLevel } from './base-level-type';
import { mapLayers } from './editing/tile-grid';
import { EMPTY_CELL, type Level } from './level';
import type { LevelType } from './level-type';

/** Returns true if `level` has no title, no occupied cell and nothing to play. */
export function isBlankLevel(levelType: LevelType, level: Level): boolean {
  if (level.title || levelType.isPlayable(level)) return false;
  const { layers } = levelType.getGrid(level);
  return Object.values(layers).every((cells) => !cells.replaceAll(EMPTY_CELL, ''));
}

/** Returns `level` with the `fields` of `source`. */
function copyFields(level: Level, source: Level, fields: readonly string[] = []): Level {
  return { ...level, ...Object.fromEntries(fields.map((field) => [field, source[field as never]])) };
}

/** Returns `level` with the look of `previous`, the level before it in a set. */
export function inheritStyle(levelType: LevelType, level: Level, previous: Level): Level {
  return copyFields(level, previous, levelType.inheritedFields?.style);
}

/** Returns an empty level with the grid and the look of `previous`, or else the first level of a new set. */
export function createNextLevel(levelType: LevelType, previous?: Level): Level {
  const { blankLevel, newSetLevel = blankLevel, inheritedFields } = levelType;
  if (!previous) return newSetLevel;
  const grid = mapLayers(levelType.getGrid(previous), (symbols) => EMPTY_CELL.repeat(symbols.length));
  const emptyLevel = levelType.setGrid(copyFields(blankLevel, previous, inheritedFields?.layout), grid);
  const level = inheritStyle(levelType, emptyLevel, previous);
  // A type may forbid an empty grid.
  return parseLevel(levelType, level).ok ? level : newSetLevel;
}
