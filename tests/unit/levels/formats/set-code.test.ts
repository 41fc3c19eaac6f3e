import fc from 'fast-check';
import { expect, it } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { encodeCode, findFirstCode } from '../../../../src/levels/formats/code';
import { MAX_SET_CODES } from '../../../../src/levels/formats/code-text';
import { writeJson } from '../../../../src/levels/formats/json';
import { readLevelText } from '../../../../src/levels/formats/level-file';
import {
  decodeSetCode,
  encodeSetCode,
  MAX_SET_CODE_LEVELS,
  SET_CODE_FORMAT,
} from '../../../../src/levels/formats/set-code';
import { MAX_DESCRIPTION_LENGTH } from '../../../../src/levels/level-set';
import { hasCommunitySets, loadCommunitySets } from '../../../support/community-sets';
import {
  formatDiagnostics,
  importContent,
  levelArbitrary,
  PROPERTY_OPTIONS,
  readFixture,
} from '../../../support/level-samples';
import { createMaze, mazeLevelType } from '../../../support/maze-level-type';
import { SET_CODE_V1 as CODE, SET_CODE_V1_METADATA } from '../../../support/set-code-sample';

const LEVEL_TYPES = [brickLevelType, mazeLevelType];
const KILN = { ...(await importContent(readFixture('kiln-v1.json'))).value.set, ...SET_CODE_V1_METADATA };
const MAZE_COLUMNS = [['a'], [''], [3], ['#.G'], [{ column: 1, row: 0 }]];

const readSetCode = (text) => decodeSetCode(LEVEL_TYPES, findFirstCode(SET_CODE_FORMAT.prefix, text));
const readPayload = async (payload) => readSetCode(await encodeCode(SET_CODE_FORMAT, payload));
const wrapLines = (code) => code.replace(/.{30}/g, '$&\n> ');

it('reads version 1', async () => {
  expect((await readSetCode(CODE)).value).toEqual({ levelType: brickLevelType, set: KILN });
});

it('round-trips any set exactly, as a code and as JSON', () => {
  const setArbitrary = fc.record(
    {
      name: fc.fullUnicodeString({ maxLength: 40 }),
      levels: fc.array(levelArbitrary, { minLength: 1, maxLength: 3 }),
      author: fc.fullUnicodeString({ maxLength: 40 }),
      description: fc.fullUnicodeString({ maxLength: 150 }),
      originId: fc.hexaString({ minLength: 1, maxLength: 12 }),
      edition: fc.maxSafeNat(),
      levelIds: fc.array(fc.string()),
    },
    { requiredKeys: ['name', 'levels'] },
  );
  return fc.assert(
    fc.asyncProperty(setArbitrary, async (set) => {
      const code = await encodeSetCode(brickLevelType, set);
      expect(code).toMatch(/^BYS1[a-zA-Z\d]+YQ$/);
      expect((await readSetCode(code)).value.set).toEqual(set);
      expect((await importContent(writeJson(brickLevelType, set))).value.set).toEqual(set);
    }),
    { ...PROPERTY_OPTIONS, numRuns: 25 },
  );
});

it('holds any level type, and migrates its earlier versions', async () => {
  const set = { name: 'Mazes', levels: [createMaze('a'), createMaze('b', { start: { column: 2, row: 0 } })] };
  expect((await readSetCode(await encodeSetCode(mazeLevelType, set))).value).toEqual({
    levelType: mazeLevelType,
    set,
  });
  const { value } = await readPayload(['maze', 1, 1, [['a'], [''], [3], ['#.G'], [1]], 'Old']);
  expect(value.set.levels).toEqual([createMaze('a')]);
});

it.each([
  ['a link in chat', `[12:03] Ann: "https://example.org/play/#/set/${CODE}". 100% fun 🙂`],
  ['a quoted mail', wrapLines(CODE)],
  ['a link with escaped breaks', `#/set/${CODE.replace(/.{40}/g, '$&%0A%20')}`],
  ['a message that has it twice', `${CODE}\n[Play](https://example.org/#/set/${CODE})`],
])('finds a code in %s', async (_, text) => {
  expect((await importContent(text)).value).toEqual({
    levelType: brickLevelType,
    set: KILN,
    diagnostics: [],
  });
});

it('reads each set code of a text as a set, and its level codes as one more', async () => {
  const otherCode = await encodeSetCode(brickLevelType, { ...KILN, name: 'Other' });
  const text = [wrapLines(CODE), readFixture('code-v1.txt'), otherCode, CODE.slice(0, 50)].join('\n');
  const results = await readLevelText(LEVEL_TYPES, text, 'Chat');
  expect(results.map(({ value, error }) => value?.set.name ?? error.id)).toEqual([
    'Kiln',
    'Other',
    'code-cut-off',
    'Chat',
  ]);
});

it('names the damage of a code', async () => {
  for (const [text, id] of [
    [CODE.slice(5), 'code-start-missing'],
    [CODE.toLowerCase(), 'code-case-changed'],
    [CODE.toUpperCase(), 'code-case-changed'],
    [CODE.replace('BYS1', 'BYS2'), 'code-newer'],
  ])
    expect([(await readSetCode(text)).error, (await importContent(text)).error.id]).toEqual([id, id]);
  for (let length = 0; length < CODE.length; length += 7)
    expect((await readSetCode(CODE.slice(0, length))).error).toBe('code-cut-off');
});

