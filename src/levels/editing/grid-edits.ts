// Edits that move the cells of all layers together.
import { wrapToRange } from '../../core/math/scalar';
import { EMPTY_CELL } from '../level';
import {
  findCellIndex,
  getCellPosition,
  mapLayers,
  type CellPosition,
  type GridSize,
  type GridTransform,
  type LayerDefinition,
  type MirrorAxis,
  type TileGrid,
} from './tile-grid';

/** Returns a grid of `size` whose cells are copied from `getSourcePosition`. A source outside `grid` is empty. */
export function remapCells(
  grid: TileGrid,
  getSourcePosition: (position: CellPosition) => CellPosition,
  { columns, rows }: GridSize = grid,
): TileGrid {
  const sourceCells = Array.from({ length: columns * rows }, (_, cell) =>
    findCellIndex(grid, getSourcePosition(getCellPosition({ columns }, cell))),
  );
  return mapLayers({ ...grid, columns, rows }, (symbols) =>
    sourceCells.map((cell) => (cell === undefined ? EMPTY_CELL : symbols[cell])).join(''),
  );
}

/** Adds or removes rows at the bottom and columns at the right. */
export function resizeGrid(grid: TileGrid, size: GridSize): TileGrid {
  return remapCells(grid, (position) => position, size);
}

/** Translates all cells, wrapping around the edges. */
export function shiftGrid(grid: TileGrid, columnOffset: number, rowOffset: number): TileGrid {
  return remapCells(grid, ({ column, row }) => ({
    column: wrapToRange(column - columnOffset, grid.columns),
    row: wrapToRange(row - rowOffset, grid.rows),
  }));
}

export function mirrorPosition(
  { columns, rows }: GridSize,
  { column, row }: CellPosition,
  axis: MirrorAxis,
): CellPosition {
  return axis === 'leftRight' ? { column: columns - 1 - column, row } : { column, row: rows - 1 - row };
}

export function transformSymbol(
  layer: LayerDefinition | undefined,
  symbol: string,
  transform: GridTransform,
): string {
  return layer?.symbolMaps?.[transform]?.[symbol] ?? symbol;
}

/** Flips or rotates the cells, and applies the `symbolMaps` of `layers`. */
export function transformGrid(
  grid: TileGrid,
  layers: readonly LayerDefinition[],
  transform: GridTransform,
): TileGrid {
  const moved =
    transform === 'clockwise'
      ? remapCells(grid, ({ column, row }) => ({ column: row, row: grid.rows - 1 - column }), {
          columns: grid.rows,
          rows: grid.columns,
        })
      : remapCells(grid, (position) => mirrorPosition(grid, position, transform));
  return mapLayers(moved, (symbols, layerId) => {
    const layer = layers.find(({ id }) => id === layerId);
    return Array.from(symbols, (symbol) => transformSymbol(layer, symbol, transform)).join('');
  });
}
