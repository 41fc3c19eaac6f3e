import { describe, expect, it } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { findLevelCodes, readLevelCode, encodeLevelCode } from '../../../../src/levels/formats/level-code';
import { readFixture, formatDiagnostics, importContent } from '../../../support/level-samples';

const CODE = readFixture('code-v1.txt').trim();
const KILN = readFixture('kiln-v1.json').trim();
const FENCED = readFixture('fenced.json');
const { levels } = (await importContent(KILN)).value.set;
const OTHER_CODE = await encodeLevelCode(brickLevelType, { level: levels[0] });

const getPrefixes = (text, minLength = 1) =>
  Array.from({ length: text.length - minLength }, (_, index) => text.slice(0, minLength + index));
const getErrorId = async (text) => (await importContent(text)).error?.id;

describe('a file truncated at any offset', () => {
  it.each([
    ['indented', KILN],
    ['single-line', JSON.stringify(JSON.parse(KILN))],
  ])('is reported as cut off in %s JSON', async (_, json) => {
    for (const prefix of getPrefixes(json)) {
      expect(await getErrorId(prefix), prefix).toBe('cut-off');
      expect(await getErrorId(`${prefix}\r\n`), prefix).toBe('cut-off');
      expect(await getErrorId(`Here:\n\`\`\`json\n${prefix}`), prefix).toBe('cut-off');
    }
  });

  it('is reported as cut off inside a closed code fence', async () => {
    for (const prefix of getPrefixes(KILN, 40)) {
      expect(await getErrorId(`\`\`\`\n${prefix}\n\`\`\`\nEnjoy!`), prefix).toBe('cut-off');
    }
  });

  it('is reported as cut off in LBreakout format, unless it ends between levels', async () => {
    const garden = readFixture('Garden');
    for (const prefix of getPrefixes(garden)) {
      if (/^\n?(Level:|$)/.test(garden.slice(prefix.length)) && prefix.includes('Bonus:')) continue;
      const result = await importContent(prefix);
      const ids = result.ok ? result.value.diagnostics.map(({ id }) => id) : [result.error.id];
      expect(ids, prefix).toEqual([expect.stringMatching(/^cut-off/)]);
    }
  });

  it('is reported as cut off in a list of codes', async () => {
    for (const prefix of getPrefixes(CODE)) {
      expect(await getErrorId(prefix), prefix).toBe('code-cut-off');
      expect(formatDiagnostics(await importContent(`${OTHER_CODE}\n${prefix}`)), prefix).toEqual([
        'code-cut-off 2:2',
      ]);
    }
  });

  it('is reported as a backup once its format name identifies it', async () => {
    const backup = JSON.stringify({ format: 'brickyard-backup', version: 1, records: [['slot/0', {}]] });
    for (const prefix of getPrefixes(backup)) {
      expect(await getErrorId(prefix), prefix).toBe(prefix.includes('brickyard-b') ? 'backup' : 'cut-off');
    }
  });
});

it.each([
  ['a closing brace', KILN.replace('}', '')],
  ['a quote', KILN.replace('Kiln"', 'Kiln')],
  ['a quote on a single line', JSON.stringify(JSON.parse(KILN)).replace('Kiln"', 'Kiln')],
])('reports complete JSON that lacks %s as corrupt, not as cut off', async (_, text) => {
  expect(await getErrorId(text)).toBe('bad-json');
});

it('reports a set without levels', async () => {
  expect(await getErrorId('{"format":"brickyard-levels","version":1,"levels":[]}')).toBe('no-levels');
});

describe('a code without a valid prefix', () => {
  async function expectCodeError(text, expectedError) {
    expect(await getErrorId(text), text).toBe(expectedError);
    expect((await readLevelCode(brickLevelType, text)).error, text).toBe(expectedError);
    // Import passes a single pasted code on to the link page.
    for (const { code } of findLevelCodes(brickLevelType, text))
      expect((await readLevelCode(brickLevelType, code)).error, text).toBe(expectedError);
  }

  it('is reported when any number of leading characters is missing', async () => {
    for (let start = 1; start <= CODE.length - 2; start++) {
      await expectCodeError(CODE.slice(start), 'code-start-missing');
    }
    await expectCodeError(`Try "${CODE.slice(9).replace(/.{40}/g, '$&\n> ')}"!`, 'code-start-missing');
  });

  it.each([
    ['lower case', CODE.toLowerCase()],
    ['upper case', CODE.toUpperCase()],
    ['sentence case', `B${CODE.slice(1).toLowerCase()}`],
    ['a lower-case link', `see https://example.org/#/level/${CODE.toLowerCase()}.`],
    ['lower case and wrapped', CODE.toLowerCase().replace(/.{10}/g, '$&\n')],
  ])('is reported in %s', (_, text) => expectCodeError(text, 'code-case-changed'));

  it('is reported with its line among valid codes', async () => {
    const result = await importContent([CODE.toLowerCase(), OTHER_CODE, CODE.slice(5), CODE].join('\n'));
    expect(result.value.set.levels).toEqual(levels);
    expect(formatDiagnostics(result)).toEqual(['code-case-changed 1:1', 'code-start-missing 3:3']);
  });

  it.each(['A byline by l1, very quick', 'aGVsbG8+abcdefghijkmnopqrsYQ==', 'Plan B'])(
    'is not found in %j',
    async (text) => expect(await getErrorId(text)).toBe('not-levels'),
  );
});

describe('JSON in a code fence', () => {
  const json = FENCED.replace(/```\w*/g, '').trim();

  it.each([
    ['alone', FENCED],
    ['with CRLF', FENCED.replaceAll('\n', '\r\n')],
    ['in chat text', `Sure! Here is {your} "set":\n\n${FENCED}\nHave fun :}`],
    ['after LBreakout keywords', `Level: Row\nBricks: five\n${FENCED}`],
    ['after another fence', `\`\`\`json\n{"a": 1}\n\`\`\`\n${FENCED}`],
    ['on one line', `try \`\`\`${JSON.stringify(JSON.parse(json))}\`\`\` now`],
    ['with tildes', `~~~\n${json}\n~~~`],
    ['without its closing fence', `\`\`\`JSON\n${json}`],
  ])('is imported %s', async (_, text) => {
    expect((await importContent(text)).value).toMatchObject({
      set: { name: 'Fenced', levels: [{ title: 'Row', bricks: 'ddddd' }] },
      diagnostics: [],
    });
  });

  it('keeps backticks and brackets in a title', async () => {
    const result = await importContent(FENCED.replace('Row', '}``` \\"]'));
    expect(result.value.set.levels[0].title).toBe('}``` "]');
  });

  it('imports the levels of every fence', async () => {
    const result = await importContent(`${FENCED}and\n\`\`\`json\n${KILN}\n\`\`\``);
    expect(result.value.set.levels.slice(1)).toEqual(levels);
  });
});
