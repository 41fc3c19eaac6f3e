// Edits of the size and position of a level's grid within the brick area.
import { resizeGrid } from '../../../levels/editing/grid-edits';
import type { GridSize } from '../../../levels/editing/tile-grid';
import { getGrid, setGrid } from './grid-access';
import {
  BLANK_LEVEL,
  BRICK_AREA_HEIGHT,
  FIELD_WIDTH,
  getGridHeight,
  getGridWidth,
  isValidLevel,
  GRID_LIMITS,
  type BrickLevel,
  type GridParameter,
} from './level';
import { remapSlidingRows } from './sliding-row-edits';

/** The preferred height of a fitted cell, divided by its width. */
export const FITTED_CELL_ASPECT = 0.77;
const MAX_FITTED_PITCH_Y = 44;
/** The fraction of the unused height that lies above a fitted grid. */
const FITTED_TOP_MARGIN_FRACTION = 0.4;
export const DEFAULT_GRID_SIZE: GridSize = { columns: 11, rows: 10 };
const DEFAULT_GAP = 2;

/** The result may need `fitGridToField` to be valid. */
function resizeLevel(level: BrickLevel, size: GridSize): BrickLevel {
  const remapped = remapSlidingRows(level, [...Array(size.rows).keys()]);
  return setGrid(remapped, resizeGrid(getGrid(level), size));
}

/** Adds `delta` to `parameter`. Returns undefined if the result is not a valid level. */
export function adjustGridParameter(
  level: BrickLevel,
  parameter: GridParameter,
  delta: 1 | -1,
): BrickLevel | undefined {
  const adjusted = { ...level, [parameter]: level[parameter] + delta };
  const next = parameter === 'rows' || parameter === 'columns' ? resizeLevel(level, adjusted) : adjusted;
  return isValidLevel(next) ? next : undefined;
}

/** Returns whether one more row or column is within GRID_LIMITS but would exceed the brick area. */
export function isGridAtBounds(level: BrickLevel, parameter: keyof GridSize): boolean {
  return level[parameter] < GRID_LIMITS[parameter][1] && !adjustGridParameter(level, parameter, 1);
}

/** Splits `pitch` into a brick size and a gap. `gap` is reduced if the brick would be below `minSize` or half of `pitch`. */
function splitPitch(
  pitch: number,
  gap: number,
  [minSize, maxSize]: readonly [number, number],
): [size: number, gap: number] {
  const clampedGap = Math.min(gap, pitch - minSize, Math.floor(pitch / 2));
  return [Math.min(pitch - clampedGap, maxSize), clampedGap];
}

/** Adds a cell on each side, so that a centered grid can grow by one, unless `count` is at its limit. */
function addSpareCells(count: number, parameter: keyof GridSize): number {
  return count < GRID_LIMITS[parameter][1] ? count + 2 : count;
}

export function getFittedPitchX(columns: number): number {
  return Math.floor(FIELD_WIDTH / addSpareCells(columns, 'columns'));
}

/** Scales and centers the grid. Below GRID_LIMITS, it leaves room for one more row and column. */
export function fitGridToField(level: BrickLevel): BrickLevel {
  const pitchX = getFittedPitchX(level.columns);
  const preferredPitchY = Math.min(Math.round(pitchX * FITTED_CELL_ASPECT), MAX_FITTED_PITCH_Y);
  const pitchY = Math.min(preferredPitchY, Math.floor(BRICK_AREA_HEIGHT / addSpareCells(level.rows, 'rows')));
  return setGridPitch(level, pitchX, pitchY);
}

/** Keeps the cell size if the grid still fits, and keeps a centered grid centered. Otherwise fits the grid. */
export function fitResizedLevel(resized: BrickLevel, previous: BrickLevel): BrickLevel {
  const getCenteredOffset = (level: BrickLevel): number =>
    Math.floor((FIELD_WIDTH - getGridWidth(level)) / 2);
  const wasCentered = Math.abs(previous.offsetX - getCenteredOffset(previous)) <= 1;
  const isRecentered = wasCentered && resized.columns !== previous.columns;
  const level = isRecentered ? { ...resized, offsetX: getCenteredOffset(resized) } : resized;
  if (isValidLevel(level)) return level;
  // Wide gaps shrink with the cells, which they would otherwise dominate.
  const scaleGap = (gap: number): number =>
    Math.min(gap, Math.max(DEFAULT_GAP, Math.round((gap * previous.columns) / resized.columns)));
  return fitGridToField({ ...resized, gapX: scaleGap(resized.gapX), gapY: scaleGap(resized.gapY) });
}

/** Sizes the cells to `pitchX` by `pitchY` units, gap included, and centers the grid. */
export function setGridPitch(level: BrickLevel, pitchX: number, pitchY: number): BrickLevel {
  const [brickWidth, gapX] = splitPitch(pitchX, level.gapX, GRID_LIMITS.brickWidth);
  const [brickHeight, gapY] = splitPitch(pitchY, level.gapY, GRID_LIMITS.brickHeight);
  const scaled = { ...level, brickWidth, gapX, brickHeight, gapY };
  return {
    ...scaled,
    offsetX: Math.floor((FIELD_WIDTH - getGridWidth(scaled)) / 2),
    offsetY: Math.floor((BRICK_AREA_HEIGHT - getGridHeight(scaled)) * FITTED_TOP_MARGIN_FRACTION),
  };
}

/** Returns a level with an empty, fitted grid of `size`. */
export function createEmptyLevel(size: GridSize): BrickLevel {
  return fitGridToField(resizeLevel({ ...BLANK_LEVEL, gapX: DEFAULT_GAP, gapY: DEFAULT_GAP }, size));
}
