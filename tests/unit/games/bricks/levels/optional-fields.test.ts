// The fields that version 2 added to a brick level, through every format and every edit that rebuilds a level.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BOSS_IDS } from '../../../../../src/games/bricks/levels/boss-ids';
import { isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { THEME_IDS } from '../../../../../src/games/bricks/levels/theme-ids';
import { deleteLine, flipLevel, insertLine } from '../../../../../src/levels/editing/level-edits';
import { addGridMargin, pasteContent } from '../../../../../src/levels/editing/selection-edits';
import { createGridFromRows } from '../../../../../src/levels/editing/tile-grid';
import { writeJson } from '../../../../../src/levels/formats/json';
import { encodeSetCode } from '../../../../../src/levels/formats/set-code';
import { isSameLevel } from '../../../../../src/levels/level';
import { hashLevel } from '../../../../../src/levels/level-hash';
import { importContent, PROPERTY_OPTIONS, smallLevelArbitrary } from '../../../../support/level-samples';

const OPTIONS = { ...PROPERTY_OPTIONS, numRuns: 25 };

const fieldsArbitrary = fc.record(
  {
    boss: fc.constantFrom(false, ...BOSS_IDS),
    theme: fc.constantFrom(...THEME_IDS),
    allowsPull: fc.boolean(),
    slidingRows: fc
      .subarray([0, 1, 2, 3], { minLength: 1 })
      .map((rows) => rows.map((row) => ({ row, range: 10 + row, speed: row % 2 ? 40 : -40 }))),
  },
  { requiredKeys: [] },
);
const levelArbitrary = fc
  .tuple(smallLevelArbitrary, fieldsArbitrary)
  .map(([level, fields]) => ({ ...level, ...fields }));

const pickFields = ({ boss, theme, allowsPull, slidingRows }) => ({ boss, theme, allowsPull, slidingRows });

/** Asserts that `edited` has the fields of `level`, with each sliding row moved by `rowOffset`. */
function expectFields(edited, level, rowOffset = 0) {
  const slidingRows = level.slidingRows?.map((motion) => ({ ...motion, row: motion.row + rowOffset }));
  expect(isValidLevel(edited)).toBe(true);
  expect(pickFields(edited)).toEqual(pickFields({ ...level, slidingRows }));
}

it('keeps them, and the hash of each level, in a set code and in JSON', () =>
  fc.assert(
    fc.asyncProperty(fc.array(levelArbitrary, { minLength: 1, maxLength: 3 }), async (levels) => {
      const set = { name: 'Sea', levels };
      for (const text of [await encodeSetCode(brickLevelType, set), writeJson(brickLevelType, set)]) {
        const received = (await importContent(text)).value.set.levels;
        expect(received).toEqual(levels);
        expect(received.map(hashLevel)).toEqual(levels.map(hashLevel));
      }
    }),
    OPTIONS,
  ));

it('keeps them through flips and row edits', () => {
  const property = fc.property(levelArbitrary, fc.constantFrom('leftRight', 'upDown'), (level, axis) => {
    const flipped = flipLevel(brickLevelType, level, axis);
    expect(isValidLevel(flipped)).toBe(true);
    expect(isSameLevel(flipLevel(brickLevelType, flipped, axis), level)).toBe(true);
    const inserted = insertLine(brickLevelType, level, 'rows', 0);
    expectFields(inserted, level, 1);
    expectFields(deleteLine(brickLevelType, inserted, 'rows', 0), level);
    expectFields(insertLine(brickLevelType, level, 'columns', 0), level);
  });
  fc.assert(property, OPTIONS);
});

it('keeps them when a paste or a margin grows the grid', () => {
  const content = createGridFromRows(brickLevelType.layers, 'bricks', Array(6).fill('LRUD'));
  const property = fc.property(levelArbitrary, (level) => {
    const pasted = pasteContent(brickLevelType, level, content);
    // The grid grows from 4 rows to 8, so 2 are added at the top.
    expectFields(pasted.level, level, 2);
    expectFields(addGridMargin(brickLevelType, pasted.level, pasted.selection).level, level, 3);
  });
  fc.assert(property, OPTIONS);
});