it('never reads another set from a code with a changed character', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(CODE.length - 1),
      fc.stringMatching(/^[a-zA-Z\d]{0,2}$/),
      async (index, replacement) => {
        const result = await readSetCode(CODE.slice(0, index) + replacement + CODE.slice(index + 1));
        if (result.ok) expect(result.value.set).toEqual(KILN);
        else expect(result.error).toMatch(/^code-/);
      },
    ),
    PROPERTY_OPTIONS,
  ));

it.each([
  ['an unknown level type', ['golf', 1, 1, MAZE_COLUMNS, ''], 'code-newer'],
  ['a later level version', ['maze', 3, 1, MAZE_COLUMNS, ''], 'code-newer'],
  ['no levels', ['maze', 2, 0, MAZE_COLUMNS, ''], 'code-mistyped'],
  ['too many levels', ['maze', 2, MAX_SET_CODE_LEVELS + 1, MAZE_COLUMNS, ''], 'code-mistyped'],
  ['a short column', ['maze', 2, 3, [['a', 'b'], ...MAZE_COLUMNS.slice(1)], ''], 'code-mistyped'],
  ['an invalid level', ['maze', 2, 1, [[7], ...MAZE_COLUMNS.slice(1)], ''], 'code-mistyped'],
  [
    'too many bytes',
    ['maze', 2, 1, MAZE_COLUMNS, '', 'x'.repeat(SET_CODE_FORMAT.maxDecodedBytes)],
    'code-mistyped',
  ],
  ['an invalid origin id', ['maze', 2, 1, MAZE_COLUMNS, '', null, null, '../'], 'code-mistyped'],
  ['no array', { length: 5 }, 'code-mistyped'],
])('rejects a payload with %s', async (_, payload, error) => {
  expect((await readPayload(payload)).error).toBe(error);
});

it('writes no code that it would not read', async () => {
  const createMazes = (length, fields = {}) => ({
    name: '',
    levels: Array(length).fill(createMaze('a', fields)),
  });
  const noise = fc.sample(fc.integer(), { seed: 1, numRuns: 5000, unbiased: true }).join('');
  const largest = await readSetCode(await encodeSetCode(mazeLevelType, createMazes(MAX_SET_CODE_LEVELS)));
  expect(largest.value.set.levels).toHaveLength(MAX_SET_CODE_LEVELS);
  for (const set of [
    createMazes(0),
    createMazes(MAX_SET_CODE_LEVELS + 1),
    createMazes(1, { title: noise }),
    createMazes(1, { title: 'x'.repeat(SET_CODE_FORMAT.maxDecodedBytes) }),
  ])
    expect(await encodeSetCode(mazeLevelType, set)).toBeUndefined();
});

it('rejects a text with over MAX_SET_CODES codes', async () => {
  const codes = Array.from({ length: MAX_SET_CODES + 1 }, (_, index) => `BYS1${index}YQ`);
  expect((await importContent(codes.join('\n'))).error.id).toBe('too-many-set-codes');
});

it('warns of each invalid metadata field in JSON', async () => {
  const file = {
    ...JSON.parse(writeJson(brickLevelType, KILN)),
    author: null,
    originId: 'My set',
    edition: -1,
  };
  expect(formatDiagnostics(await importContent(JSON.stringify(file)))).toEqual([
    'bad-set-field originId',
    'bad-set-field edition',
  ]);
});

it('ignores invalid metadata in JSON, and the origin of a set with a skipped level', async () => {
  const file = JSON.parse(writeJson(brickLevelType, KILN));
  const readChanged = async (changes) =>
    (await importContent(JSON.stringify({ ...file, ...changes }))).value.set;
  expect(
    await readChanged({
      author: 5,
      description: 'x'.repeat(999),
      originId: '../',
      edition: -1,
      levelIds: [0],
    }),
  ).toEqual({
    name: 'Kiln',
    description: 'x'.repeat(MAX_DESCRIPTION_LENGTH),
    levels: KILN.levels,
  });
  const { name, author, description } = KILN;
  expect(await readChanged({ levels: [file.levels[0], {}] })).toEqual({
    name,
    author,
    description,
    levels: [KILN.levels[0]],
  });
});

it.skipIf(!hasCommunitySets)(
  'holds 15 community levels in about 2,000 characters, and nine in ten in 3,000',
  async () => {
    const sets = loadCommunitySets().map((set) => ({ ...set, levels: set.levels.slice(0, 15) }));
    const codes = await Promise.all(sets.map((set) => encodeSetCode(brickLevelType, set)));
    const lengths = codes.map(({ length }) => length).sort((a, b) => a - b);
    expect(lengths[Math.floor(lengths.length / 2)]).toBeLessThanOrEqual(2000);
    expect(lengths[Math.floor(lengths.length * 0.9)]).toBeLessThanOrEqual(3000);
  },
);
