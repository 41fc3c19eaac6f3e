// Maps an image's pixels to samples, and its samples to the cells of a grid.
import { computeFloodRegion } from '../../../levels/editing/flood-fill';
import type { GridSize } from '../../../levels/editing/tile-grid';
import { getPitches } from './image-grid';
import type { BrickLevel } from './level';
import type { RgbaImage } from './pixel-art';

/** The number of image samples per cell, along each axis. */
export const SAMPLES_PER_CELL = 4;

/** The subject's permitted aspect error, in cell widths. Measuring the subject in samples adds up to half a cell. */
const MAX_ASPECT_ERROR = 0.45;

export function getSampleGridSize({ columns, rows }: GridSize): GridSize {
  return { columns: columns * SAMPLES_PER_CELL, rows: rows * SAMPLES_PER_CELL };
}

/**
 * Returns the pixel index of each sample along an axis. If `cellCount` is at least `pixelCount`, all samples of a
 * cell take the pixel at its center. A tie takes the outer pixel, which preserves symmetry.
 */
function mapSamplesToPixels(pixelCount: number, cellCount: number): number[] {
  return Array.from({ length: cellCount * SAMPLES_PER_CELL }, (_, sample) => {
    const center =
      cellCount < pixelCount
        ? (sample + 0.5) / SAMPLES_PER_CELL
        : Math.floor(sample / SAMPLES_PER_CELL) + 0.5;
    const position = (center * pixelCount) / cellCount;
    return position < pixelCount / 2 ? Math.ceil(position) - 1 : Math.floor(position);
  });
}

/** Returns the RGBA samples of pixel art for a grid of `size`, without interpolation. */
export function samplePixelArt({ data, width, height }: RgbaImage, size: GridSize): Uint8ClampedArray {
  const pixelColumns = mapSamplesToPixels(width, size.columns);
  const offsets = mapSamplesToPixels(height, size.rows).flatMap((y) =>
    pixelColumns.map((x) => (y * width + x) * 4),
  );
  return new Uint8ClampedArray(offsets.flatMap((offset) => [...data.subarray(offset, offset + 4)]));
}

/** A half-open interval along one axis, in cells. */
type Span = [start: number, end: number];

/** Returns the bounds of the largest connected region of samples outside `background`, or undefined if there is none. */
function findSubjectBounds(grid: BrickLevel, background: Set<number>): [x: Span, y: Span] | undefined {
  const size = getSampleGridSize(grid);
  const width = size.columns;
  const sampleCount = width * size.rows;
  const visited = new Set(background);
  let subject: number[] = [];
  for (let index = 0; index < sampleCount; index++) {
    if (visited.has(index)) continue;
    const region = [...computeFloodRegion(size, [index], (_, to) => !background.has(to))];
    for (const sample of region) visited.add(sample);
    if (region.length > subject.length) subject = region;
  }
  if (!subject.length) return undefined;
  const getSpan = (positions: number[]): Span => [
    Math.min(...positions) / SAMPLES_PER_CELL,
    (Math.max(...positions) + 1) / SAMPLES_PER_CELL,
  ];
  return [
    getSpan(subject.map((index) => index % width)),
    getSpan(subject.map((index) => Math.floor(index / width))),
  ];
}

/** Returns the nonempty spans that result from rounding each end of a span up or down. */
function getRoundedSpans([start, end]: Span): Span[] {
  return [Math.floor(start), Math.ceil(start)]
    .flatMap((first) => [Math.floor(end), Math.ceil(end)].map((last): Span => [first, last]))
    .filter(([first, last]) => first < last);
}

/** Returns each sample's cell index along an axis, under the piecewise linear map of `source` onto `target`. */
function mapAxis(cellCount: number, source: Span = [0, cellCount], target: Span = source): number[] {
  const [inputs, outputs] = [source, target].map((span) => [0, ...span, cellCount]);
  return Array.from({ length: cellCount * SAMPLES_PER_CELL }, (_, sample) => {
    const position = (sample + 0.5) / SAMPLES_PER_CELL;
    const end = inputs.findIndex((input) => input > position);
    const fraction = (position - inputs[end - 1]) / (inputs[end] - inputs[end - 1]);
    // A margin that is rounded to zero cells has no cell.
    if (outputs[end] === outputs[end - 1]) return -1;
    return Math.floor(outputs[end - 1] + fraction * (outputs[end] - outputs[end - 1]));
  });
}

/**
 * Returns the grid column of each sample column and the grid row of each sample row, or -1 for none. Rounding the
 * subject's four edges independently can change its proportions by two cells, so they are rounded together: by the
 * smallest displacement that keeps its aspect ratio.
 */
export function mapSamplesToCells(
  grid: BrickLevel,
  background: Set<number>,
  imageAspect?: number,
): number[][] {
  const bounds = findSubjectBounds(grid, background);
  if (!bounds) return [mapAxis(grid.columns), mapAxis(grid.rows)];
  const [spanX, spanY] = bounds;
  const [pitchX, pitchY] = getPitches(grid);
  const getLength = ([start, end]: Span): number => end - start;
  const getDisplacement = (a: Span, b: Span): number =>
    (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
  // Lengths are in cell widths.
  const cellHeight = pitchY / pitchX;
  const width = getLength(spanX);
  const height = getLength(spanY) * (imageAspect ? (imageAspect * grid.columns) / grid.rows : cellHeight);
  const candidates = getRoundedSpans(spanX).flatMap((x) =>
    getRoundedSpans(spanY).map((y) => {
      const error =
        Math.abs(getLength(x) * height - getLength(y) * cellHeight * width) / Math.max(width, height);
      const displacement = getDisplacement(x, spanX) + getDisplacement(y, spanY);
      return { x, y, error: Math.max(error, MAX_ASPECT_ERROR), displacement };
    }),
  );
  const [best] = candidates.sort((a, b) => a.error - b.error || a.displacement - b.displacement);
  return [mapAxis(grid.columns, spanX, best.x), mapAxis(grid.rows, spanY, best.y)];
}
