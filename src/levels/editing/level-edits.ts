// Edits that move whole rows and columns. They go through the level type, whose other fields may refer to them.
import { wrapToRange } from '../../core/math/scalar';
import type { Level } from '../level';
import type { LevelType } from '../level-type';
import { remapCells, transformGrid } from './grid-edits';
import type { GridSize, MirrorAxis, SourceIndexes } from './tile-grid';

/** The part of a level type that edits use. */
export type EditableLevelType<L extends Level = Level> = Pick<
  LevelType<L>,
  'layers' | 'maxGridSize' | 'getGrid' | 'setGrid' | 'rowProperties' | 'remapIndexes' | 'fitLevel'
>;

export type GridDimension = keyof GridSize;

type GridSources = Record<GridDimension, SourceIndexes>;

function createSources(
  size: GridSize,
  getSource: (index: number, dimension: GridDimension) => number | undefined,
): GridSources {
  const listSources = (dimension: GridDimension): SourceIndexes =>
    Array.from({ length: size[dimension] }, (_, index) => getSource(index, dimension));
  return { columns: listSources('columns'), rows: listSources('rows') };
}

function remapLevel<L extends Level>(levelType: EditableLevelType<L>, level: L, sources: GridSources): L {
  const grid = levelType.getGrid(level);
  const size = { columns: sources.columns.length, rows: sources.rows.length };
  const remapped = levelType.setGrid(
    levelType.remapIndexes?.(level, sources) ?? level,
    remapCells(
      grid,
      ({ column, row }) => ({ column: sources.columns[column] ?? -1, row: sources.rows[row] ?? -1 }),
      size,
    ),
  );
  const isResized = size.columns !== grid.columns || size.rows !== grid.rows;
  return isResized && levelType.fitLevel ? levelType.fitLevel(remapped, level) : remapped;
}

/** Inserts an empty row or column before `index`. Returns undefined if the grid is at `maxGridSize`. */
export function insertLine<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  dimension: GridDimension,
  index: number,
): L | undefined {
  const sources = createSources(levelType.getGrid(level), (source) => source);
  const indexes = sources[dimension];
  if (indexes.length >= levelType.maxGridSize[dimension]) return undefined;
  return remapLevel(levelType, level, {
    ...sources,
    [dimension]: [...indexes.slice(0, index), undefined, ...indexes.slice(index)],
  });
}

/** Deletes the row or column at `index`. Returns undefined if it is the only one. */
export function deleteLine<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  dimension: GridDimension,
  index: number,
): L | undefined {
  const sources = createSources(levelType.getGrid(level), (source) => source);
  const indexes = sources[dimension].filter((source) => source !== index);
  return indexes.length ? remapLevel(levelType, level, { ...sources, [dimension]: indexes }) : undefined;
}

/** Enlarges the grid to `size`. `offset` of the new columns and rows are added at the left and the top. */
export function padLevel<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  size: GridSize,
  offset: GridSize,
): L {
  const grid = levelType.getGrid(level);
  const sources = createSources(size, (index, dimension) => {
    const source = index - offset[dimension];
    return source >= 0 && source < grid[dimension] ? source : undefined;
  });
  return remapLevel(levelType, level, sources);
}

/** Translates all rows and columns by `offset`, wrapping around the edges. */
export function shiftLevel<L extends Level>(levelType: EditableLevelType<L>, level: L, offset: GridSize): L {
  const grid = levelType.getGrid(level);
  const sources = createSources(grid, (index, dimension) =>
    wrapToRange(index - offset[dimension], grid[dimension]),
  );
  return remapLevel(levelType, level, sources);
}

export function flipLevel<L extends Level>(levelType: EditableLevelType<L>, level: L, axis: MirrorAxis): L {
  const grid = levelType.getGrid(level);
  const flippedDimension = axis === 'leftRight' ? 'columns' : 'rows';
  const sources = createSources(grid, (index, dimension) =>
    dimension === flippedDimension ? grid[dimension] - 1 - index : index,
  );
  return levelType.setGrid(
    levelType.remapIndexes?.(level, sources, axis) ?? level,
    transformGrid(grid, levelType.layers, axis),
  );
}
