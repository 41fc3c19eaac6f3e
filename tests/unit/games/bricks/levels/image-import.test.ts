import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BRICK_TYPES } from '../../../../../src/games/bricks/levels/brick-types';
import { createEmptyLevel, fitGridToField } from '../../../../../src/games/bricks/levels/grid-layout';
import { isValidLevel, GRID_LIMITS } from '../../../../../src/games/bricks/levels/level';
import {
  createImageGrid,
  createPixelArtGrid,
  getMaxColumns,
  getPitches,
  getPixelArtColumns,
} from '../../../../../src/games/bricks/levels/image-grid';
import { convertImageToLevel } from '../../../../../src/games/bricks/levels/image-import';
import { samplePixelArt, SAMPLES_PER_CELL } from '../../../../../src/games/bricks/levels/image-samples';
import { parseRgb, palette } from '../../../../../src/platform/graphics/palette';

const SWATCHES = BRICK_TYPES.slice(0, 9).map(({ symbol, color }) => ({
  symbol,
  color: parseRgb(palette[color]),
}));
const RGBA_BY_SYMBOL = {
  W: [255, 255, 255, 255],
  R: [220, 20, 20, 255],
  G: [30, 160, 40, 255],
  B: [20, 40, 220, 255],
  Y: [250, 220, 30, 255],
  _: [0, 0, 0, 0],
  ...Object.fromEntries(SWATCHES.map(({ symbol, color }) => [symbol, [...color, 255]])),
};

function createImage({ columns, rows }, getPixel) {
  const width = columns * SAMPLES_PER_CELL;
  const pixels = Array.from({ length: width * rows * SAMPLES_PER_CELL }, (_, index) =>
    getPixel(index % width, Math.floor(index / width)),
  );
  return new Uint8ClampedArray(pixels.flat());
}

function convertRows(rows, backgroundRemoval) {
  const size = createEmptyLevel({ columns: rows[0].length, rows: rows.length });
  const getPixel = (x, y) =>
    RGBA_BY_SYMBOL[rows[Math.floor(y / SAMPLES_PER_CELL)][Math.floor(x / SAMPLES_PER_CELL)]];
  const { bricks } = convertImageToLevel(createImage(size, getPixel), size, SWATCHES, backgroundRemoval);
  return bricks.match(new RegExp(`.{${size.columns}}`, 'g'));
}

it('maps each swatch color to its brick, and other colors to the nearest swatch', () => {
  expect(convertRows(['defghijka'], 0)).toEqual(['defghijka']);
  expect(convertRows(['RYGBW'], 0)).toEqual(['defhk']);
});

it('removes the background, but not the same color inside the subject', () => {
  const ring = ['WWWWW', 'WRRRW', 'WRWRW', 'WRRRW', 'WWWWB'];
  expect(convertRows(ring, 0.3)).toEqual(['.....', '.ddd.', '.dkd.', '.ddd.', '....h']);
  expect(convertRows(ring, 0)[0]).toBe('kkkkk');
});

it('leaves transparent pixels empty, and does not match an opaque subject to their RGB value', () => {
  expect(convertRows(['_R_'], 0)).toEqual(['.d.']);
  expect(convertRows(['___', '_G_', '___'], 1)).toEqual(['...', '.f.', '...']);
});

it('keeps a line that covers half a cell', () => {
  const size = createEmptyLevel({ columns: 3, rows: 3 });
  const rgba = createImage(size, (_, y) => (y === 5 || y === 6 ? RGBA_BY_SYMBOL.B : RGBA_BY_SYMBOL.W));
  expect(convertImageToLevel(rgba, size, SWATCHES, 0.3).bricks).toBe('...hhh...');
});

it('keeps the aspect ratio within a row, for any image, column count and cell shape', () => {
  const side = fc.integer({ min: 1, max: 640 });
  const property = fc.property(
    side,
    side,
    fc.integer({ min: 1, max: 28 }),
    fc.constantFrom(undefined, 1),
    (width, height, columns, cellAspect) => {
      const grid = createImageGrid(width, height, columns, cellAspect);
      const [pitchX, pitchY] = [grid.brickWidth + grid.gapX, grid.brickHeight + grid.gapY];
      expect(isValidLevel(grid)).toBe(true);
      expect(grid.columns).toBe(Math.min(columns, getMaxColumns(width, height)));
      // A single column cannot get narrower, so there the error is measured in width.
      if (height > width * GRID_LIMITS.rows[1])
        expect([grid.columns, grid.rows]).toEqual([1, GRID_LIMITS.rows[1]]);
      else
        expect(Math.abs(grid.rows * pitchY - (grid.columns * pitchX * height) / width)).toBeLessThan(pitchY);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 2000 });
});

