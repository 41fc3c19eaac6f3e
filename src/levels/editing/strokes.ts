// The drawing tools. A stroke lasts from pointer down to pointer up.
import { EMPTY_CELL } from '../level';
import { computeFloodRegion } from './flood-fill';
import { mirrorPosition, shiftGrid, transformSymbol } from './grid-edits';
import { mergeSelection, moveSelection, type GridSelection } from './selection';
import { getEllipsePositions, getLinePositions, getRectanglePositions } from './shapes';
import {
  findCellIndex,
  findParentId,
  mapLayers,
  type CellPosition,
  type GridSize,
  type LayerDefinition,
  type MirrorAxis,
  type TileGrid,
} from './tile-grid';

/** The tools that write the brush's symbol. */
export const PAINT_TOOLS = [
  'brush',
  'line',
  'rectangle',
  'ellipse',
  'filledEllipse',
  'fill',
  'replace',
] as const;

/** `lines` marks a row and a column, to insert or delete. */
export const TOOLS = [...PAINT_TOOLS, 'pick', 'shift', 'select', 'lines'] as const;

export type Tool = (typeof TOOLS)[number];

export interface Brush {
  readonly tool: Tool;
  readonly layerId: string;
  /** One of the layer's symbols, or EMPTY_CELL to erase. */
  readonly symbol: string;
  readonly mirrorAxes: readonly MirrorAxis[];
}

export interface Stroke {
  readonly brush: Brush;
  readonly layers: readonly LayerDefinition[];
  readonly before: TileGrid;
  readonly startPosition: CellPosition;
  readonly lastPosition: CellPosition;
  /** Whether the stroke has ever left `startPosition`. */
  readonly hasMoved: boolean;
  /** The selection that a stroke of the select tool drags, at its position before the stroke. */
  readonly draggedSelection?: GridSelection;
  /** The result if the stroke ends at `lastPosition`. */
  readonly after: TileGrid;
}

export function beginStroke(
  grid: TileGrid,
  layers: readonly LayerDefinition[],
  brush: Brush,
  position: CellPosition,
  draggedSelection?: GridSelection,
): Stroke {
  const stroke = {
    brush,
    layers,
    before: grid,
    startPosition: position,
    lastPosition: position,
    hasMoved: false,
    draggedSelection,
    after: grid,
  };
  return { ...stroke, after: applyStroke(stroke, position) };
}

/** `position` must differ from `stroke.lastPosition`. */
export function extendStroke(stroke: Stroke, position: CellPosition): Stroke {
  return { ...stroke, lastPosition: position, hasMoved: true, after: applyStroke(stroke, position) };
}

/** Returns the distance from the start of `stroke` to `position`. */
export function getStrokeOffset({ startPosition, lastPosition }: Stroke, position = lastPosition): GridSize {
  return { columns: position.column - startPosition.column, rows: position.row - startPosition.row };
}

/** Returns the selection that `stroke` drags, as it is when the pointer is at `position`. */
export function findMovedSelection(
  stroke: Stroke,
  position = stroke.lastPosition,
): GridSelection | undefined {
  const { draggedSelection: selection } = stroke;
  const { columns, rows } = getStrokeOffset(stroke, position);
  return (
    selection &&
    moveSelection(selection, {
      column: selection.position.column + columns,
      row: selection.position.row + rows,
    })
  );
}

function applyStroke(stroke: Stroke, position: CellPosition): TileGrid {
  const { brush, before, startPosition, lastPosition, after } = stroke;
  switch (brush.tool) {
    case 'brush':
      return paintPositions(after, stroke, getLinePositions(lastPosition, position));
    case 'line':
      return paintPositions(before, stroke, getLinePositions(startPosition, position));
    case 'rectangle':
      return paintPositions(before, stroke, getRectanglePositions(before, startPosition, position));
    case 'ellipse':
    case 'filledEllipse':
      return paintPositions(
        before,
        stroke,
        getEllipsePositions(before, startPosition, position, brush.tool === 'filledEllipse'),
      );
    case 'fill':
      return paintPositions(before, stroke, [position], (seeds) => computeFillRegion(stroke, seeds));
    case 'replace':
      return paintCells(before, stroke, brush.symbol, listMatchingCells(stroke, position));
    case 'shift': {
      const { columns, rows } = getStrokeOffset(stroke, position);
      return shiftGrid(before, columns, rows);
    }
    case 'select': {
      const selection = findMovedSelection(stroke, position);
      return selection ? mergeSelection(selection, stroke.layers) : before;
    }
    case 'pick':
    case 'lines':
      return before;
  }
}

/** Paints `positions` and their mirror images. `expandCells` maps the cells of each image to those to paint. */
function paintPositions(
  grid: TileGrid,
  stroke: Stroke,
  positions: CellPosition[],
  expandCells = (cells: number[]): Iterable<number> => cells,
): TileGrid {
  const { brush } = stroke;
  const layer = stroke.layers.find(({ id }) => id === brush.layerId);
  let images = [{ positions, symbol: brush.symbol }];
  for (const axis of brush.mirrorAxes) {
    const mirrored = images.map((image) => ({
      positions: image.positions.map((position) => mirrorPosition(grid, position, axis)),
      symbol: transformSymbol(layer, image.symbol, axis),
    }));
    // The original is painted last, so that a cell on the axis gets the brush's own symbol.
    images = [...mirrored, ...images];
  }
  return images.reduce((painted, image) => {
    const cells = image.positions.flatMap((position) => findCellIndex(grid, position) ?? []);
    return paintCells(painted, stroke, image.symbol, expandCells(cells));
  }, grid);
}

/** Writes `symbol` to `cells` of the brush's layer. Erasing also applies to the layers attached to it. */
function paintCells(
  grid: TileGrid,
  { brush, layers }: Stroke,
  symbol: string,
  cells: Iterable<number>,
): TileGrid {
  const isErasing = symbol === EMPTY_CELL;
  return mapLayers(grid, (symbols, layerId) => {
    const isPainted =
      layerId === brush.layerId || (isErasing && findParentId(layers, layerId) === brush.layerId);
    if (!isPainted) return symbols;
    const cellSymbols = symbols.split('');
    for (const cell of cells) cellSymbols[cell] = symbol;
    return cellSymbols.join('');
  });
}

/** Returns the symbols of the brush's layer, and those of its parent or else its own again. */
function getLayerAndParent({ before, brush, layers }: Stroke): [string, string] {
  return [before.layers[brush.layerId], before.layers[findParentId(layers, brush.layerId) ?? brush.layerId]];
}

/** An attached layer is mostly empty, so its fill also stops where the parent's symbol changes. */
function computeFillRegion(stroke: Stroke, seeds: number[]): Set<number> {
  const [symbols, parentSymbols] = getLayerAndParent(stroke);
  return computeFloodRegion(
    stroke.before,
    seeds,
    (from, to) => symbols[from] === symbols[to] && parentSymbols[from] === parentSymbols[to],
  );
}

/** Returns every cell with the symbol at `position`. Empty cells of an attached layer must also match in the parent. */
function listMatchingCells(stroke: Stroke, position: CellPosition): number[] {
  const [symbols, parentSymbols] = getLayerAndParent(stroke);
  const sample = findCellIndex(stroke.before, position);
  if (sample === undefined) return [];
  return [...Array(symbols.length).keys()].filter(
    (cell) =>
      symbols[cell] === symbols[sample] &&
      (symbols[cell] !== EMPTY_CELL || parentSymbols[cell] === parentSymbols[sample]),
  );
}
