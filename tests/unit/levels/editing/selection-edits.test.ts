import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createEmptyLevel } from '../../../../src/games/bricks/levels/grid-layout';
import { BLANK_LEVEL, isValidLevel } from '../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { moveSelection, selectAll, selectBox } from '../../../../src/levels/editing/selection';
import {
  addGridMargin,
  applySelection,
  getSelectableGrid,
  pasteContent,
  transformSelection,
} from '../../../../src/levels/editing/selection-edits';
import { levelArbitrary } from '../../../support/level-samples';
import {
  createGridArbitrary,
  EDIT_PROPERTY_OPTIONS,
  positionArbitrary,
} from '../../../support/tile-map-arbitrary';
import {
  createEmptyTileMap,
  createTileMap,
  tileMapLevelType as levelType,
} from '../../../support/tile-map-level';

const { getGrid, setGrid } = levelType;
const createContent = (...rows) => getGrid(createTileMap(rows));
const countSymbols = ({ layers }) => Object.values(layers).join('').replaceAll('.', '').length;

describe('pasteContent', () => {
  it('yields a valid brick level that holds the whole content over all earlier cells', () => {
    const contentArbitrary = createGridArbitrary(brickLevelType.layers, brickLevelType.maxGridSize);
    const property = fc.property(
      fc.oneof(fc.constant(BLANK_LEVEL), levelArbitrary),
      contentArbitrary,
      (level, content) => {
        const { level: pasted, selection } = pasteContent(brickLevelType, level, content);
        expect(isValidLevel(pasted)).toBe(true);
        expect(selection.content).toEqual(content);
        expect(selection.position.column).toBeGreaterThanOrEqual(0);
        expect(selection.position.row).toBeGreaterThanOrEqual(0);
        expect(selection.position.column + content.columns).toBeLessThanOrEqual(pasted.columns);
        expect(selection.position.row + content.rows).toBeLessThanOrEqual(pasted.rows);
        expect(selectAll(selection.base)?.content).toEqual(selectAll(brickLevelType.getGrid(level))?.content);
      },
    );
    fc.assert(property, { ...EDIT_PROPERTY_OPTIONS, numRuns: 25 });
  });

  it('grows a small grid in proportion, and centers the content', () => {
    expect(pasteContent(levelType, createEmptyTileMap(2, 2), createContent('###')).level.terrain).toEqual([
      '.....',
      '.....',
      '.###.',
      '.....',
      '.....',
    ]);
  });

  it('uses the free area nearest to the given center', () => {
    const level = createTileMap(['...#......']);
    expect(pasteContent(levelType, level, createContent('BB'), { column: 4, row: 0 }).level.terrain).toEqual([
      '...#.BB...',
    ]);
  });

  it('adds rows to a sparse grid with no free area, but pastes over a full one', () => {
    expect(pasteContent(levelType, createTileMap(['.#.']), createContent('BB')).level.terrain).toEqual([
      '.#.',
      '...',
      '.BB',
    ]);
    expect(pasteContent(levelType, createTileMap(['###']), createContent('B')).level.terrain).toEqual([
      '#B#',
    ]);
  });

  it('refuses content that exceeds maxGridSize', () => {
    expect(pasteContent(levelType, createEmptyTileMap(2, 2), createContent('#'.repeat(401)))).toBeUndefined();
  });
});

