import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isValidLevel } from '../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import {
  deleteLine,
  flipLevel,
  insertLine,
  padLevel,
  shiftLevel,
} from '../../../../src/levels/editing/level-edits';
import { levelArbitrary } from '../../../support/level-samples';
import { EDIT_PROPERTY_OPTIONS } from '../../../support/tile-map-arbitrary';
import { createTileMap, tileMapLevelType } from '../../../support/tile-map-level';

/** Has a label for each row, and two symbols that are mirror images. */
const levelType = {
  ...tileMapLevelType,
  layers: [{ id: 'terrain', symbols: ['<', '>'], symbolMaps: { leftRight: { '<': '>', '>': '<' } } }],
  remapIndexes: (level, { rows }) => ({ ...level, labels: rows.map((source) => level.labels[source] ?? '') }),
};
const LEVEL = { ...createTileMap(['<.', '#B']), labels: ['a', 'b'] };

it('deletes an inserted row or column to restore the grid, with a valid brick level at each step', () => {
  const property = fc.property(
    levelArbitrary,
    fc.constantFrom('rows', 'columns'),
    fc.nat(),
    (level, dimension, seed) => {
      const index = seed % (level[dimension] + 1);
      const inserted = insertLine(brickLevelType, level, dimension, index);
      if (level[dimension] === brickLevelType.maxGridSize[dimension])
        return void expect(inserted).toBeUndefined();
      const restored = deleteLine(brickLevelType, inserted, dimension, index);
      expect(inserted[dimension]).toBe(level[dimension] + 1);
      expect([inserted, restored].map(isValidLevel)).toEqual([true, true]);
      expect(brickLevelType.getGrid(restored)).toEqual(brickLevelType.getGrid(level));
    },
  );
  fc.assert(property, { ...EDIT_PROPERTY_OPTIONS, numRuns: 25 });
});

it.each([
  ['an inserted row', () => insertLine(levelType, LEVEL, 'rows', 1), ['<.', '..', '#B'], ['a', '', 'b']],
  ['an inserted column', () => insertLine(levelType, LEVEL, 'columns', 0), ['.<.', '.#B'], ['a', 'b']],
  ['a deleted row', () => deleteLine(levelType, LEVEL, 'rows', 0), ['#B'], ['b']],
  ['a shift', () => shiftLevel(levelType, LEVEL, { columns: 1, rows: -1 }), ['B#', '.<'], ['b', 'a']],
  ['a vertical flip', () => flipLevel(levelType, LEVEL, 'upDown'), ['#B', '<.'], ['b', 'a']],
  ['a horizontal flip', () => flipLevel(levelType, LEVEL, 'leftRight'), ['.>', 'B#'], ['a', 'b']],
  [
    'padding',
    () => padLevel(levelType, LEVEL, { columns: 2, rows: 3 }, { columns: 0, rows: 1 }),
    ['..', '<.', '#B'],
    ['', 'a', 'b'],
  ],
])('lets the level type follow %s', (_, applyEdit, terrain, labels) => {
  expect(applyEdit()).toMatchObject({ terrain, labels });
});

it('refuses to delete the only row', () => {
  expect(deleteLine(tileMapLevelType, createTileMap(['##']), 'rows', 0)).toBeUndefined();
});
