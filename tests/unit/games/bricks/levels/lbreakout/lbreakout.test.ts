import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  listLbreakoutChanges,
  writeLbreakout,
} from '../../../../../../src/games/bricks/levels/lbreakout/export';
import { LBREAKOUT_GRID } from '../../../../../../src/games/bricks/levels/lbreakout/grid';
import { readLbreakout } from '../../../../../../src/games/bricks/levels/lbreakout/import';
import { BLANK_LEVEL, countBreakable } from '../../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../../src/games/bricks/levels/level-type';
import {
  lbreakoutLevelArbitrary,
  levelArbitrary,
  readFixture,
  isValidResult,
  createMutationArbitrary,
  formatDiagnostics,
  importContent,
  PROPERTY_OPTIONS,
} from '../../../../../support/level-samples';

const GARDEN = readFixture('Garden');
const { levels } = readLbreakout(GARDEN, 'Garden').value.set;
const getRow = (cells, row) => cells.slice(row * LBREAKOUT_GRID.columns, (row + 1) * LBREAKOUT_GRID.columns);

/** Returns the fixture with `deleteCount` lines, from the 1-based `lineNumber`, replaced by `lines`. */
function replaceLines(lineNumber, deleteCount, ...lines) {
  return GARDEN.split('\n')
    .toSpliced(lineNumber - 1, deleteCount, ...lines)
    .join('\n');
}

describe('reading', () => {
  it('returns titles, authors, cells and a grid that spans the field', () => {
    expect(levels.map((level) => ({ ...level, breakableCount: countBreakable(level) }))).toMatchObject([
      { title: 'Garden gate', author: 'Ada Mason', breakableCount: 38 },
      { title: 'Печь & <kiln> 窯', author: '', breakableCount: 22 },
      { title: '', author: 'Ada Mason', breakableCount: 4 },
    ]);
    expect(levels[0]).toMatchObject({ rows: 18, columns: 14, brickWidth: 40, brickHeight: 27, gapX: 0 });
    expect(getRow(levels[1].bricks, 0)).toBe('#............@');
    expect(getRow(levels[1].capsules, 0)).toBe('<<............');
  });

  it.each([
    ['CRLF', GARDEN.replaceAll('\n', '\r\n')],
    ['CR', GARDEN.replaceAll('\n', '\r')],
    ['a doubled CR in CRLF', GARDEN.replaceAll('\n', '\r\r\n')],
    ['mixed line ends', GARDEN.replaceAll(':\n', ':\r\n')],
    ['a byte-order mark', `\ufeff${GARDEN}`],
    ['no Version line', replaceLines(1, 1)],
    ['a byte-order mark and no Version line', `\ufeff${replaceLines(1, 1)}`],
    ['a title line', `My best levels\n\n${GARDEN}`],
    ['a title line in brackets', `[Garden]\n${GARDEN}`],
    ['blank lines between levels', GARDEN.replaceAll('Level:', '\n \nLevel:')],
    ['blank lines round the grids', GARDEN.replace(/^Bonus:/gm, '\n$&\n').replace(/^Bricks:/gm, '$&\n')],
    ['blank lines at both ends', `\n\n${GARDEN}\n\n\n`],
    ['no last line end', GARDEN.trimEnd()],
    ['a DOS end-of-file mark', `${GARDEN}\x1a`],
    ['trailing spaces and tabs', GARDEN.replaceAll('\n', ' \t \n')],
    ['an indent', GARDEN.replace(/^(?=.)/gm, '    ')],
    ['no-break spaces', GARDEN.replace(/^(?=.)/gm, '\xa0').replaceAll('..', '\xa0.')],
    ['upper-case keywords', GARDEN.replace(/^\w+:/gm, (word) => word.toUpperCase())],
    ['lower-case keywords', GARDEN.replace(/^\w+:/gm, (word) => word.toLowerCase())],
    ['text after a keyword', GARDEN.replaceAll('Level:', 'Level: next')],
    ['a space before the colon', GARDEN.replaceAll(':', ' :')],
    ['rows too long', GARDEN.replace(/^\S{14}$/gm, '$&..')],
    ['spaces for empty cells', GARDEN.replace(/^\S{14}$/gm, (row) => row.replaceAll('.', ' '))],
    ['the symbols of grown bricks', GARDEN.replace('ff......ff', 'FF......Ff')],
    ['two files joined', replaceLines(43, 0, '\ufeffVersion: 2.0')],
  ])('accepts %s without a diagnostic', async (_, text) => {
    expect((await importContent(text)).value).toEqual({
      levelType: brickLevelType,
      set: { name: 'Sample', levels },
      diagnostics: [],
    });
  });

  it.each([
    ['cells past the 14th', replaceLines(6, 1, '..............dd'), ['long-row 1:6']],
    ['a short row', replaceLines(8, 1, '..dddddddddd'), ['short-row 1:8']],
    ['a blank row', replaceLines(7, 1, ''), ['short-row 1:7']],
    ['an unknown brick', replaceLines(6, 1, '...Q..........'), ['unknown-cell 1:6 Q']],
    ['an emoji for a cell', replaceLines(6, 1, '🧱.............'), ['unknown-cell 1:6 🧱']],
    ['a capsule that only we have', replaceLines(25, 1, 'M.............'), ['unknown-cell 1:25 M']],
    ['a missing row of bricks', replaceLines(23, 1), ['row-count 1:5']],
    ['a row of bricks too many', replaceLines(23, 0, '..............'), ['row-count 1:5']],
    ['a remark between levels', replaceLines(43, 0, '# harder from here'), ['stray-text 1:43']],
    ['a blank line in a header', replaceLines(3, 0, ''), ['header 1:2']],
  ])('repairs and reports %s', async (_, text, problems) => {
    const result = await importContent(text);
    expect(result.value.set.levels).toEqual(levels);
    expect(formatDiagnostics(result)).toEqual(problems);
  });

  it('reads a one-line header as the title, with a warning', async () => {
    const result = await importContent(replaceLines(44, 1));
    expect(result.value.set.levels).toEqual(levels);
    expect(formatDiagnostics(result)).toEqual(['header 2:43']);
  });

  it('keeps a level whose Level line is misspelt', async () => {
    const result = await importContent(replaceLines(43, 1, 'Levle:'));
    expect(result.value.set.levels[1].bricks).toBe(levels[1].bricks);
    expect(formatDiagnostics(result)).toEqual(['stray-text 1:43', 'header 2:46']);
  });

  it('reports a letter that is not UTF-8, and a title that is too long', async () => {
    const latin = await importContent(
      Buffer.from(replaceLines(4, 1, 'Café').split('Level:', 2).join('Level:'), 'latin1'),
    );
    expect(latin.value.set.levels[0].title).toBe('Caf\ufffd');
    expect(formatDiagnostics(latin)).toEqual(['unreadable-letter 1:4']);
    const long = await importContent(replaceLines(4, 1, `a${'🔥'.repeat(50)}`));
    expect(long.value.set.levels[0].title).toBe(`a${'🔥'.repeat(39)}`);
    expect(formatDiagnostics(long)).toEqual(['long-text 1:4']);
  });

  it.each([
    ['cut off in its header', replaceLines(86, 99), [0, 1], 'cut-off 3:84'],
    ['cut off in its bricks', replaceLines(95, 99), [0, 1], 'cut-off 3:84'],
    ['cut off before its last row', replaceLines(124, 1), [0, 1], 'cut-off 3:84'],
    ['cut off in the middle of the file', replaceLines(70, 14), [0, 2], 'cut-off 2:43'],
    ['without its Bonus line', replaceLines(65, 1), [0, 2], 'bad-level 2:43'],
    ['without its Bricks line', replaceLines(5, 1), [1, 2], 'bad-level 1:2'],
  ])('skips a level %s, and keeps the others', async (_, text, expectedIndices, problem) => {
    const result = await importContent(text);
    expect(result.value.set.levels).toEqual(expectedIndices.map((index) => levels[index]));
    expect(formatDiagnostics(result)).toEqual([problem]);
    expect(result.value.diagnostics[0].isSkipped).toBe(true);
  });

  it('returns valid levels or an error for any mutation', () =>
    fc.assert(
      fc.asyncProperty(createMutationArbitrary(GARDEN), async (text) =>
        isValidResult(await importContent(text)),
      ),
      { ...PROPERTY_OPTIONS, numRuns: 500 },
    ));
});

