// A selection is a set of cells of all layers that can be moved over the rest of the grid.
import { clamp } from '../../core/math/scalar';
import { EMPTY_CELL, isDeepEqual } from '../level';
import { computeFloodRegion } from './flood-fill';
import { remapCells } from './grid-edits';
import { getRectanglePositions } from './shapes';
import {
  findCellIndex,
  findParentId,
  getBoundingRect,
  getCellPosition,
  isCellEmpty,
  isRowEmpty,
  mapLayers,
  type CellPosition,
  type CellRect,
  type LayerDefinition,
  type TileGrid,
} from './tile-grid';

/** Immutable. `content` lies wholly within `base`. */
export interface GridSelection {
  /** The grid without the selected cells. It keeps the cells that `content` covers. */
  readonly base: TileGrid;
  /** The selected cells, cropped to their bounds. Empty cells are transparent. */
  readonly content: TileGrid;
  /** The position of the top left cell of `content` in `base`. */
  readonly position: CellPosition;
  /** Set once the content has been pasted, moved or transformed. */
  readonly isFloating: boolean;
}

export function getSelectionRect({ position, content: { columns, rows } }: GridSelection): CellRect {
  return { ...position, columns, rows };
}

/** Selects those of `cells` that are not empty. Returns undefined if there are none. */
export function selectCells(grid: TileGrid, cells: Iterable<number>): GridSelection | undefined {
  const selected = new Set([...cells].filter((cell) => !isCellEmpty(grid, cell)));
  if (!selected.size) return undefined;
  const bounds = getBoundingRect([...selected].map((cell) => getCellPosition(grid, cell)));
  const filterCells = (isSelected: boolean): TileGrid =>
    mapLayers(grid, (symbols) =>
      Array.from(symbols, (symbol, cell) => (selected.has(cell) === isSelected ? symbol : EMPTY_CELL)).join(
        '',
      ),
    );
  const [base, content] = [filterCells(false), filterCells(true)];
  const contentValues = grid.rowProperties?.map((value, row) => (isRowEmpty(content, row) ? null : value));
  return {
    base: {
      ...base,
      // A row that the selection empties loses its properties to it.
      rowProperties: grid.rowProperties?.map((value, row) =>
        contentValues?.[row] && isRowEmpty(base, row) ? null : value,
      ),
    },
    content: {
      ...remapCells(
        content,
        ({ column, row }) => ({ column: column + bounds.column, row: row + bounds.row }),
        bounds,
      ),
      rowProperties: contentValues?.some(Boolean)
        ? contentValues.slice(bounds.row, bounds.row + bounds.rows)
        : undefined,
    },
    position: { column: bounds.column, row: bounds.row },
    isFloating: false,
  };
}

export function selectAll(grid: TileGrid): GridSelection | undefined {
  return selectCells(grid, Array(grid.columns * grid.rows).keys());
}

/** Selects the box with the corners `a` and `b`, which may lie outside the grid. */
export function selectBox(grid: TileGrid, a: CellPosition, b: CellPosition): GridSelection | undefined {
  return selectCells(
    grid,
    getRectanglePositions(grid, a, b).map(({ column, row }) => row * grid.columns + column),
  );
}

/**
 * Selects the cells that are connected to `position` and have its symbol in `layerId`, or in the first layer in
 * which it has one. Without `layerId`, selects all connected cells that are not empty.
 */
export function selectArea(
  grid: TileGrid,
  position: CellPosition,
  layerId?: string,
): GridSelection | undefined {
  const seed = findCellIndex(grid, position);
  if (seed === undefined || isCellEmpty(grid, seed)) return undefined;
  const symbols =
    layerId &&
    [grid.layers[layerId], ...Object.values(grid.layers)].find((layer) => layer[seed] !== EMPTY_CELL);
  return selectCells(
    grid,
    computeFloodRegion(grid, [seed], (_, cell) =>
      symbols ? symbols[cell] === symbols[seed] : !isCellEmpty(grid, cell),
    ),
  );
}

/** Returns `selection` floating at `position`, or at the nearest position at which it lies within the grid. */
export function moveSelection(
  selection: Pick<GridSelection, 'base' | 'content'>,
  { column, row }: CellPosition,
): GridSelection {
  const { base, content } = selection;
  const position = {
    column: clamp(column, 0, base.columns - content.columns),
    row: clamp(row, 0, base.rows - content.rows),
  };
  return { base, content, position, isFloating: true };
}

/** Returns `base` with `content` drawn over it. A symbol also replaces what is attached to the one that it covers. */
export function mergeSelection(
  { base, content, position }: GridSelection,
  layers: readonly LayerDefinition[],
): TileGrid {
  return mapLayers(base, (symbols, layerId) => {
    const source = content.layers[layerId];
    const parentSource = content.layers[findParentId(layers, layerId) ?? layerId];
    const merged = symbols.split('');
    for (let cell = 0; cell < source.length; cell++) {
      const { column, row } = getCellPosition(content, cell);
      if (source[cell] !== EMPTY_CELL || parentSource[cell] !== EMPTY_CELL)
        merged[(position.row + row) * base.columns + position.column + column] = source[cell];
    }
    return merged.join('');
  });
}

/**
 * Returns the row properties of `base` with those of `content` over them. If that would change a row in which `base`
 * has cells, returns those of `base`, so that the rows of `content` never get only a part of theirs.
 */
export function mergeRowProperties({ base, content, position }: GridSelection): TileGrid['rowProperties'] {
  const merged = base.rowProperties?.map(
    (value, row) => content.rowProperties?.[row - position.row] ?? value,
  );
  const hasConflict = merged?.some(
    (value, row) => !isDeepEqual(value, base.rowProperties?.[row]) && !isRowEmpty(base, row),
  );
  return hasConflict ? base.rowProperties : merged;
}
