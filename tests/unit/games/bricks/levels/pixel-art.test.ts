import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findPixelGrid, isCoarseGrid } from '../../../../../src/games/bricks/levels/pixel-art';

function createImage(width, height, getGray) {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let index = 0; index < width * height; index++)
    data.fill(getGray(index % width, Math.floor(index / width)), index * 4, index * 4 + 3);
  return { data, width, height };
}

function createUpscaledArt(columns, rows, width, height) {
  const getIndex = (position, count, size) => Math.floor(((position + 0.5) * count) / size);
  return createImage(
    width,
    height,
    (x, y) => 80 * ((getIndex(x, columns, width) + 2 * getIndex(y, rows, height)) % 3),
  );
}

it.each([
  [11, 8, 11, 8],
  [16, 16, 32, 32],
  [11, 8, 200, 145],
  [9, 9, 630, 630],
  [24, 64, 240, 640],
  [100, 100, 100, 100],
  [5, 5, 200, 200],
  [7, 6, 280, 240],
  [7, 6, 640, 549],
  [8, 6, 640, 480],
  [3, 3, 120, 120],
  [16, 2, 640, 80],
])('finds %i×%i art pixels in an image of %i×%i', (columns, rows, width, height) => {
  expect(findPixelGrid(createUpscaledArt(columns, rows, width, height))).toEqual({ columns, rows });
});

it.each([
  ['a disk', createImage(300, 300, (x, y) => (Math.hypot(x - 150, y - 150) < 120 ? 0 : 255))],
  ['a square', createImage(300, 300, (x, y) => (Math.min(x, y) >= 30 && Math.max(x, y) < 270 ? 0 : 255))],
  ['a gradient', createImage(300, 200, (x) => x * 0.8)],
  ['noise', createImage(300, 200, (x, y) => (x * x * 31 + y * y * 17 + x * y) % 256)],
  ['a gradient with one edge', createImage(300, 300, (x, y) => x * 0.4 + (y < 150 ? 0 : 120))],
  ['a single color', createImage(300, 300, () => 90)],
])('does not classify %s as pixel art', (_, image) => {
  expect(findPixelGrid(image)).toBeUndefined();
});

it('finds a coarse grid that reproduces any enlarged sprite with a side under 8 pixels', () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 12 }),
    fc.integer({ min: 2, max: 7 }),
    fc.integer({ min: 21, max: 40 }),
    fc.array(fc.constantFrom(0, 120, 240), { minLength: 84, maxLength: 84 }),
    (columns, rows, scale, grays) => {
      fc.pre(new Set(grays.slice(0, columns * rows)).size > 1);
      const getGray = (x, y) => grays[Math.floor(y / scale) * columns + Math.floor(x / scale)];
      const image = createImage(columns * scale, rows * scale, getGray);
      const grid = findPixelGrid(image);
      expect(grid).toEqual({ columns, rows });
      expect(isCoarseGrid(image, grid)).toBe(true);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 60 });
});

it('does not classify a sprite at its own size, or one of 8 pixels a side, as coarse', () => {
  expect(isCoarseGrid(createUpscaledArt(5, 5, 5, 5), { columns: 5, rows: 5 })).toBe(false);
  expect(isCoarseGrid(createUpscaledArt(8, 8, 80, 80), { columns: 8, rows: 8 })).toBe(false);
});
