import { clamp } from '../../core/math/scalar';
import { getCellPosition, isCellEmpty, type CellPosition, type GridSize, type TileGrid } from './tile-grid';

/** Returns a function that counts the occupied cells of a box in constant time, from a summed-area table. */
function createOccupancyCounter(
  grid: TileGrid,
): (position: CellPosition, size: GridSize, margin: number) => number {
  const stride = grid.columns + 1;
  const sums = new Int32Array(stride * (grid.rows + 1));
  for (let cell = 0; cell < grid.columns * grid.rows; cell++) {
    const { column, row } = getCellPosition(grid, cell);
    const corner = row * stride + column;
    sums[corner + stride + 1] =
      Number(!isCellEmpty(grid, cell)) + sums[corner + 1] + sums[corner + stride] - sums[corner];
  }
  const getSum = (column: number, row: number): number =>
    sums[clamp(row, 0, grid.rows) * stride + clamp(column, 0, grid.columns)];
  return ({ column, row }, { columns, rows }, margin) => {
    const [left, top, right, bottom] = [
      column - margin,
      row - margin,
      column + columns + margin,
      row + rows + margin,
    ];
    return getSum(right, bottom) - getSum(left, bottom) - getSum(right, top) + getSum(left, top);
  };
}

export function getOccupiedFraction(grid: TileGrid): number {
  return createOccupancyCounter(grid)({ column: 0, row: 0 }, grid, 0) / (grid.columns * grid.rows);
}

/** Returns the position nearest to `preferred` at which a box of `size` neither covers nor touches an occupied cell. */
export function findFreePosition(
  grid: TileGrid,
  size: GridSize,
  preferred: CellPosition,
): CellPosition | undefined {
  const countOccupied = createOccupancyCounter(grid);
  let nearest: CellPosition | undefined;
  let nearestDistance = Infinity;
  for (let row = 0; row + size.rows <= grid.rows; row++) {
    for (let column = 0; column + size.columns <= grid.columns; column++) {
      const distance = Math.abs(column - preferred.column) + Math.abs(row - preferred.row);
      if (distance >= nearestDistance || countOccupied({ column, row }, size, 1)) continue;
      nearest = { column, row };
      nearestDistance = distance;
    }
  }
  return nearest;
}
