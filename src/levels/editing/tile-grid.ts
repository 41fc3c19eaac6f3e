// The cells of a level, independent of its type. LevelType.getGrid and setGrid convert to and from it.
import { EMPTY_CELL } from '../level';

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

/** Immutable: every edit returns a new grid. */
export interface TileGrid extends GridSize {
  /** By layer id: one symbol (a UTF-16 code unit) for each cell, in row-major order. */
  readonly layers: Readonly<Record<string, string>>;
  /** By row: its value of `LevelType.rowProperties`, or null. Only selections, stamps and the clipboard have it. */
  readonly rowProperties?: readonly unknown[];
}

export type MirrorAxis = 'leftRight' | 'upDown';

/** A reflection, or a rotation by 90 degrees. */
export type GridTransform = MirrorAxis | 'clockwise';

/** For each index of a row or column after an edit: its index before, or undefined if the edit inserted it. */
export type SourceIndexes = readonly (number | undefined)[];

export interface LayerDefinition {
  readonly id: string;
  /** The valid symbols other than EMPTY_CELL, in palette order. */
  readonly symbols: readonly string[];
  /**
   * The layer that this one is attached to. Erasing a cell of the parent also erases it here, and a flood fill
   * here stops where the parent's symbol changes.
   */
  readonly parentId?: string;
  /** By transform, then by symbol: what a symbol with a direction becomes. Other symbols stay as they are. */
  readonly symbolMaps?: Readonly<Partial<Record<GridTransform, Readonly<Record<string, string>>>>>;
}

/** Zero-based. It may lie outside the grid. */
export interface CellPosition {
  readonly column: number;
  readonly row: number;
}

/** A rectangle of cells, with its top left cell as the position. */
export interface CellRect extends CellPosition, GridSize {}

export function getCellPosition({ columns }: Pick<GridSize, 'columns'>, cellIndex: number): CellPosition {
  return { column: cellIndex % columns, row: Math.floor(cellIndex / columns) };
}

/** Returns the row-major index of a position, or undefined if it lies outside the grid. */
export function findCellIndex(
  { columns, rows }: GridSize,
  { column, row }: CellPosition,
): number | undefined {
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
}

/** Returns a copy of `grid` in which `transform` has replaced the symbols of each layer. */
export function mapLayers(grid: TileGrid, transform: (symbols: string, layerId: string) => string): TileGrid {
  const entries = Object.entries(grid.layers).map(([id, symbols]) => [id, transform(symbols, id)]);
  return { ...grid, layers: Object.fromEntries(entries) };
}

export function isSameGrid(a: TileGrid, b: TileGrid): boolean {
  return a.columns === b.columns && Object.keys(a.layers).every((id) => a.layers[id] === b.layers[id]);
}

export function findParentId(layers: readonly LayerDefinition[], layerId: string): string | undefined {
  return layers.find(({ id }) => id === layerId)?.parentId;
}

/** Returns true if the cell is empty in every layer. */
export function isCellEmpty(grid: TileGrid, cellIndex: number): boolean {
  return Object.values(grid.layers).every((symbols) => symbols[cellIndex] === EMPTY_CELL);
}

/** Returns true if every cell of `row` is empty in every layer. */
export function isRowEmpty({ columns, layers }: TileGrid, row: number): boolean {
  return Object.values(layers).every((symbols) =>
    symbols.startsWith(EMPTY_CELL.repeat(columns), row * columns),
  );
}

/** Returns the smallest rectangle that contains `positions`, which must not be empty. */
export function getBoundingRect(positions: readonly CellPosition[]): CellRect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { column, row } of positions) {
    [left, right] = [Math.min(left, column), Math.max(right, column)];
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
  }
  return { column: left, row: top, columns: right - left + 1, rows: bottom - top + 1 };
}

/** Returns true if `position` lies within `margin` cells of `rect`. */
export function isNearRect(rect: CellRect, { column, row }: CellPosition, margin: number): boolean {
  return (
    column >= rect.column - margin &&
    column < rect.column + rect.columns + margin &&
    row >= rect.row - margin &&
    row < rect.row + rect.rows + margin
  );
}

/** Returns a grid whose layer `layerId` has the symbols of `lines`, one string a row. Its other `layers` are empty. */
export function createGridFromRows(
  layers: readonly Pick<LayerDefinition, 'id'>[],
  layerId: string,
  lines: readonly string[],
): TileGrid {
  const symbols = lines.join('');
  const entries = layers.map(({ id }) => [id, id === layerId ? symbols : EMPTY_CELL.repeat(symbols.length)]);
  return { columns: lines[0].length, rows: lines.length, layers: Object.fromEntries(entries) };
}
