// Converts an image's samples to the bricks of a grid.
import { clamp, getMagnitude } from '../../../core/math/scalar';
import { computeFloodRegion } from '../../../levels/editing/flood-fill';
import { findCellIndex, getCellPosition, type GridSize } from '../../../levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../levels/level';
import { getSampleGridSize, mapSamplesToCells, SAMPLES_PER_CELL } from './image-samples';
import type { BrickLevel } from './level';

const ADJACENT_OFFSETS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

const TUNING = {
  /** The fraction of a cell that the subject must cover. Below 0.5, so that thin lines are kept. */
  coverage: 0.3,
  /** Applies beside a fully covered cell, so that solid shapes do not grow. Above 0.5: blended samples count as subject. */
  edgeCoverage: 0.55,
  /** An image with more than this fraction of background is line art, to which `lineCoverage` applies. */
  lineArtBackgroundFraction: 0.78,
  lineCoverage: 0.18,
  /** Photos are less saturated than bricks, so chroma is multiplied by this, up to `maxChroma`. */
  chromaGain: 2,
  maxChroma: 100,
  /** The weight of lightness, relative to chroma, in the distance between colors. */
  lightnessWeight: 0.75,
  /** The distance in RGB from the background color that is removed at full strength. */
  maxBackgroundDistance: 200,
  minAlpha: 128,
};

/** Red, green and blue, from 0 to 255. */
export type Color = ArrayLike<number>;

export interface Swatch {
  symbol: string;
  color: Color;
}

/** Whether `rgba` has a pixel that conversion treats as transparent. */
export function hasTransparency(rgba: Uint8ClampedArray): boolean {
  for (let offset = 3; offset < rgba.length; offset += 4) if (rgba[offset] < TUNING.minAlpha) return true;
  return false;
}

/** Returns the weighted luma, and the amplified red and blue differences. */
function toLumaChroma(color: Color): number[] {
  const lightness = 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
  const [red, blue] = [color[0] - lightness, color[2] - lightness];
  const gain = Math.min(TUNING.chromaGain, TUNING.maxChroma / getMagnitude(red, blue));
  return [lightness * TUNING.lightnessWeight, red * gain, blue * gain];
}

function getColorDistance(a: Color, b: Color): number {
  return getMagnitude(getMagnitude(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

function findMaxIndex(values: number[]): number {
  return values.indexOf(Math.max(...values));
}

/**
 * Returns the indexes of the pixels near the most frequent border color that are connected to the border. For
 * line art it returns all such pixels, including those inside closed outlines.
 */
function findBackgroundPixels(pixels: Color[], size: GridSize, strength: number): Set<number> {
  const width = size.columns;
  const borderPixels = [...pixels.keys()].filter(
    (index) =>
      index < width || index >= pixels.length - width || index % width === 0 || index % width === width - 1,
  );
  const isNear = (a: number, b: number): boolean =>
    Math.abs(pixels[a][3] - pixels[b][3]) < TUNING.minAlpha &&
    getColorDistance(pixels[a], pixels[b]) < strength * TUNING.maxBackgroundDistance;
  const backgroundIndex =
    borderPixels[findMaxIndex(borderPixels.map((a) => borderPixels.filter((b) => isNear(a, b)).length))];
  const matchingPixels = [...pixels.keys()].filter((index) => isNear(backgroundIndex, index));
  if (matchingPixels.length > pixels.length * TUNING.lineArtBackgroundFraction)
    return new Set(matchingPixels);
  const seeds = borderPixels.filter((index) => isNear(backgroundIndex, index));
  return computeFloodRegion(size, seeds, (_, to) => isNear(backgroundIndex, to));
}

/**
 * `rgba` holds the image at SAMPLES_PER_CELL samples per cell of `grid`. `backgroundRemoval`, from 0 to 1, is the
 * color tolerance for the background; transparent pixels are always removed. `imageAspect` is the image's height
 * divided by its width, and defaults to that of `grid`.
 */
export function convertImageToLevel(
  rgba: Uint8ClampedArray,
  grid: BrickLevel,
  swatches: readonly Swatch[],
  backgroundRemoval: number,
  imageAspect?: number,
): BrickLevel {
  const width = grid.columns * SAMPLES_PER_CELL;
  const pixels = Array.from({ length: rgba.length / 4 }, (_, index) =>
    rgba.subarray(index * 4, index * 4 + 4),
  );
  const background = findBackgroundPixels(pixels, getSampleGridSize(grid), backgroundRemoval);
  pixels.forEach((pixel, index) => pixel[3] < TUNING.minAlpha && background.add(index));
  const swatchLumaChromas = swatches.map(({ color }) => toLumaChroma(color));

  // Each cell takes its most frequent swatch, since a mean color may not occur in the image.
  const votes = Array.from({ length: grid.columns * grid.rows }, () => swatches.map(() => 0));
  const sampleCounts = votes.map(() => 0);
  const [columnIndices, rowIndices] = mapSamplesToCells(grid, background, imageAspect);
  pixels.forEach((pixel, index) => {
    const cell = findCellIndex(grid, {
      column: columnIndices[index % width],
      row: rowIndices[Math.floor(index / width)],
    });
    if (cell === undefined) return;
    sampleCounts[cell]++;
    if (background.has(index)) return;
    const lumaChroma = toLumaChroma(pixel);
    votes[cell][findMaxIndex(swatchLumaChromas.map((swatch) => -getColorDistance(lumaChroma, swatch)))]++;
  });

  const isLineArt = background.size > pixels.length * TUNING.lineArtBackgroundFraction;
  // The divisor is capped so that a thin line also survives in a cell that has extra samples.
  const coverages = votes.map((voteCounts, cell) =>
    Math.min(
      1,
      voteCounts.reduce((sum, count) => sum + count) /
        clamp(sampleCounts[cell], 1, SAMPLES_PER_CELL * SAMPLES_PER_CELL),
    ),
  );
  const bricks = votes.map((voteCounts, cell) => {
    const { column, row } = getCellPosition(grid, cell);
    const isSolidEdge = ADJACENT_OFFSETS.some(
      ([dx, dy]) => coverages[findCellIndex(grid, { column: column + dx, row: row + dy }) ?? cell] === 1,
    );
    const thinCoverage = isLineArt ? TUNING.lineCoverage : TUNING.coverage;
    return coverages[cell] < (isSolidEdge ? TUNING.edgeCoverage : thinCoverage)
      ? EMPTY_CELL
      : swatches[findMaxIndex(voteCounts)].symbol;
  });
  return { ...grid, bricks: bricks.join('') };
}