it.each([
  [3, 4],
  [2, 3],
  [9, 16],
  [1, 1],
  [4, 3],
  [16, 9],
])('keeps each edge of a circle within a cell in an image of %i:%i', (width, height) => {
  const radius = 0.375 * Math.min(width, height);
  for (let columns = 5; columns <= getMaxColumns(width, height); columns++) {
    const grid = createImageGrid(width, height, columns);
    const getOffset = (sample, cellCount) => (sample + 0.5) / (cellCount * SAMPLES_PER_CELL) - 0.5;
    const rgba = createImage(grid, (x, y) =>
      Math.hypot(getOffset(x, columns) * width, getOffset(y, grid.rows) * height) < radius
        ? RGBA_BY_SYMBOL.B
        : RGBA_BY_SYMBOL._,
    );
    const cells = [...convertImageToLevel(rgba, grid, SWATCHES, 0).bricks.matchAll(/h/g)].map(
      ({ index }) => index,
    );
    const [pitchX, pitchY] = [grid.brickWidth + grid.gapX, grid.brickHeight + grid.gapY];
    const expectedRadius = (radius / width) * columns * pitchX;
    for (const [indices, count, pitch] of [
      [cells.map((cell) => cell % columns), columns, pitchX],
      [cells.map((cell) => Math.floor(cell / columns)), grid.rows, pitchY],
    ]) {
      for (const radiusInCells of [count / 2 - Math.min(...indices), Math.max(...indices) + 1 - count / 2])
        expect(Math.abs(radiusInCells - expectedRadius / pitch), `${columns} columns`).toBeLessThan(1);
    }
  }
});

it('gives each pixel of pixel art one square cell, up to the largest grid', () => {
  for (let columns = 1; columns <= GRID_LIMITS.columns[1]; columns++) {
    for (let rows = 1; rows <= GRID_LIMITS.rows[1]; rows++) {
      const grid = createImageGrid(columns, rows, columns, 1);
      expect([grid.columns, grid.rows, grid.brickWidth + grid.gapX]).toEqual([
        columns,
        rows,
        grid.brickHeight + grid.gapY,
      ]);
    }
  }
});

it('keeps a thin line on a transparent background with no background removal', () => {
  const grid = createEmptyLevel({ columns: 3, rows: 3 });
  const rgba = createImage(grid, (_, y) => (y === 5 ? RGBA_BY_SYMBOL.B : RGBA_BY_SYMBOL._));
  expect(convertImageToLevel(rgba, grid, SWATCHES, 0).bricks).toBe('...hhh...');
});

it('makes a valid level of an image of any shape', () => {
  const side = fc.integer({ min: 1, max: 640 });
  const property = fc.property(side, side, fc.integer({ min: 5, max: 28 }), (width, height, columns) => {
    const size = createImageGrid(width, height, columns);
    const rgba = createImage(size, (x, y) => [(x * 37) % 256, (y * 11) % 256, (x * y) % 256, 255]);
    expect(isValidLevel(convertImageToLevel(rgba, size, SWATCHES, 0.3))).toBe(true);
  });
  fc.assert(property, { seed: 3, numRuns: 15 });
});

it('keeps a thin closed line, and removes the background inside it', () => {
  const size = createEmptyLevel({ columns: 6, rows: 6 });
  const isOnSquare = (x, y) => Math.max(Math.abs(x - 11.5), Math.abs(y - 11.5)) === 6.5;
  const { bricks } = convertImageToLevel(
    createImage(size, (x, y) => (isOnSquare(x, y) ? RGBA_BY_SYMBOL.R : RGBA_BY_SYMBOL.W)),
    size,
    SWATCHES,
    0.3,
  );
  expect(bricks.match(/.{6}/g)).toEqual(['......', '.dddd.', '.d..d.', '.d..d.', '.dddd.', '......']);
});

it('keeps the width and height of any circle within one cell of each other', () => {
  const side = fc.integer({ min: 100, max: 640 });
  const percent = fc.integer({ min: 0, max: 100 });
  const property = fc.property(
    fc.record({ width: side, height: side, columns: fc.integer({ min: 1, max: 28 }) }),
    fc.record({ size: fc.integer({ min: 20, max: 100 }), left: percent, top: percent }),
    ({ width, height, columns }, { size, left, top }) => {
      const grid = createImageGrid(width, height, columns);
      const radius = (Math.min(width, height) * size) / 200;
      const centerX = radius + ((width - 2 * radius) * left) / 100;
      const centerY = radius + ((height - 2 * radius) * top) / 100;
      const [stepX, stepY] = [width / grid.columns / SAMPLES_PER_CELL, height / grid.rows / SAMPLES_PER_CELL];
      fc.pre(radius > Math.max(stepX, stepY));
      const rgba = createImage(grid, (x, y) =>
        Math.hypot((x + 0.5) * stepX - centerX, (y + 0.5) * stepY - centerY) < radius
          ? RGBA_BY_SYMBOL.B
          : RGBA_BY_SYMBOL._,
      );
      const { bricks } = convertImageToLevel(rgba, grid, SWATCHES, 0, height / width);
      const cells = [...bricks.matchAll(/h/g)].map(({ index }) => index);
      const [pitchX, pitchY] = [grid.brickWidth + grid.gapX, grid.brickHeight + grid.gapY];
      const circleWidth = new Set(cells.map((cell) => cell % grid.columns)).size * pitchX;
      const circleHeight = new Set(cells.map((cell) => Math.floor(cell / grid.columns))).size * pitchY;
      expect(cells.length).toBeGreaterThan(0);
      expect(Math.abs(circleWidth - circleHeight)).toBeLessThanOrEqual(Math.max(pitchX, pitchY));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 100 });
});

