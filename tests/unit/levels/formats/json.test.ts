import fc from 'fast-check';
import { expect, it } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { writeJson } from '../../../../src/levels/formats/json';
import { MAX_SET_LEVELS } from '../../../../src/levels/level-set';
import {
  levelArbitrary,
  readFixture,
  isValidResult,
  createMutationArbitrary,
  formatDiagnostics,
  importContent,
  PROPERTY_OPTIONS,
} from '../../../support/level-samples';

const KILN = readFixture('kiln-v1.json');
const { set } = (await importContent(KILN)).value;

/** The fixture with fields of its first level, and of the file, replaced. */
function createEditedJson(fields, fileFields = {}) {
  const file = JSON.parse(KILN);
  Object.assign(file.levels[0], fields);
  return JSON.stringify({ ...file, ...fileFields });
}

it('reads version 1, and writes it back', () => {
  expect(set.name).toBe('Kiln');
  expect(set.levels[0]).toEqual({
    title: 'First firing',
    author: 'Ada Mason',
    ...{ rows: 3, columns: 5, offsetX: 72, offsetY: 96, gapX: 4, gapY: 4, brickWidth: 80, brickHeight: 40 },
    bricks: 'ddddde*#*e.fff.',
    capsules: '..M........+.X.',
    drifters: true,
    boss: false,
  });
  expect(JSON.parse(writeJson(brickLevelType, set))).toEqual(JSON.parse(KILN));
});

it.each([
  ['a byte-order mark and CRLF', `\ufeff${KILN.replaceAll('\n', '\r\n')}`],
  ['one line', createEditedJson({})],
  ['unknown fields', createEditedJson({ note: 'hard' }, { tool: 'mine' })],
  ['an author’s own level version', createEditedJson({ version: 3 })],
  ['an author’s own game field', createEditedJson({}, { game: 'Brickyard' })],
  ['spaces for empty cells', KILN.replace('.fff.', ' fff ')],
])('accepts %s', async (_, text) => {
  expect((await importContent(text)).value).toEqual({ levelType: brickLevelType, set, diagnostics: [] });
});

it('supplies defaults for optional fields', async () => {
  const text = createEditedJson(
    { title: undefined, author: null, capsules: undefined, drifters: undefined },
    { name: null },
  );
  const { value } = await importContent(text, 'Mine.json');
  expect(value.set.name).toBe('Mine');
  expect(value.set.levels[0]).toMatchObject({
    title: '',
    author: '',
    capsules: '.'.repeat(15),
    drifters: false,
  });
});

it.each([
  [{ bricks: ['ddddd', 'e*#*e', '.fff'] }, 'short-row 1'],
  [{ bricks: ['ddddd', 'e*#*e', 'Qfff.'] }, 'unknown-cell 1 Q'],
  [{ capsules: ['..M..', '.....', '.+.X.', '.....'] }, 'row-count 1'],
])('repairs and reports %j', async (fields, problem) => {
  const result = await importContent(createEditedJson(fields));
  expect(result.value.set).toEqual(set);
  expect(formatDiagnostics(result)).toEqual([problem]);
});

it.each([
  [{ gapX: '4' }, 'bad-level 1 gapX'],
  [{ brickWidth: 9000 }, 'bad-level 1 brickWidth'],
  [{ bricks: 'ddddd' }, 'bad-level 1 bricks'],
  [{ boss: 'yes' }, 'bad-level 1 boss'],
  [{ offsetX: 500 }, 'outside-field 1'],
])('skips a level with %j, and keeps the other', async (fields, problem) => {
  const result = await importContent(createEditedJson(fields));
  expect(result.value.set.levels).toEqual([set.levels[1]]);
  expect(formatDiagnostics(result)).toEqual([problem]);
});

it.each([
  ['newer', createEditedJson({}, { version: 3, levels: 'changed' })],
  ['cut-off', KILN.slice(0, 300)],
  ['bad-json', `// my levels\n${KILN}`],
  ['bad-json', createEditedJson({}, { levels: null })],
  ['not-levels', '{ "name": "a package" }'],
  ['not-levels', '[1, 2]'],
  ['backup', '{ "format": "brickyard-backup", "version": 1 }'],
  ['too-many-levels', createEditedJson({}, { levels: Array(MAX_SET_LEVELS + 1).fill(0) })],
])('rejects a file as %s', async (id, text) => {
  expect((await importContent(text)).error.id).toBe(id);
});

it('reports a version that is not a number', async () => {
  expect((await importContent(createEditedJson({}, { version: '1' }))).error).toEqual({
    id: 'bad-json',
    detail: 'version',
  });
});

it('round-trips any set exactly', () =>
  fc.assert(
    fc.asyncProperty(
      fc.fullUnicodeString(),
      fc.array(levelArbitrary, { minLength: 1, maxLength: 2 }),
      async (name, levels) => {
        expect((await importContent(writeJson(brickLevelType, { name, levels }))).value.set).toEqual({
          name,
          levels,
        });
      },
    ),
    PROPERTY_OPTIONS,
  ));

it('returns valid levels or an error for any mutation', () => {
  const field = fc.constantFrom(...Object.keys(set.levels[0]));
  const invalidFieldArbitrary = fc
    .tuple(field, fc.jsonValue())
    .map(([key, value]) => createEditedJson({ [key]: value }));
  return fc.assert(
    fc.asyncProperty(fc.oneof(createMutationArbitrary(KILN), invalidFieldArbitrary), async (text) =>
      isValidResult(await importContent(text)),
    ),
    { ...PROPERTY_OPTIONS, numRuns: 500 },
  );
});
