// Detects the pixel grid of pixel art.
import type { GridSize } from '../../../levels/editing/tile-grid';
import { GRID_LIMITS } from './level';

export interface RgbaImage {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** An image with no side longer than this is pixel art, whatever it shows. */
const MAX_SPRITE_SIZE = 128;
/** An upscaled image with fewer art pixels on a side is coarse: one brick per pixel would give too few bricks. */
const MIN_RESOLUTION = 8;
const MAX_RESOLUTION = 64;
/** An axis with edges on fewer grid lines than this may match a grid by chance. */
const MIN_EDGE_LINE_COUNT = 4;
/** Color differences up to this, summed over the channels, are compression noise. */
const NOISE_THRESHOLD = 24;
/** How far an edge may lie from a grid line, in image pixels. Allows for resampling. */
const EDGE_TOLERANCE = 1.25;
const MAX_TOLERANCE_PER_PITCH = 0.2;
/** The fraction of an axis's edge strength that must lie on grid lines. */
const MIN_ALIGNED_FRACTION = 0.9;

/** Returns the premultiplied color difference between the pixels at byte offsets `a` and `b`, or 0 if it is noise. */
function getColorDifference(data: Uint8ClampedArray, a: number, b: number): number {
  let difference = Math.abs(data[a + 3] - data[b + 3]);
  for (let channel = 0; channel < 3; channel++)
    difference += Math.abs(data[a + channel] * data[a + 3] - data[b + channel] * data[b + 3]) / 255;
  return difference > NOISE_THRESHOLD ? difference : 0;
}

/** Returns the summed squared color difference across each vertical pixel boundary, and across each horizontal one. */
function computeEdgeStrengths({ data, width, height }: RgbaImage): [Float64Array, Float64Array] {
  const getDifference = (a: number, b: number): number => {
    const difference = getColorDifference(data, a, b);
    return difference * difference;
  };
  const [strengthsX, strengthsY] = [new Float64Array(width), new Float64Array(height)];
  for (let y = 0, offset = 0; y < height; y++) {
    for (let x = 0; x < width; x++, offset += 4) {
      if (x > 0) strengthsX[x] += getDifference(offset, offset - 4);
      if (y > 0) strengthsY[y] += getDifference(offset, offset - 4 * width);
    }
  }
  return [strengthsX, strengthsY];
}

/** Whether an axis's edges lie on the lines that divide it into `cellCount` equal parts, and on `minLineCount` or more. */
function isAligned(strengths: Float64Array, cellCount: number, minLineCount = MIN_EDGE_LINE_COUNT): boolean {
  const pitch = strengths.length / cellCount;
  const tolerance = Math.min(EDGE_TOLERANCE, pitch * MAX_TOLERANCE_PER_PITCH);
  const edgeLines = new Set<number>();
  let [aligned, total] = [0, 0];
  strengths.forEach((strength, position) => {
    total += strength;
    const line = Math.round(position / pitch);
    if (!strength || Math.abs(position - line * pitch) > tolerance) return;
    aligned += strength;
    edgeLines.add(line);
  });
  return edgeLines.size >= minLineCount && aligned >= total * MIN_ALIGNED_FRACTION;
}

/** Whether each cell of a grid over the image has a single color, apart from resampling at its border. */
function hasUniformCells({ data, width, height }: RgbaImage, { columns, rows }: GridSize): boolean {
  const findCellCenter = (position: number, pitch: number): number | undefined => {
    const center = (Math.floor((position + 0.5) / pitch) + 0.5) * pitch;
    const margin = Math.min(EDGE_TOLERANCE + 1, pitch * MAX_TOLERANCE_PER_PITCH);
    return Math.abs(position + 0.5 - center) > pitch / 2 - margin ? undefined : Math.floor(center);
  };
  for (let y = 0; y < height; y++) {
    const centerY = findCellCenter(y, height / rows);
    if (centerY === undefined) continue;
    for (let x = 0; x < width; x++) {
      const centerX = findCellCenter(x, width / columns);
      if (
        centerX !== undefined &&
        getColorDifference(data, (y * width + x) * 4, (centerY * width + centerX) * 4)
      )
        return false;
    }
  }
  return true;
}

/** Whether `grid` is an upscaled grid of `image` with fewer than MIN_RESOLUTION art pixels on a side. */
export function isCoarseGrid(image: RgbaImage, { columns, rows }: GridSize): boolean {
  return columns < image.width && Math.min(columns, rows) < MIN_RESOLUTION;
}

/** Returns the coarsest grid of squares that holds the image's edges, or undefined if there is none. */
function findUpscaledGrid(image: RgbaImage): GridSize | undefined {
  const [strengthsX, strengthsY] = computeEdgeStrengths(image);
  if (!strengthsX.some(Boolean) && !strengthsY.some(Boolean)) return undefined;
  for (let resolution = 2; resolution <= MAX_RESOLUTION; resolution++) {
    const pitch = Math.max(image.width, image.height) / resolution;
    if (pitch < 2) break;
    const [columns, rows] = [Math.round(image.width / pitch), Math.round(image.height / pitch)];
    const grid = { columns, rows };
    if (isAligned(strengthsX, columns) && isAligned(strengthsY, rows)) return grid;
    // A coarse grid may have too few edges to rule out chance, so its cells must also be square and uniform.
    const sizeError = Math.abs(columns * pitch - image.width) + Math.abs(rows * pitch - image.height);
    if (!columns || !rows || !isCoarseGrid(image, grid) || sizeError > EDGE_TOLERANCE) continue;
    if (isAligned(strengthsX, columns, 0) && isAligned(strengthsY, rows, 0) && hasUniformCells(image, grid))
      return grid;
  }
  return undefined;
}

/** Returns the resolution of `image` in art pixels, or undefined if it is not pixel art. */
export function findPixelGrid(image: RgbaImage): GridSize | undefined {
  const { width: columns, height: rows } = image;
  if (columns <= GRID_LIMITS.columns[1] && rows <= GRID_LIMITS.rows[1]) return { columns, rows };
  return (
    findUpscaledGrid(image) ?? (Math.max(columns, rows) <= MAX_SPRITE_SIZE ? { columns, rows } : undefined)
  );
}
