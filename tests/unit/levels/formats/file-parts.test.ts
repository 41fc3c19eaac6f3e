import { expect, it } from 'vitest';
import { BLANK_LEVEL } from '../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { writeInParts } from '../../../../src/levels/formats/file-parts';
import { writeJson } from '../../../../src/levels/formats/json';
import { LARGEST_GRID } from '../../../support/largest-grid';
import { importContent } from '../../../support/level-samples';

const serializeSet = (set) => writeJson(brickLevelType, set);
const cells = '.'.repeat(LARGEST_GRID.columns * LARGEST_GRID.rows);
const LARGEST_LEVEL = { ...BLANK_LEVEL, ...LARGEST_GRID, bricks: cells, capsules: cells };

it('writes a small set as one file under its own name', () => {
  const set = { name: 'Garden', levels: [BLANK_LEVEL] };
  expect(writeInParts(set, serializeSet)).toEqual([{ name: 'Garden', text: writeJson(brickLevelType, set) }]);
});

it('writes a set that is too large to import as parts that import whole and in order', async () => {
  const levels = Array.from({ length: 7001 }, (_, index) => ({ ...LARGEST_LEVEL, title: String(index) }));
  const parts = writeInParts({ name: 'n'.repeat(80), levels }, serializeSet);
  const results = await Promise.all(parts.map(({ name, text }) => importContent(text, name)));
  const sets = results.map(({ value }) => value.set);
  expect(sets.map(({ name }) => name.slice(-3))).toEqual(['n 1', 'n 2']);
  expect(sets.flatMap((set) => set.levels.map(({ title }) => title))).toEqual(
    levels.map(({ title }) => title),
  );
});
