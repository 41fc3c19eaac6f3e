import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BRICK_TYPES } from '../../../../../src/games/bricks/levels/brick-types';
import { CAPSULE_TYPES } from '../../../../../src/games/bricks/levels/capsule-types';
import { BUILT_IN_LEVELS } from '../../../../../src/games/bricks/levels/content/built-in-levels';
import {
  adjustGridParameter,
  createEmptyLevel,
  fitGridToField,
  isGridAtBounds,
} from '../../../../../src/games/bricks/levels/grid-layout';
import { scaleLevel } from '../../../../../src/games/bricks/levels/grid-scaling';
import {
  BLANK_LEVEL,
  BRICK_AREA_HEIGHT,
  FIELD_WIDTH,
  getGridHeight,
  getGridWidth,
  isValidLevel,
  GRID_LIMITS,
} from '../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { resizeGrid } from '../../../../../src/levels/editing/grid-edits';
import { createHistory, pushHistory, redo, undo } from '../../../../../src/levels/editing/history';
import { beginStroke, extendStroke, TOOLS } from '../../../../../src/levels/editing/strokes';
import { EMPTY_CELL } from '../../../../../src/levels/level';
import { createLevel, editGrid, flipLevel, getRows } from '../../../../support/brick-grid';

const assertProperty = (property) => fc.assert(property, { seed: 3, numRuns: 80 });
const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
const createSymbolArbitrary = (table) => fc.constantFrom(EMPTY_CELL, ...table.map(({ symbol }) => symbol));

const resizeLevel = (level, size) => editGrid(level, (grid) => resizeGrid(grid, size));

/** Each element of `path` is `[column, row]`. */
function drawStroke(level, brush, ...path) {
  const [first, ...rest] = path.map(([column, row]) => ({ column, row }));
  const completeBrush = { tool: 'brush', layerId: 'bricks', symbol: 'd', mirrorAxes: [], ...brush };
  return editGrid(
    level,
    (grid) => rest.reduce(extendStroke, beginStroke(grid, brickLevelType.layers, completeBrush, first)).after,
  );
}

const gridParameters = Object.keys(GRID_LIMITS);
const sizeArbitrary = fc.record({
  columns: createIntegerArbitrary(...GRID_LIMITS.columns),
  rows: createIntegerArbitrary(...GRID_LIMITS.rows),
});
const strokeArbitrary = fc
  .tuple(
    fc.oneof(
      fc.record({ layerId: fc.constant('bricks'), symbol: createSymbolArbitrary(BRICK_TYPES) }),
      fc.record({ layerId: fc.constant('capsules'), symbol: createSymbolArbitrary(CAPSULE_TYPES) }),
    ),
    fc.constantFrom(...TOOLS),
    fc.subarray(['leftRight', 'upDown']),
    fc.array(fc.tuple(createIntegerArbitrary(-5, 32), createIntegerArbitrary(-5, 44)), {
      minLength: 1,
      maxLength: 3,
    }),
  )
  .map(
    ([paint, tool, mirrors, path]) =>
      (level) =>
        drawStroke(level, { ...paint, tool, mirrorAxes: mirrors }, ...path),
  );
/** Up to 60 adjustments of one parameter, so that its limits are reached. */
const repeatedAdjustmentArbitrary = fc
  .tuple(fc.constantFrom(...gridParameters), fc.constantFrom(1, -1), createIntegerArbitrary(1, 60))
  .map(
    ([parameter, delta, repeatCount]) =>
      (level) =>
        Array.from({ length: repeatCount }).reduce(
          (current) => adjustGridParameter(current, parameter, delta) ?? current,
          level,
        ),
  );
const editsArbitrary = fc.array(
  fc.oneof(
    strokeArbitrary,
    repeatedAdjustmentArbitrary,
    repeatedAdjustmentArbitrary,
    fc.constantFrom(
      fitGridToField,
      (level) => flipLevel(level, 'leftRight'),
      (level) => flipLevel(level, 'upDown'),
    ),
    sizeArbitrary.map((size) => (level) => fitGridToField(resizeLevel(level, size))),
    sizeArbitrary.map((size) => (level) => fitGridToField(scaleLevel(level, size))),
  ),
  { maxLength: 10 },
);
const initialLevelArbitrary = fc.constantFrom(BLANK_LEVEL, ...BUILT_IN_LEVELS);
const levelArbitrary = fc
  .tuple(initialLevelArbitrary, editsArbitrary)
  .map(([start, edits]) => edits.reduce((level, edit) => edit(level), start));

