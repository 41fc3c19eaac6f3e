import { getShape, TILES_PER_PIECE, type Piece, type Shape } from './pieces';
import { COLUMN_COUNT, ROW_COUNT } from './tuning';

/** Cells in row-major order from the top. Each is EMPTY or a piece kind. */
export type Well = number[];

export const EMPTY = -1;

export function createWell(): Well {
  return new Array<number>(COLUMN_COUNT * ROW_COUNT).fill(EMPTY);
}

/** Returns true if the cell is occupied or out of bounds. */
export function isSolid(well: Readonly<Well>, x: number, y: number): boolean {
  return x < 0 || x >= COLUMN_COUNT || y < 0 || y >= ROW_COUNT || well[y * COLUMN_COUNT + x] !== EMPTY;
}

export function canPlace(well: Readonly<Well>, shape: Shape, x: number, y: number): boolean {
  for (let tileIndex = 0; tileIndex < TILES_PER_PIECE; tileIndex++) {
    if (isSolid(well, x + shape.xs[tileIndex], y + shape.ys[tileIndex])) return false;
  }
  return true;
}

export function canMove(well: Readonly<Well>, piece: Readonly<Piece>, dx: number, dy: number): boolean {
  return canPlace(well, getShape(piece), piece.x + dx, piece.y + dy);
}

/** Returns the number of rows that `piece` can move down. */
export function getDropDistance(well: Readonly<Well>, piece: Readonly<Piece>): number {
  let rowCount = 0;
  while (canMove(well, piece, 0, rowCount + 1)) rowCount++;
  return rowCount;
}

export function isRowFull(well: Readonly<Well>, row: number): boolean {
  for (let x = 0; x < COLUMN_COUNT; x++) if (!isSolid(well, x, row)) return false;
  return true;
}

/** Removes `row` and moves the rows above it down by one. */
export function removeRow(well: Well, row: number): void {
  well.copyWithin(COLUMN_COUNT, 0, row * COLUMN_COUNT).fill(EMPTY, 0, COLUMN_COUNT);
}

/** Returns the topmost occupied row, or ROW_COUNT if the well is empty. */
export function getStackTopRow(well: Readonly<Well>): number {
  let cellIndex = 0;
  while (cellIndex < well.length && well[cellIndex] === EMPTY) cellIndex++;
  return Math.floor(cellIndex / COLUMN_COUNT);
}
