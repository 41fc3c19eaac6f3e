import fc from 'fast-check';
import type { TileGrid } from '../../src/levels/editing/tile-grid';
import { tileMapLevelType } from './tile-map-level';

export const EDIT_PROPERTY_OPTIONS = { seed: 17, numRuns: 60 };

/** Generates grids of `layers`, in which about half of each layer's cells are empty. */
export function createGridArbitrary(
  layers = tileMapLevelType.layers,
  maxSize = { columns: 7, rows: 7 },
): fc.Arbitrary<TileGrid> {
  const sizeArbitrary = fc.record({
    columns: fc.integer({ min: 1, max: maxSize.columns }),
    rows: fc.integer({ min: 1, max: maxSize.rows }),
  });
  // A repeating pattern keeps large grids quick to generate.
  const patternArbitraries = layers.map(({ symbols }) =>
    fc.stringOf(fc.oneof(fc.constant('.'), fc.constantFrom(...symbols)), {
      minLength: 5,
      maxLength: 23,
      size: 'max',
    }),
  );
  return fc.tuple(sizeArbitrary, ...patternArbitraries).map(([size, ...patterns]) => ({
    ...size,
    layers: Object.fromEntries(
      layers.map(({ id }, index) => [id, ''.padEnd(size.columns * size.rows, patterns[index])]),
    ),
  }));
}

export const positionArbitrary = fc.record({
  column: fc.integer({ min: -2, max: 9 }),
  row: fc.integer({ min: -2, max: 9 }),
});
