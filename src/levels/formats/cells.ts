import { EMPTY_CELL } from '../level';
import type { ImportReportBuilder } from './import-report';

/** One row of a grid, as written in a file. */
export interface TextRow {
  text: string;
  /** 1-based. Absent if the format has no lines. */
  lineNumber?: number;
}

/** Maps a character in a file to a symbol in a level. */
type Alphabet = Map<string, string>;
type Size = { readonly rows: number; readonly columns: number };

export function createAlphabet(table: readonly { symbol: string }[]): Alphabet {
  const alphabet = new Map(table.map(({ symbol }) => [symbol, symbol]));
  // Text copied from a web page has no-break spaces.
  for (const blank of [EMPTY_CELL, ' ', '\xa0']) alphabet.set(blank, EMPTY_CELL);
  return alphabet;
}

/** Returns a layer of `size`. Missing and unknown cells become EMPTY_CELL. */
export function readCells(
  rows: TextRow[],
  alphabet: Alphabet,
  size: Size,
  report: ImportReportBuilder,
): string {
  const cells = rows.slice(0, size.rows).map((row) => readRow(row, alphabet, size.columns, report));
  return cells.join('').padEnd(size.rows * size.columns, EMPTY_CELL);
}

export function splitRows(cells: string, { rows, columns }: Size): string[] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

function readRow(
  { text, lineNumber }: TextRow,
  alphabet: Alphabet,
  columns: number,
  report: ImportReportBuilder,
): string {
  let cells = '';
  let unknownCharacter = '';
  let codeUnitCount = 0;
  for (const character of text) {
    if (cells.length === columns) break;
    const symbol = alphabet.get(character);
    if (!symbol) unknownCharacter ||= character;
    cells += symbol ?? EMPTY_CELL;
    codeUnitCount += character.length;
  }
  if (unknownCharacter) report.addWarning('unknown-cell', lineNumber, unknownCharacter);
  if (cells.length < columns) report.addWarning('short-row', lineNumber);
  if (/[^.\s]/.test(text.slice(codeUnitCount))) report.addWarning('long-row', lineNumber);
  return cells.padEnd(columns, EMPTY_CELL);
}
