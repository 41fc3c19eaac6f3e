import fc from 'fast-check';
import { expect, it } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { encodeBase57Deflate, decodeBase57Deflate } from '../../../../src/levels/formats/base57';
import { LEVEL_CODE_LIMITS, readLevelCode, encodeLevelCode } from '../../../../src/levels/formats/level-code';
import {
  levelArbitrary,
  readFixture,
  createMutationArbitrary,
  formatDiagnostics,
  importContent,
  PROPERTY_OPTIONS,
} from '../../../support/level-samples';

const CODE = readFixture('code-v1.txt').trim();
const { levels } = (await importContent(readFixture('kiln-v1.json'))).value.set;
const SHARED_LEVEL = { level: levels[1], scoreToBeat: 12500 };
const getCodeError = async (text) => (await readLevelCode(brickLevelType, text)).error;

it('reads version 1', async () => {
  expect((await readLevelCode(brickLevelType, CODE)).value).toEqual(SHARED_LEVEL);
});

it('round-trips any level and score exactly, in letters and digits', () =>
  fc.assert(
    fc.asyncProperty(
      levelArbitrary,
      fc.option(fc.maxSafeNat(), { nil: undefined }),
      async (level, scoreToBeat) => {
        const code = await encodeLevelCode(brickLevelType, { level, scoreToBeat });
        expect(code).toMatch(/^[a-z\d]+$/i);
        expect((await readLevelCode(brickLevelType, code)).value).toEqual({ level, scoreToBeat });
      },
    ),
    PROPERTY_OPTIONS,
  ));

it.each([
  ['a link', `https://example.org/play/#/level/${CODE}`],
  ['chat', `[12:03] Ann: try this!! "${CODE}". Very quick, 100% fun 🙂`],
  ['Japanese chat', `これ${CODE}やってみて`],
  ['adjacent words', `try${CODE}now`],
  ['lines', CODE.replace(/.{20}/g, '$&\r\n')],
  ['lines of one letter', [...CODE].join('\n')],
  ['a quoted, hyphenated mail', `> ${CODE.replace(/.{30}/g, '$&-\n> ')}`],
  ['invisible breaks', CODE.replace(/.{25}/g, '$&\u200b\u00ad')],
  ['a link with escaped breaks', `#/level/${CODE.replace(/.{40}/g, '$&%0A%20')}`],
  ['a message that has it twice', `${CODE}\n[Play](https://example.org/#/level/${CODE})`],
])('finds a code in %s', async (_, text) => {
  expect((await readLevelCode(brickLevelType, text)).value).toEqual(SHARED_LEVEL);
  expect((await importContent(text)).value).toMatchObject({
    set: { levels: [SHARED_LEVEL.level] },
    diagnostics: [],
  });
});

it('reports code-cut-off for a code truncated at any offset', async () => {
  for (let length = 0; length < CODE.length; length++) {
    expect(await getCodeError(CODE.slice(0, length))).toBe('code-cut-off');
  }
  expect((await importContent(`${CODE.slice(0, 60)}… have fun, and beat my score`)).error.id).toBe(
    'code-cut-off',
  );
});

it('reports code-mistyped for a wrong, missing or extra character', async () => {
  for (let index = 4; index < CODE.length; index++) {
    const wrongCharacter = CODE[index] === 'a' ? 'b' : 'a';
    expect(await getCodeError(CODE.slice(0, index) + wrongCharacter + CODE.slice(index + 1))).toBe(
      'code-mistyped',
    );
    if (index >= CODE.length - 2) continue;
    expect(await getCodeError(CODE.slice(0, index) + CODE.slice(index + 1))).toBe('code-mistyped');
    expect(await getCodeError(CODE.slice(0, index) + wrongCharacter + CODE.slice(index))).toBe(
      'code-mistyped',
    );
  }
  expect(await getCodeError(CODE.toLowerCase())).toBe('code-case-changed');
});

it('reports code-newer for a later version', async () => {
  expect(await getCodeError(CODE.replace('BYL1', 'BYL3'))).toBe('code-newer');
});

it('rejects a well-formed code whose payload is not a level', async () => {
  for (const text of ['null', '["a title"]', 'words']) {
    expect(await getCodeError(`BYL1${await encodeBase57Deflate(text)}YQ`)).toBe('code-mistyped');
  }
});

it('limits the decoded size to maxDecodedBytes', async () => {
  const { maxDecodedBytes } = LEVEL_CODE_LIMITS;
  const roundTrip = async (text) => decodeBase57Deflate(await encodeBase57Deflate(text), LEVEL_CODE_LIMITS);
  expect(await roundTrip('x'.repeat(maxDecodedBytes))).toHaveLength(maxDecodedBytes);
  expect(await roundTrip('x'.repeat(maxDecodedBytes + 1))).toBeUndefined();
});

it('reads a text of many codes as a set, and reports the line of an invalid one', async () => {
  const result = await importContent(
    `Mine:\n${await encodeLevelCode(brickLevelType, { level: levels[0] })}\n\n${CODE.slice(0, 50)}\n${CODE}`,
  );
  expect(result.value.set.levels).toEqual(levels);
  expect(formatDiagnostics(result)).toEqual(['code-cut-off 2:4']);
});

it('returns the same level or an error for any mutation', () =>
  fc.assert(
    fc.asyncProperty(createMutationArbitrary(CODE), async (text) => {
      const result = await readLevelCode(brickLevelType, text);
      if (result.ok) expect(result.value).toEqual(SHARED_LEVEL);
      else expect(result.error).toMatch(/^code-/);
    }),
    { ...PROPERTY_OPTIONS, numRuns: 300 },
  ));
