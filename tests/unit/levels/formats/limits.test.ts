import { expect, it, vi } from 'vitest';
import { MAX_WARNINGS_PER_ID } from '../../../../src/levels/formats/import-report';
import { MAX_JSON_DEPTH, MAX_JSON_NODES } from '../../../../src/levels/formats/json-scan';
import { MAX_CORRUPT_CODES } from '../../../../src/levels/formats/code-text';
import { MAX_SET_LEVELS } from '../../../../src/levels/level-set';
import { readFixture, formatDiagnostics, importContent } from '../../../support/level-samples';

const GARDEN = readFixture('Garden');
const GARDEN_LEVEL_COUNT = 3;
const KILN = readFixture('kiln-v1.json');
const addJsonField = (value) => KILN.replace('{', `{"extra":${value},`);
const createNestedArrays = (depth) => '['.repeat(depth) + ']'.repeat(depth);

it('reads past 20 million blank lines, and counts them', async () => {
  const result = await importContent(`${GARDEN}${'\n'.repeat(20_000_000)}remark\n`);
  expect(result.value.set.levels).toHaveLength(GARDEN_LEVEL_COUNT);
  expect(formatDiagnostics(result)).toEqual(['stray-text 3:20000125']);
});

it('accepts JSON at the nesting limit', async () => {
  expect((await importContent(addJsonField(createNestedArrays(MAX_JSON_DEPTH - 1)))).ok).toBe(true);
});

it.each([
  ['too-complex', 'nesting', createNestedArrays(MAX_JSON_DEPTH)],
  ['too-complex', 'objects', `[[${'{},'.repeat(MAX_JSON_NODES)}0]]`],
  ['too-many-levels', 'elements', `[${'{},'.repeat(MAX_SET_LEVELS)}0]`],
])('returns %s for excess %s without parsing', async (id, _, value) => {
  const parse = vi.spyOn(JSON, 'parse');
  const result = await importContent(addJsonField(value));
  const callCount = parse.mock.calls.length;
  parse.mockRestore();
  expect(result.error.id).toEqual(id);
  expect(callCount).toBe(0);
});

it('stops after MAX_CORRUPT_CODES corrupt codes', async () => {
  const createText = (count) =>
    Array.from({ length: count }, (_, index) => `BYL1a${index}YQ\n`).join('') + readFixture('code-v1.txt');
  expect((await importContent(createText(MAX_CORRUPT_CODES))).value.set.levels).toHaveLength(1);
  expect((await importContent(createText(MAX_CORRUPT_CODES + 1))).error.id).toBe('too-many-bad-codes');
});

it('lists MAX_WARNINGS_PER_ID warnings, counts the rest, and still lists other problems', async () => {
  const [copyCount, rowsPerLevel] = [10, 36];
  const levelCount = copyCount * GARDEN_LEVEL_COUNT;
  const longRows = GARDEN.replace(/^\S{14}$/gm, '$&d').repeat(copyCount);
  const { diagnostics } = (await importContent(`${longRows}remark\nLevel:\n`)).value;
  expect(diagnostics.slice(MAX_WARNINGS_PER_ID - 1)).toMatchObject([
    { id: 'long-row', omittedCount: levelCount * rowsPerLevel - MAX_WARNINGS_PER_ID },
    { id: 'stray-text' },
    { id: 'cut-off', level: levelCount + 1 },
  ]);
});
