// Rasterizes the shapes of the drawing tools.
import { lerp } from '../../core/math/scalar';
import { getBoundingRect, type CellPosition, type GridSize } from './tile-grid';

/** Shrinks an ellipse's radii, in cells, so that a small one loses its corners: 3×3 is a plus and not a square. */
const ELLIPSE_INSET = 0.1;

export function getLinePositions(from: CellPosition, to: CellPosition): CellPosition[] {
  const stepCount = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: stepCount + 1 }, (_, step) => ({
    column: Math.round(lerp(from.column, to.column, step / (stepCount || 1))),
    row: Math.round(lerp(from.row, to.row, step / (stepCount || 1))),
  }));
}

/** Returns the positions of the rectangle with the corners `a` and `b`, clipped to the grid. */
export function getRectanglePositions(
  { columns, rows }: GridSize,
  a: CellPosition,
  b: CellPosition,
): CellPosition[] {
  const getRange = (axis: keyof CellPosition, count: number): number[] =>
    [...Array(count).keys()].filter(
      (index) => index >= Math.min(a[axis], b[axis]) && index <= Math.max(a[axis], b[axis]),
    );
  const columnRange = getRange('column', columns);
  return getRange('row', rows).flatMap((row) => columnRange.map((column) => ({ column, row })));
}

/** Returns the positions of the ellipse inscribed in that clipped rectangle. It touches all four sides. */
export function getEllipsePositions(
  size: GridSize,
  a: CellPosition,
  b: CellPosition,
  isFilled: boolean,
): CellPosition[] {
  const positions = getRectanglePositions(size, a, b);
  if (!positions.length) return [];
  const bounds = getBoundingRect(positions);
  /** For the cell at `offset` of `count`: whether it is on the axis, and its squared distance from it in radii. */
  const measureAxis = (offset: number, count: number): { isCentral: boolean; square: number } => {
    const distance = Math.abs(offset - (count - 1) / 2);
    const normalized = distance / (count / 2 - ELLIPSE_INSET);
    return { isCentral: distance < 1, square: normalized * normalized };
  };
  const isInside = (column: number, row: number): boolean => {
    const x = measureAxis(column - bounds.column, bounds.columns);
    const y = measureAxis(row - bounds.row, bounds.rows);
    return (x.isCentral || y.isCentral ? Math.max(x.square, y.square) : x.square + y.square) <= 1;
  };
  const isInterior = (column: number, row: number): boolean =>
    [-1, 1].every((step) => isInside(column + step, row) && isInside(column, row + step));
  return positions.filter(
    ({ column, row }) => isInside(column, row) && (isFilled || !isInterior(column, row)),
  );
}