describe('writing', () => {
  const roundTrip = (...levels) => readLbreakout(writeLbreakout({ name: '', levels }), '').value;
  const listChanges = (...levels) => listLbreakoutChanges({ name: '', levels });

  it('round-trips the fixture', () => {
    expect(writeLbreakout({ name: '', levels })).toBe(GARDEN.replace('1.02', '1.00'));
  });

  it('changes a level exactly when listLbreakoutChanges reports a change', () => {
    fc.assert(
      fc.property(fc.oneof(lbreakoutLevelArbitrary, levelArbitrary), (level) => {
        const { set, diagnostics } = roundTrip(levels[0], level, level);
        expect(set.levels).toHaveLength(3);
        expect(diagnostics).toEqual([]);
        if (listChanges(level).length) expect(set.levels[1]).not.toEqual(level);
        else expect(set.levels[1]).toEqual(level);
      }),
      PROPERTY_OPTIONS,
    );
  });

  it('centers a small grid at its offsetY, and lists each change with its levels', async () => {
    const nativeLevels = (await importContent(readFixture('kiln-v1.json'))).value.set.levels;
    const [written] = roundTrip(nativeLevels[0]).set.levels;
    expect(getRow(written.bricks, 4)).toBe('....ddddd.....');
    expect(getRow(written.capsules, 4)).toBe('......b.......');
    expect(getRow(written.capsules, 6)).toBe('.....+........');
    expect(listChanges(...nativeLevels, { ...levels[0], title: 'two\nlines' })).toEqual([
      { id: 'layout', levels: [1, 2] },
      { id: 'capsules', levels: [1] },
      { id: 'enemies', levels: [1] },
      { id: 'text', levels: [3] },
    ]);
  });

  it('drops empty columns of a wide grid before it crops bricks', () => {
    const createWideLevel = (bricks) => ({
      ...BLANK_LEVEL,
      rows: 1,
      columns: 20,
      bricks,
      capsules: '.'.repeat(20),
    });
    const fitting = createWideLevel('de..........fg......');
    expect(roundTrip(fitting).set.levels[0].bricks).toContain('de..........fg');
    expect(listChanges(fitting, createWideLevel('d'.repeat(20)))).toContainEqual({
      id: 'cropped',
      levels: [2],
    });
  });
});
