import { BRICK_TYPES, NONE } from './brick-types';
import { getCellCenterX, getCellCenterY, getDistanceToCell, type PlacedGrid } from './cell-geometry';
import { BALL_RADIUS, FIELD_WIDTH, getCellTop } from './level';

/** Portals of one kind pair up in row-major order. Returns the other cell of the pair, or NONE. */
export function findPartnerCell(bricks: readonly number[], cell: number): number {
  const kind = bricks[cell];
  for (let first = bricks.indexOf(kind); ; ) {
    const second = bricks.indexOf(kind, first + 1);
    if (first === cell) return second < 0 ? NONE : second;
    if (second === cell) return first;
    first = bricks.indexOf(kind, second + 1);
  }
}

/**
 * Returns the cell at whose center a ball emerges after it hits `cell`. Returns NONE if `cell` is not a paired
 * portal, or if the ball would overlap another brick or the field's boundary there.
 */
export function findExitCell(grid: PlacedGrid, bricks: readonly number[], cell: number): number {
  const exitCell = BRICK_TYPES[bricks[cell]].isPortal ? findPartnerCell(bricks, cell) : NONE;
  if (exitCell === NONE) return NONE;
  const x = getCellCenterX(grid, exitCell);
  const y = getCellCenterY(grid, exitCell);
  return canPlaceBall(grid, bricks, x, y, exitCell) ? exitCell : NONE;
}

/** Returns whether a ball at (`x`, `y`) overlaps neither the field's boundary nor any brick but `ignoredCell`. */
export function canPlaceBall(
  grid: PlacedGrid,
  bricks: readonly number[],
  x: number,
  y: number,
  ignoredCell = NONE,
): boolean {
  if (Math.min(x, y, FIELD_WIDTH - x) < BALL_RADIUS) return false;
  for (let row = 0; row < grid.rows; row++) {
    const top = getCellTop(grid, row);
    if (y < top - BALL_RADIUS || y > top + grid.brickHeight + BALL_RADIUS) continue;
    for (let cell = row * grid.columns; cell < (row + 1) * grid.columns; cell++) {
      const isObstacle = cell !== ignoredCell && bricks[cell] !== NONE;
      if (isObstacle && getDistanceToCell(grid, cell, x, y) < BALL_RADIUS) return false;
    }
  }
  return true;
}
