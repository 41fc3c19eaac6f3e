import { expect, it } from 'vitest';
import { resizeGrid, shiftGrid, transformGrid } from '../../../../src/levels/editing/grid-edits';
import { createTileMap, tileMapLevelType } from '../../../support/tile-map-level';

const { getGrid, setGrid, layers } = tileMapLevelType;
const LEVEL = createTileMap(['#B.', '..#'], { prizes: ['o..', '...'], actors: ['...', '..@'] });
const GRID = getGrid(LEVEL);

it('flips all layers', () => {
  expect(setGrid(LEVEL, transformGrid(GRID, layers, 'leftRight'))).toMatchObject({
    terrain: ['.B#', '#..'],
    prizes: ['..o', '...'],
    actors: ['...', '@..'],
  });
  expect(setGrid(LEVEL, transformGrid(GRID, layers, 'upDown'))).toMatchObject({
    terrain: ['..#', '#B.'],
    prizes: ['...', 'o..'],
    actors: ['..@', '...'],
  });
});

it('reverses a shift with the opposite offsets', () => {
  expect(shiftGrid(GRID, 5, -3)).not.toEqual(GRID);
  expect(shiftGrid(shiftGrid(GRID, 5, -3), -5, 3)).toEqual(GRID);
});

it('resizes all layers at the right and the bottom', () => {
  expect(setGrid(LEVEL, resizeGrid(GRID, { columns: 4, rows: 1 }))).toMatchObject({
    terrain: ['#B..'],
    prizes: ['o...'],
    actors: ['....'],
  });
});
