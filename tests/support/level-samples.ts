import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { BRICK_TYPES } from '../../src/games/bricks/levels/brick-types';
import { CAPSULE_TYPES } from '../../src/games/bricks/levels/capsule-types';
import { LBREAKOUT_GRID } from '../../src/games/bricks/levels/lbreakout/grid';
import { BRICK_AREA_HEIGHT, FIELD_WIDTH, isValidLevel } from '../../src/games/bricks/levels/level';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { readLevelFile } from '../../src/levels/formats/level-file';

export const PROPERTY_OPTIONS = { seed: 1986, numRuns: 100 };

export const getFixturePath = (name) => `tests/compatibility/fixtures/${name}`;
export const readFixture = (name) => readFileSync(getFixturePath(name), 'utf8');

/** Reads a file that must give exactly one result, and returns that. */
export async function importContent(content, name = 'Sample', levelTypes = [brickLevelType]) {
  const results = await readLevelFile(levelTypes, new File([content], name));
  if (results.length !== 1)
    throw new Error(`Expected 1 result for "${name}", but received ${results.length}`);
  return results[0];
}

/** Returns the diagnostics of `result` as `id level:line detail`. */
export function formatDiagnostics(result) {
  return result.value.diagnostics.map(({ id, level, line, detail }) =>
    [id, [level, line].filter(Boolean).join(':'), detail].filter(Boolean).join(' '),
  );
}

function createLayerArbitrary(table, { rows, columns }) {
  const symbol = fc.constantFrom('.', ...table.map((row) => row.symbol));
  return fc.stringOf(symbol, { minLength: rows * columns, maxLength: rows * columns });
}

const textArbitrary = fc.oneof(
  fc.fullUnicodeString({ maxLength: 40 }),
  fc.constantFrom(
    '',
    'Level:',
    'Bricks:',
    'Bonus: two',
    'Version: 2',
    '\u2028level:\u2028bricks:',
    'a\r\nb ',
  ),
);

const gridArbitrary = fc
  .record({
    rows: fc.integer({ min: 1, max: 40 }),
    columns: fc.integer({ min: 1, max: 28 }),
    offsetX: fc.nat(60),
    offsetY: fc.nat(100),
    gapX: fc.nat(3),
    gapY: fc.nat(3),
  })
  .map((grid) => ({
    ...grid,
    brickWidth: Math.min(140, Math.floor((FIELD_WIDTH - grid.offsetX) / grid.columns) - grid.gapX),
    brickHeight: Math.min(80, Math.floor((BRICK_AREA_HEIGHT - grid.offsetY) / grid.rows) - grid.gapY),
  }));

function createLevelArbitrary(grid, isIncluded, flagArbitrary) {
  return fc
    .record({
      title: textArbitrary,
      author: textArbitrary,
      bricks: createLayerArbitrary(BRICK_TYPES.filter(isIncluded), grid),
      capsules: createLayerArbitrary(CAPSULE_TYPES.filter(isIncluded), grid),
      drifters: flagArbitrary,
      boss: flagArbitrary.map((hasBoss) => hasBoss && 'kiln'),
    })
    .map((rest) => ({ ...grid, ...rest }));
}

export const levelArbitrary = gridArbitrary.chain((grid) =>
  createLevelArbitrary(grid, () => true, fc.boolean()),
);
/** For properties whose cost grows with the cell count. */
export const smallLevelArbitrary = createLevelArbitrary(
  { ...LBREAKOUT_GRID, rows: 4, columns: 6 },
  () => true,
  fc.boolean(),
);
export const lbreakoutLevelArbitrary = createLevelArbitrary(
  LBREAKOUT_GRID,
  (row) => !row.lbreakoutSubstitute,
  fc.constant(false),
);

/** Generates `text` with up to four deletions, replacements or insertions. */
export function createMutationArbitrary(text) {
  const insert = fc.oneof(fc.string(), fc.constantFrom('', '\n', '\r', 'Level:\n', '\nBricks:\n', '-1', '"'));
  const edit = fc.tuple(fc.nat(text.length), fc.oneof(fc.nat(2), fc.nat(text.length)), insert);
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (current, [offset, deleteCount, insertion]) =>
          current.slice(0, offset) + insertion + current.slice(offset + deleteCount),
        text,
      ),
    );
}

/** Returns true if `result` is an error with an id, or has only valid levels and at least one level or diagnostic. */
export function isValidResult(result) {
  if (!result.ok) return typeof result.error.id === 'string';
  const { set, diagnostics } = result.value;
  return set.levels.every(isValidLevel) && set.levels.length + diagnostics.length > 0;
}