describe('transformSelection', () => {
  const applyTransforms = (level, transforms) =>
    transforms.reduce(
      (edit, transform) => transformSelection(levelType, edit.level, edit.selection, transform),
      { level, selection: selectAll(getGrid(level)) },
    );

  it.each([
    ['leftRight', 2],
    ['upDown', 2],
    ['clockwise', 4],
  ])('restores the level when %s is applied %i times', (transform, count) => {
    const property = fc.property(createGridArbitrary(), (content) => {
      fc.pre(countSymbols(content) > 0);
      const { level } = pasteContent(levelType, createEmptyTileMap(21, 21), content);
      expect(applyTransforms(level, Array(count).fill(transform)).level).toEqual(level);
    });
    fc.assert(property, { ...EDIT_PROPERTY_OPTIONS, numRuns: 15 });
  });

  it('grows the grid for a rotation, and loses no symbol', () => {
    const property = fc.property(createGridArbitrary(), (grid) => {
      fc.pre(countSymbols(grid) > 0);
      const { level } = applyTransforms(setGrid(createEmptyTileMap(1, 1), grid), ['clockwise']);
      expect(countSymbols(getGrid(level))).toBe(countSymbols(grid));
    });
    fc.assert(property, EDIT_PROPERTY_OPTIONS);
  });

  it('rotates clockwise', () => {
    expect(applyTransforms(createTileMap(['#B', '#.']), ['clockwise']).level.terrain).toEqual(['##', '.B']);
  });

  it('refuses a rotation that exceeds maxGridSize', () => {
    expect(applyTransforms(createTileMap(['#'.repeat(31)]), ['clockwise'])).toBeUndefined();
  });
});

it('adds a margin around the grid, and keeps the cells under the selection', () => {
  const { level, selection } = pasteContent(levelType, createTileMap(['#']), createContent('B'));
  const grown = addGridMargin(levelType, level, selection);
  expect(grown.level.terrain).toEqual(['...', '.B.', '...']);
  expect(grown.selection.base.layers.terrain).toBe('....#....');
});

describe('the motion of sliding rows', () => {
  const SLOW = { range: 20, speed: 30 };
  const FAST = { range: 40, speed: -90 };
  const EMPTY_LEVEL = createEmptyLevel({ columns: 3, rows: 4 });
  const LEVEL = {
    ...EMPTY_LEVEL,
    bricks: 'd..e.......f',
    slidingRows: [
      { row: 0, ...SLOW },
      { row: 1, ...FAST },
    ],
  };
  const SELECTION = selectBox(
    getSelectableGrid(brickLevelType, LEVEL),
    { column: 0, row: 0 },
    { column: 2, row: 1 },
  );
  const getMotions = ({ level }) => brickLevelType.rowProperties.getValues(level);
  const moveToRow = (row) =>
    applySelection(brickLevelType, LEVEL, moveSelection(SELECTION, { column: 0, row }));

  it('moves with a selection, unless other bricks would have to slide', () => {
    expect(getMotions(moveToRow(1))).toEqual([null, SLOW, FAST, null]);
    expect(getMotions(moveToRow(2))).toEqual([null, null, null, null]);
  });

  it('is pasted into another level, and follows a flip and a growing grid', () => {
    const { level, selection } = pasteContent(brickLevelType, EMPTY_LEVEL, SELECTION.content);
    expect(getMotions({ level })).toEqual([null, SLOW, FAST, null]);
    expect(getMotions(transformSelection(brickLevelType, level, selection, 'upDown'))).toEqual([
      null,
      FAST,
      SLOW,
      null,
    ]);
    expect(getMotions(addGridMargin(brickLevelType, level, selection))).toEqual([
      null,
      null,
      SLOW,
      FAST,
      null,
      null,
    ]);
    expect(
      transformSelection(brickLevelType, level, selection, 'clockwise').level.slidingRows,
    ).toBeUndefined();
  });

  it('keeps any level valid during a move, and is restored when the selection returns', () => {
    const property = fc.property(
      levelArbitrary,
      positionArbitrary,
      positionArbitrary,
      (sample, corner, target) => {
        const motions = Array.from({ length: sample.rows }, (_, row) => [SLOW, null, FAST][row % 3]);
        const level = brickLevelType.rowProperties.setValues(sample, motions);
        const selection = selectBox(getSelectableGrid(brickLevelType, level), { column: 0, row: 0 }, corner);
        fc.pre(selection !== undefined);
        const moved = applySelection(brickLevelType, level, moveSelection(selection, target));
        expect(isValidLevel(moved.level)).toBe(true);
        expect(applySelection(brickLevelType, moved.level, selection).level).toEqual(level);
      },
    );
    fc.assert(property, { ...EDIT_PROPERTY_OPTIONS, numRuns: 25 });
  });
});
