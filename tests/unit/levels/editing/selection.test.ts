import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  mergeSelection,
  moveSelection,
  selectArea,
  selectBox,
} from '../../../../src/levels/editing/selection';
import {
  createGridArbitrary,
  EDIT_PROPERTY_OPTIONS,
  positionArbitrary,
} from '../../../support/tile-map-arbitrary';
import { createTileMap, getRows, tileMapLevelType } from '../../../support/tile-map-level';

const { layers, getGrid } = tileMapLevelType;
const ORIGIN = { column: 0, row: 0 };

it('restores the grid when a selection returns from any position', () => {
  const property = fc.property(
    createGridArbitrary(),
    positionArbitrary,
    positionArbitrary,
    positionArbitrary,
    (grid, a, b, target) => {
      const selection = selectBox(grid, a, b);
      fc.pre(selection !== undefined);
      const returned = moveSelection(moveSelection(selection, target), selection.position);
      expect(mergeSelection(returned, layers)).toEqual(grid);
    },
  );
  fc.assert(property, EDIT_PROPERTY_OPTIONS);
});

it('keeps every selected symbol within the grid at any position', () => {
  const property = fc.property(
    createGridArbitrary(),
    positionArbitrary,
    positionArbitrary,
    positionArbitrary,
    (grid, a, b, target) => {
      const selection = selectBox(grid, a, b);
      fc.pre(selection !== undefined);
      const { content, position } = moveSelection(selection, target);
      const merged = mergeSelection({ ...selection, position }, layers);
      for (const { id } of layers) {
        const coveredRows = getRows(merged, id).slice(position.row, position.row + content.rows);
        const covered = coveredRows.map((row) =>
          row.slice(position.column, position.column + content.columns),
        );
        // An empty cell is a dot, which matches any symbol.
        expect(covered.join('')).toMatch(new RegExp(`^${content.layers[id]}$`));
      }
    },
  );
  fc.assert(property, EDIT_PROPERTY_OPTIONS);
});

it('crops a box to its occupied cells, and selects nothing in an empty box', () => {
  const grid = getGrid(createTileMap(['....', '.#B.', '....']));
  expect(selectBox(grid, { column: 9, row: 9 }, ORIGIN)).toMatchObject({
    position: { column: 1, row: 1 },
    content: { columns: 2, rows: 1, layers: { terrain: '#B' } },
  });
  expect(selectBox(grid, ORIGIN, { column: 3, row: 0 })).toBeUndefined();
});

it('selects like cells in all layers, or the whole connected shape', () => {
  const grid = getGrid(createTileMap(['##B.#', '#B...'], { prizes: ['.o...', '.o...'] }));
  expect(selectArea(grid, ORIGIN, 'terrain').content.layers).toMatchObject({
    terrain: '###.',
    prizes: '.o..',
  });
  expect(selectArea(grid, ORIGIN, 'prizes')).toEqual(selectArea(grid, ORIGIN, 'terrain'));
  expect(getRows(selectArea(grid, { column: 1, row: 0 }, 'prizes').content)).toEqual(['#', 'B']);
  expect(getRows(selectArea(grid, ORIGIN).content)).toEqual(['##B', '#B.']);
  expect(selectArea(grid, { column: 3, row: 0 }, 'terrain')).toBeUndefined();
});

it('replaces what is attached to a covered cell, and leaves the cells under empty ones', () => {
  const base = getGrid(createTileMap(['###'], { prizes: ['ooo'], actors: ['@..'] }));
  const content = getGrid(createTileMap(['B.B'], { prizes: ['..o'] }));
  expect(mergeSelection(moveSelection({ base, content }, ORIGIN), layers).layers).toEqual({
    terrain: 'B#B',
    prizes: '.oo',
    actors: '@..',
  });
});
