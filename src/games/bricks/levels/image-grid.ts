// Chooses the grid that an image is converted to.
import { clamp } from '../../../core/math/scalar';
import { createEmptyLevel, FITTED_CELL_ASPECT, getFittedPitchX, setGridPitch } from './grid-layout';
import { GRID_LIMITS, type BrickLevel } from './level';

/** The range of a cell's width, gap included, and the maximum height of the grid. In field units. */
const MIN_PITCH = 13;
const MAX_PITCH = 80;
const MAX_GRID_HEIGHT = 520;

export const DEFAULT_COLUMNS = 18;

/** Returns the most columns at which an image of `width` × `height` fits the brick area undistorted. */
export function getMaxColumns(width: number, height: number): number {
  return clamp(Math.floor((MAX_GRID_HEIGHT * width) / (height * MIN_PITCH)), ...GRID_LIMITS.columns);
}

/** Returns a grid that `fitGridToField` leaves unchanged and that has the aspect ratio of `width` × `height` within half a row. */
function findFittedGrid(width: number, height: number, columns: number): BrickLevel | undefined {
  for (let rows = 1; rows <= GRID_LIMITS.rows[1]; rows++) {
    const grid = createEmptyLevel({ columns, rows });
    const [pitchX, pitchY] = getPitches(grid);
    if (Math.abs(rows * pitchY - (columns * pitchX * height) / width) <= pitchY / 2) return grid;
  }
  return undefined;
}

export function getPitches({
  brickWidth,
  brickHeight,
  gapX,
  gapY,
}: BrickLevel): [pitchX: number, pitchY: number] {
  return [brickWidth + gapX, brickHeight + gapY];
}

/**
 * Returns an empty level whose grid has the aspect ratio of `width` × `height`, within half a row, and at most
 * `requestedColumns` columns. `cellAspect` is the preferred height of a cell divided by its width.
 */
export function createImageGrid(
  width: number,
  height: number,
  requestedColumns: number,
  cellAspect = FITTED_CELL_ASPECT,
): BrickLevel {
  const columns = Math.min(requestedColumns, getMaxColumns(width, height));
  const fittedGrid = cellAspect === FITTED_CELL_ASPECT && findFittedGrid(width, height, columns);
  if (fittedGrid) return fittedGrid;
  const maxPitchForHeight = Math.floor((MAX_GRID_HEIGHT * width) / (height * columns));
  const pitchX = clamp(Math.min(getFittedPitchX(columns), maxPitchForHeight), MIN_PITCH, MAX_PITCH);
  const gridHeight = Math.min((columns * pitchX * height) / width, MAX_GRID_HEIGHT);
  const pitchY = Math.max(Math.floor(pitchX * cellAspect), Math.ceil(gridHeight / GRID_LIMITS.rows[1]));
  const rows = Math.max(1, Math.round(gridHeight / pitchY));
  return setGridPitch(createEmptyLevel({ columns, rows }), pitchX, pitchY);
}

/**
 * Returns the default column count for pixel art of `width` × `height`: one per pixel. If `isCoarse`, it is that of
 * any other image, provided that each pixel gets at least two columns.
 */
export function getPixelArtColumns(width: number, height: number, isCoarse: boolean): number {
  const maxColumns = getMaxColumns(width, height);
  const imageColumns = Math.min(DEFAULT_COLUMNS, maxColumns);
  return isCoarse && imageColumns >= 2 * width ? imageColumns : Math.min(width, maxColumns);
}

/**
 * Returns an empty level for pixel art of `width` × `height`. If the column count is a multiple of `width`, each pixel
 * covers an equal, square block of whole cells. Any other count above `width` gives each pixel the same number of rows,
 * if they fit.
 */
export function createPixelArtGrid(width: number, height: number, requestedColumns: number): BrickLevel {
  const squareGrid = createImageGrid(width, height, requestedColumns, 1);
  const { columns } = squareGrid;
  const rows = height * Math.round(columns / width / FITTED_CELL_ASPECT);
  if (columns <= width || rows > GRID_LIMITS.rows[1]) return squareGrid;
  const maxErrorInRows = columns % width ? 0.5 : 0;
  const [maxPitchX] = getPitches(squareGrid);
  for (let pitchX = maxPitchX; pitchX >= MIN_PITCH; pitchX--) {
    const gridHeight = (columns * pitchX * height) / width;
    const pitchY = Math.min(Math.round(gridHeight / rows), MAX_PITCH);
    if (Math.abs(rows * pitchY - gridHeight) <= maxErrorInRows * pitchY)
      return setGridPitch(createEmptyLevel({ columns, rows }), pitchX, pitchY);
  }
  return squareGrid;
}
