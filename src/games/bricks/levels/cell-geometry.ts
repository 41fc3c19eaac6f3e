// A cell is an index into a grid, in row-major order. Coordinates are in field units.
import { clamp, getMagnitude } from '../../../core/math/scalar';
import { NONE } from './brick-types';
import { getCellLeft, getCellTop, type Grid } from './level';

/** A grid in play. */
export interface PlacedGrid extends Grid {
  /** By row: its horizontal distance from the drawn position. Default: 0. */
  readonly rowOffsets?: readonly number[];
}

function getRowOffset({ rowOffsets }: PlacedGrid, row: number): number {
  return rowOffsets ? rowOffsets[row] : 0;
}

function getPlacedLeft(grid: PlacedGrid, cell: number): number {
  return getCellLeft(grid, cell % grid.columns) + getRowOffset(grid, Math.floor(cell / grid.columns));
}

/** A bumper is a rectangle whose corners have this radius. */
export function getBumperRadius({ brickWidth, brickHeight }: Grid): number {
  return Math.min(brickWidth, brickHeight) >> 1;
}

/** The number of cells in the 3×3 block around a cell, including the cell itself. */
export const NEIGHBORHOOD_SIZE = 9;

/**
 * Returns the cell at `index` (0 to 8) of the 3×3 block around the current position of `cell`, or NONE if it is
 * outside the grid.
 */
export function getNeighborCell(grid: PlacedGrid, cell: number, index: number): number {
  const { columns, rows } = grid;
  const centerRow = Math.floor(cell / columns);
  const row = centerRow + Math.floor(index / 3) - 1;
  if (row < 0 || row >= rows) return NONE;
  const relativeOffset = getRowOffset(grid, centerRow) - getRowOffset(grid, row);
  const column =
    (cell % columns) + (index % 3) - 1 + Math.round(relativeOffset / (grid.brickWidth + grid.gapX));
  return column < 0 || column >= columns ? NONE : row * columns + column;
}

export function getCellCenterX(grid: PlacedGrid, cell: number): number {
  return Math.round(getPlacedLeft(grid, cell) + grid.brickWidth / 2);
}

export function getCellCenterY(grid: Grid, cell: number): number {
  return Math.round(getCellTop(grid, Math.floor(cell / grid.columns)) + grid.brickHeight / 2);
}

/** Returns `x` clamped to the rectangle of `cell`. */
export function getNearestX(grid: PlacedGrid, cell: number, x: number): number {
  const left = getPlacedLeft(grid, cell);
  return clamp(x, left, left + grid.brickWidth);
}

/** Returns `y` clamped to the rectangle of `cell`. */
export function getNearestY(grid: Grid, cell: number, y: number): number {
  const top = getCellTop(grid, Math.floor(cell / grid.columns));
  return clamp(y, top, top + grid.brickHeight);
}

export function getDistanceToCell(grid: PlacedGrid, cell: number, x: number, y: number): number {
  return getMagnitude(x - getNearestX(grid, cell, x), y - getNearestY(grid, cell, y));
}
