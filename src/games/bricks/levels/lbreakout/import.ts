import { ok } from '../../../../core/result';
import { createAlphabet, readCells, type TextRow } from '../../../../levels/formats/cells';
import {
  ImportReportBuilder,
  createFileError,
  type FileReadResult,
} from '../../../../levels/formats/import-report';
import {
  findLastNonBlankLine,
  LineCounter,
  matchFrom,
  readLine,
  readNonBlankLines,
  type Line,
} from '../../../../levels/formats/lines';
import { MAX_SET_LEVELS } from '../../../../levels/level-set';
import { BRICK_TYPES } from '../brick-types';
import { CAPSULE_TYPES } from '../capsule-types';
import type { BrickLevel } from '../level';
import { LBREAKOUT_GRID } from './grid';

const { rows: ROWS, columns: COLUMNS } = LBREAKOUT_GRID;

/** Matches an indented keyword and its colon at the start of a line. */
function createKeywordPattern(keywords: string, flag: 'g' | 'y'): RegExp {
  return new RegExp(`(?<![^\\r\\n])([^\\S\\r\\n]*)(?:${keywords})[ \\t]*:`, `i${flag}`);
}

const AT_LEVEL = createKeywordPattern('level', 'y');
const AT_BRICKS = createKeywordPattern('bricks', 'y');
const AT_BONUS = createKeywordPattern('bonus', 'y');
const NEXT_LEVEL = createKeywordPattern('level', 'g');
const NEXT_BRICKS = createKeywordPattern('bricks', 'g');
const NEXT_LEVEL_OR_BRICKS = createKeywordPattern('level|bricks', 'g');
const NEXT_KEYWORD = createKeywordPattern('level|bricks|bonus', 'g');
/** A non-blank line other than the Version line or DOS end-of-file mark that concatenated files contain. */
// eslint-disable-next-line no-control-regex
const STRAY_LINE = /(?<![^\r\n])[^\S\r\n]*(?!version[ \t]*:|\x1a)\S/gi;
/** The author and the title. */
const HEADER_LINE_COUNT = 2;

const BRICK_ALPHABET = createAlphabet(BRICK_TYPES.filter((brick) => !brick.lbreakoutSubstitute));
// LBreakout's symbols for grown bricks, which are imported as the plain colors.
for (const grownSymbol of 'FGHIJK') BRICK_ALPHABET.set(grownSymbol, grownSymbol.toLowerCase());
const CAPSULE_ALPHABET = createAlphabet(CAPSULE_TYPES.filter((capsule) => !capsule.lbreakoutSubstitute));

/** Reads a level set of LBreakout2 or LBreakoutHD. The format has no set name, so the caller supplies `name`. */
export function readLbreakout(text: string, name: string): FileReadResult<BrickLevel> {
  if (!matchFrom(NEXT_LEVEL, text, 0) || !matchFrom(NEXT_BRICKS, text, 0))
    return createFileError('not-levels');
  const report = new ImportReportBuilder<BrickLevel>();
  const lineCounter = new LineCounter(text);
  let start = findKeyword(NEXT_LEVEL_OR_BRICKS, text, 0);
  while (start < text.length) {
    if (report.levelCount === MAX_SET_LEVELS) return createFileError('too-many-levels');
    start = readLevel(text, start, lineCounter, report);
  }
  return ok(report.build(name));
}

/** Returns true if `text` is the start of an LBreakout set that ends before its first `Bricks:` line. */
export function isTruncatedHeader(text: string): boolean {
  // The Version, Level, author, title and Bricks lines, and one more to detect a longer text.
  const lines = readNonBlankLines(text, 0, text.length, HEADER_LINE_COUNT + 4).map((line) =>
    line.text.trim(),
  );
  if (/^version\s*:\s*[\d.]*$/i.test(lines[0])) lines.shift();
  if (/^level\s*:$/i.test(lines[0] ?? '')) return lines.length <= HEADER_LINE_COUNT + 2;
  return !lines.length || (lines.length === 1 && isKeywordPrefix(lines[0]));
}

function isKeywordPrefix(text: string): boolean {
  return ['level', 'version'].some((keyword) => keyword.startsWith(text.trim().toLowerCase()));
}

/** Returns the offset of the first line at or after `offset` that matches `pattern`, or `text.length`. */
function findKeyword(pattern: RegExp, text: string, offset: number): number {
  return matchFrom(pattern, text, offset)?.index ?? text.length;
}