describe('any series of edits', () => {
  it('leaves a valid level at every step', () =>
    assertProperty(
      fc.property(initialLevelArbitrary, editsArbitrary, (level, edits) => {
        for (const edit of edits) expect(isValidLevel((level = edit(level)))).toBe(true);
      }),
    ));

  it('is undone to the start, and redone to the end', () =>
    assertProperty(
      fc.property(initialLevelArbitrary, editsArbitrary, (start, edits) => {
        const edited = edits.reduce(
          (history, edit) => pushHistory(history, edit(history.present)),
          createHistory(start),
        );
        const undone = edits.reduce((history) => undo(history), edited);
        expect(undone.present).toEqual(start);
        expect(edits.reduce((history) => redo(history), undone).present).toEqual(edited.present);
      }),
    ));
});

describe('adjustGridParameter', () => {
  it('succeeds exactly when the result is within GRID_LIMITS and the brick area', () =>
    assertProperty(
      fc.property(levelArbitrary, (level) => {
        for (const parameter of gridParameters) {
          for (const delta of [1, -1]) {
            const grid = { ...level, [parameter]: level[parameter] + delta };
            const isAllowed =
              grid[parameter] >= GRID_LIMITS[parameter][0] &&
              grid[parameter] <= GRID_LIMITS[parameter][1] &&
              grid.offsetX + getGridWidth(grid) <= FIELD_WIDTH &&
              grid.offsetY + getGridHeight(grid) <= BRICK_AREA_HEIGHT;
            expect(adjustGridParameter(level, parameter, delta)?.[parameter]).toBe(
              isAllowed ? grid[parameter] : undefined,
            );
          }
        }
      }),
    ));

  it('keeps the remaining cells at their positions', () => {
    const level = { ...createLevel('de', 'fg'), capsules: '+..M' };
    expect(getRows(adjustGridParameter(level, 'columns', 1))).toEqual(['de.', 'fg.']);
    expect(getRows(adjustGridParameter(level, 'columns', 1), 'capsules')).toEqual(['+..', '.M.']);
    expect(getRows(adjustGridParameter(level, 'rows', 1))).toEqual(['de', 'fg', '..']);
    expect(getRows(adjustGridParameter(level, 'columns', -1))).toEqual(['d', 'f']);
    expect(adjustGridParameter(level, 'rows', -1)).toEqual({
      ...level,
      rows: 1,
      bricks: 'de',
      capsules: '+.',
    });
  });
});

describe('fitGridToField', () => {
  it('centers any grid, keeps its cells, leaves room for a row and a column, and is idempotent', () =>
    assertProperty(
      fc.property(
        levelArbitrary,
        sizeArbitrary,
        createIntegerArbitrary(...GRID_LIMITS.gapX),
        createIntegerArbitrary(...GRID_LIMITS.gapY),
        (start, size, gapX, gapY) => {
          const level = { ...resizeLevel(start, size), gapX, gapY };
          const fitted = fitGridToField(level);
          expect(isValidLevel(fitted)).toBe(true);
          expect(fitted.bricks + fitted.capsules).toBe(level.bricks + level.capsules);
          expect(Math.abs(FIELD_WIDTH - getGridWidth(fitted) - 2 * fitted.offsetX)).toBeLessThanOrEqual(1);
          expect(isGridAtBounds(fitted, 'columns') || isGridAtBounds(fitted, 'rows')).toBe(false);
          expect(fitGridToField(fitted)).toEqual(fitted);
        },
      ),
    ));

  it('is needed at the bounds of the brick area, but not at GRID_LIMITS', () => {
    expect(isGridAtBounds(BUILT_IN_LEVELS[0], 'columns')).toBe(true);
    expect(
      isGridAtBounds(
        createEmptyLevel({ columns: GRID_LIMITS.columns[1], rows: GRID_LIMITS.rows[1] }),
        'columns',
      ),
    ).toBe(false);
  });
});

it('attaches the capsule layer to the brick layer', () => {
  const eraseBrush = { symbol: EMPTY_CELL };
  expect(drawStroke({ ...createLevel('e'), capsules: '+' }, eraseBrush, [0, 0])).toMatchObject({
    bricks: '.',
    capsules: '.',
  });
  const fillBrush = { tool: 'fill', layerId: 'capsules', symbol: 'M' };
  expect(drawStroke(createLevel('ee.e'), fillBrush, [0, 0]).capsules).toBe('MM..');
});
