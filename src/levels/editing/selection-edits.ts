// The edits of a level that involve a selection. None clips it: the grid grows, or the edit is refused.
import type { Level } from '../level';
import { transformGrid } from './grid-edits';
import { findFreePosition, getOccupiedFraction } from './free-space';
import { padLevel, type EditableLevelType, type GridDimension } from './level-edits';
import {
  mergeRowProperties,
  mergeSelection,
  moveSelection,
  selectAll,
  type GridSelection,
} from './selection';
import type { CellPosition, GridSize, GridTransform, TileGrid } from './tile-grid';

/** A level, and the selection whose merged cells are its grid. */
export interface SelectionEdit<L extends Level = Level> {
  readonly level: L;
  readonly selection: GridSelection;
}

/** The number of empty cells that a grid gains on each side when it grows. */
const GROWTH_MARGIN = 1;
/** A grid that is fuller than this is a background to paste over, and gets no rows for pasted content. */
const MAX_SPARSE_FRACTION = 0.8;

function createSize(getLength: (dimension: GridDimension) => number): GridSize {
  return { columns: getLength('columns'), rows: getLength('rows') };
}

export function isSizeWithin(size: GridSize, limit: GridSize): boolean {
  return size.columns <= limit.columns && size.rows <= limit.rows;
}

/** Like `getGrid`, with the row properties. Selections are made from this grid. */
export function getSelectableGrid<L extends Level>(levelType: EditableLevelType<L>, level: L): TileGrid {
  return { ...levelType.getGrid(level), rowProperties: levelType.rowProperties?.getValues(level) };
}

/** The inverse of `getSelectableGrid`. */
export function setSelectableGrid<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  grid: TileGrid,
): L {
  const next = levelType.setGrid(level, grid);
  return (grid.rowProperties && levelType.rowProperties?.setValues(next, grid.rowProperties)) ?? next;
}

export function applySelection<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  selection: GridSelection,
): SelectionEdit<L> {
  const grid = {
    ...mergeSelection(selection, levelType.layers),
    rowProperties: mergeRowProperties(selection),
  };
  return { level: setSelectableGrid(levelType, level, grid), selection };
}

/** Enlarges the grid evenly on opposite sides, to `size` or `maxGridSize`. Returns the offset of the old cells too. */
function growLevel<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  size: GridSize,
): { level: L; offset: GridSize } {
  const grid = levelType.getGrid(level);
  const grown = createSize((dimension) =>
    Math.max(grid[dimension], Math.min(size[dimension], levelType.maxGridSize[dimension])),
  );
  const offset = createSize((dimension) => Math.floor((grown[dimension] - grid[dimension]) / 2));
  return { level: padLevel(levelType, level, grown, offset), offset };
}

/** Returns the size that `grid` needs for `content`: its own where that suffices, and otherwise with a margin. */
function getRequiredSize(grid: GridSize, content: GridSize): GridSize {
  return createSize((dimension) =>
    content[dimension] > grid[dimension] ? content[dimension] + 2 * GROWTH_MARGIN : grid[dimension],
  );
}

/** Like `getRequiredSize`, but keeps the proportions of `grid`, and an even number of spare cells around `content`. */
function getProportionalSize(grid: GridSize, content: GridSize): GridSize {
  if (isSizeWithin(content, grid)) return grid;
  const required = getRequiredSize(grid, content);
  const factor = Math.max(required.columns / grid.columns, required.rows / grid.rows);
  return createSize((dimension) => {
    const length = Math.round(grid[dimension] * factor);
    return length + ((length - content[dimension]) % 2);
  });
}

/** Grows the grid under `selection` to `size`. The selection keeps its position relative to the other cells. */
function growUnderSelection<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  { base, content, position }: GridSelection,
  size: GridSize,
): SelectionEdit<L> {
  const grown = growLevel(levelType, setSelectableGrid(levelType, level, base), size);
  const moved = moveSelection(
    { base: getSelectableGrid(levelType, grown.level), content },
    { column: position.column + grown.offset.columns, row: position.row + grown.offset.rows },
  );
  return applySelection(levelType, grown.level, moved);
}

/** Adds a margin of empty cells around the grid, as far as `maxGridSize` allows. */
export function addGridMargin<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  selection: GridSelection,
): SelectionEdit<L> {
  return growUnderSelection(
    levelType,
    level,
    selection,
    createSize((dimension) => selection.base[dimension] + 2 * GROWTH_MARGIN),
  );
}

/** Flips or rotates the selection about its center. Returns undefined if the result exceeds `maxGridSize`. */
export function transformSelection<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  selection: GridSelection,
  transform: GridTransform,
): SelectionEdit<L> | undefined {
  const values = selection.content.rowProperties;
  const content = {
    ...transformGrid(selection.content, levelType.layers, transform),
    rowProperties: { leftRight: values, upDown: values && [...values].reverse(), clockwise: undefined }[
      transform
    ],
  };
  if (!isSizeWithin(content, levelType.maxGridSize)) return undefined;
  // Truncation is symmetric about 0, so repeated rotations do not drift.
  const shift = Math.trunc((selection.content.columns - content.columns) / 2);
  const position = { column: selection.position.column + shift, row: selection.position.row - shift };
  return growUnderSelection(
    levelType,
    level,
    { ...selection, content, position },
    getRequiredSize(selection.base, content),
  );
}

/** Returns `level` with enough rows at the bottom for `content` below its cells, or undefined past `maxGridSize`. */
function addRowsForContent<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  content: GridSize,
): L | undefined {
  const grid = levelType.getGrid(level);
  const occupied = selectAll(grid);
  const rows = occupied && occupied.position.row + occupied.content.rows + GROWTH_MARGIN + content.rows;
  return rows && rows > grid.rows && rows <= levelType.maxGridSize.rows
    ? padLevel(levelType, level, { columns: grid.columns, rows }, { columns: 0, rows: 0 })
    : undefined;
}

/**
 * Adds `content` as a floating selection, in the free area nearest to `center` if there is one. The grid grows if
 * it is smaller than `content`, or if it is sparse and has no such area. `center` defaults to the grid's.
 * Returns undefined if `content` exceeds `maxGridSize`.
 */
export function pasteContent<L extends Level>(
  levelType: EditableLevelType<L>,
  level: L,
  content: TileGrid,
  center?: CellPosition,
): SelectionEdit<L> | undefined {
  if (!isSizeWithin(content, levelType.maxGridSize)) return undefined;
  const original = levelType.getGrid(level);
  const { level: grownLevel, offset } = growLevel(levelType, level, getProportionalSize(original, content));
  const { column, row } = center ?? { column: (original.columns - 1) / 2, row: (original.rows - 1) / 2 };
  const preferredPosition = {
    column: Math.round(column + offset.columns - (content.columns - 1) / 2),
    row: Math.round(row + offset.rows - (content.rows - 1) / 2),
  };
  const findPosition = (candidate: L): CellPosition | undefined =>
    findFreePosition(levelType.getGrid(candidate), content, preferredPosition);
  const needsRows =
    !findPosition(grownLevel) && getOccupiedFraction(levelType.getGrid(grownLevel)) <= MAX_SPARSE_FRACTION;
  const target = (needsRows && addRowsForContent(levelType, grownLevel, content)) || grownLevel;
  const selection = moveSelection(
    { base: getSelectableGrid(levelType, target), content },
    findPosition(target) ?? preferredPosition,
  );
  return applySelection(levelType, target, selection);
}