/** Reads the level at offset `start` into `report`, and returns the offset of the next level. */
function readLevel(
  text: string,
  start: number,
  lineCounter: LineCounter,
  report: ImportReportBuilder<BrickLevel>,
): number {
  const skipLine = (offset: number): number => readLine(text, offset).nextOffset;
  const startLineNumber = lineCounter.getLineNumber(start);
  const hasHeader = Boolean(matchFrom(AT_LEVEL, text, start));
  const authorLine = readLine(text, skipLine(start));
  const titleLine = readLine(text, authorLine.nextOffset);
  // The standard position is tested first, since a title may itself match a keyword.
  const hasStandardHeader = hasHeader && Boolean(matchFrom(AT_BRICKS, text, titleLine.nextOffset));
  const bricksOffset = hasStandardHeader
    ? titleLine.nextOffset
    : findKeyword(NEXT_LEVEL_OR_BRICKS, text, hasHeader ? authorLine.offset : start);
  // A space is an empty cell, so only the keyword's own indentation is removed.
  const indent = matchFrom(AT_BRICKS, text, bricksOffset)?.[1];
  if (indent === undefined) {
    report.addError(bricksOffset === text.length ? 'cut-off' : 'bad-level', startLineNumber);
    return bricksOffset;
  }
  const createRow = (line: Line): TextRow => ({
    text: line.text.startsWith(indent) ? line.text.slice(indent.length) : line.text,
    lineNumber: lineCounter.getLineNumber(line.offset),
  });

  const bonusOffset = findKeyword(NEXT_KEYWORD, text, skipLine(bricksOffset));
  const hasBonus = Boolean(matchFrom(AT_BONUS, text, bonusOffset));
  const end = hasBonus ? findKeyword(NEXT_LEVEL_OR_BRICKS, text, skipLine(bonusOffset)) : bonusOffset;
  const capsuleLines = hasBonus ? readGridLines(text, skipLine(bonusOffset), end) : [];
  if (capsuleLines.length < ROWS) {
    report.addError(hasBonus || end === text.length ? 'cut-off' : 'bad-level', startLineNumber);
    return end;
  }

  if (!hasStandardHeader) report.addWarning('header', startLineNumber);
  const header = hasStandardHeader
    ? [authorLine, titleLine]
    : readHeaderLines(text, authorLine.offset, bricksOffset);
  const [title = '', author = ''] = header
    .map(createRow)
    .map((row) => report.sanitizeText(row.text.trimEnd(), row.lineNumber))
    .reverse();

  const brickLines = readGridLines(text, skipLine(bricksOffset), bonusOffset);
  if (brickLines.length !== ROWS) report.addWarning('row-count', lineCounter.getLineNumber(bricksOffset));
  const bricks = readCells(brickLines.map(createRow), BRICK_ALPHABET, LBREAKOUT_GRID, report);

  const lastLine = capsuleLines[ROWS - 1];
  const capsuleRows = capsuleLines.map(createRow);
  const lastRow = capsuleRows[ROWS - 1];
  if (isUnterminated(text, lastLine) && lastRow.text.length < COLUMNS) {
    report.addWarning('cut-off-row', lastRow.lineNumber);
    lastRow.text = lastRow.text.padEnd(COLUMNS);
  }
  const capsules = readCells(capsuleRows, CAPSULE_ALPHABET, LBREAKOUT_GRID, report);

  const stray = matchFrom(STRAY_LINE, text.slice(lastLine.nextOffset, end), 0);
  const strayLine = stray && readLine(text, lastLine.nextOffset + stray.index);
  const isNextTruncated = strayLine && isUnterminated(text, strayLine) && isKeywordPrefix(strayLine.text);
  if (strayLine && !isNextTruncated)
    report.addWarning('stray-text', lineCounter.getLineNumber(strayLine.offset));
  report.addLevel({ title, author, ...LBREAKOUT_GRID, bricks, capsules, drifters: false, boss: false });
  if (isNextTruncated) report.addError('cut-off', lineCounter.getLineNumber(strayLine.offset));
  return end;
}

/** Returns true if `line` ends `text` without a line break. */
function isUnterminated(text: string, line: Line): boolean {
  return line.offset + line.text.length === text.length;
}

/** Returns the last two non-blank lines. The title is nearest to the bricks, and more often present. */
function readHeaderLines(text: string, start: number, end: number): Line[] {
  const title = findLastNonBlankLine(text, start, end);
  const author = title && findLastNonBlankLine(text, start, title.offset);
  return [author, title].filter((line) => line !== undefined);
}

/**
 * Returns the rows of the grid from offset `start` to `end`, without reading far past ROWS. Blank lines are
 * spacing if the grid is complete without them, and otherwise rows of empty cells.
 */
function readGridLines(text: string, start: number, end: number): Line[] {
  const nonBlankLines = readNonBlankLines(text, start, end, ROWS + 1);
  if (nonBlankLines.length >= ROWS) return nonBlankLines;
  const lines: Line[] = [];
  let offset = start;
  while (offset < end && lines.length < ROWS) {
    lines.push(readLine(text, offset));
    offset = lines[lines.length - 1].nextOffset;
  }
  return [...lines, ...nonBlankLines.filter((line) => line.offset >= offset)];
}