it.each([
  [1, 1],
  [5, 4],
  [4, 3],
  [3, 2],
  [16, 9],
])('gives an image of %i:%i a grid that fitGridToField leaves unchanged', (width, height) => {
  for (let columns = 1; columns <= GRID_LIMITS.columns[1]; columns++) {
    const grid = createImageGrid(width, height, columns);
    expect(fitGridToField(grid)).toEqual(grid);
  }
});

it('gives each pixel an equal square block of cells at any multiple of the sprite width', () => {
  for (let width = 1; width <= GRID_LIMITS.columns[1]; width++) {
    for (let height = 1; height <= GRID_LIMITS.rows[1]; height++) {
      expect(getPixelArtColumns(width, height, false)).toBe(width);
      for (let columns = width; columns <= getMaxColumns(width, height); columns += width) {
        const grid = createPixelArtGrid(width, height, columns);
        expect([isValidLevel(grid), grid.columns, grid.rows % height]).toEqual([true, columns, 0]);
        expect((grid.rows / height) * (grid.brickHeight + grid.gapY)).toBe(
          (columns / width) * (grid.brickWidth + grid.gapX),
        );
      }
    }
  }
});

function convertSprite(sprite, columns) {
  const [width, height] = [sprite[0].length, sprite.length];
  const data = new Uint8ClampedArray([...sprite.join('')].flatMap((symbol) => RGBA_BY_SYMBOL[symbol]));
  const grid = createPixelArtGrid(width, height, columns);
  const rgba = samplePixelArt({ data, width, height }, grid);
  const { bricks } = convertImageToLevel(rgba, grid, SWATCHES, 0, height / width);
  return bricks.match(new RegExp(`.{${grid.columns}}`, 'g'));
}

const FORT_SPRITE = ['hh_hh_hh', 'hhhhhhhh', 'hhehhehh', 'hhhhhhhh', 'hhh__hhh', 'hhh__hhh'];

it('converts a sprite to equal blocks of its own colors at a multiple of its width', () => {
  const expected = FORT_SPRITE.flatMap((row) =>
    Array(3).fill(row.replaceAll('_', '.').replace(/./g, '$&$&')),
  );
  expect(convertSprite(FORT_SPRITE, 16)).toEqual(expected);
});

it('gives a coarse sprite the default column count of other images, or else one column per pixel', () => {
  expect([2, 5, 8, 9, 10, 20].map((width) => getPixelArtColumns(width, 4, true))).toEqual([
    18, 18, 18, 18, 10, 20,
  ]);
  const rows = convertSprite(FORT_SPRITE, getPixelArtColumns(8, 6, true));
  expect(rows.join('').replaceAll('.', '')).toHaveLength(288);
});

it('keeps every pixel and the symmetry of a sprite at any column count above its width', () => {
  const collapseRuns = (items) => items.filter((item, index) => item !== items[index - 1]);
  for (const width of [3, 5, 7, 9, 13]) {
    for (const height of [2, 5, 6, 13]) {
      const sprite = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (__, x) => 'de_h'[(Math.abs(x - (width - 1) / 2) + y) % 4]).join(''),
      );
      for (let columns = width; columns <= getMaxColumns(width, height); columns += 3) {
        const rows = convertSprite(sprite, columns);
        const pixelRows = collapseRuns(rows).map((row) => collapseRuns([...row]).join(''));
        expect(pixelRows).toEqual(sprite.map((row) => row.replaceAll('_', '.')));
        expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
      }
    }
  }
});

it('gives pixel art a valid grid with its aspect ratio within a row, at any column count', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 28 }),
    fc.integer({ min: 1, max: 40 }),
    fc.integer({ min: 1, max: 28 }),
    (width, height, columns) => {
      const grid = createPixelArtGrid(width, height, columns);
      const [pitchX, pitchY] = getPitches(grid);
      expect(isValidLevel(grid)).toBe(true);
      expect(Math.abs(grid.rows * pitchY - (grid.columns * pitchX * height) / width)).toBeLessThan(pitchY);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
