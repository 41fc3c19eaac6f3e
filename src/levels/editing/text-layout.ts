// Converts text to rows of pixels.
import { GLYPH_ALIASES, PIXEL_FONTS, type FontSize, type PixelFont } from './pixel-fonts';
import type { GridSize } from './tile-grid';

export const SET_PIXEL = '#';
const UNSET_PIXEL = '.';
const LETTER_GAP = 1;
const LINE_GAP = 1;

/** Rows of pixels, all of one length. */
type Bitmap = readonly string[];

export interface TextLayout {
  /** Centered lines. Empty if no character has a glyph. It may be taller than `maxSize`. */
  readonly bitmap: Bitmap;
  /** The distinct characters that have no glyph and were omitted. */
  readonly missingCharacters: readonly string[];
  /** The words that are wider than `maxSize`, and were split across lines. */
  readonly splitWordTexts: readonly string[];
}

/** A letter whose diacritic the font lacks gets the glyph of its base letter. */
function findGlyph(font: PixelFont, character: string): Bitmap | undefined {
  const [base] = character.normalize('NFD');
  return (font[character] ?? font[GLYPH_ALIASES[base] ?? base])?.split(' ');
}

function getLineWidth(glyphs: readonly Bitmap[]): number {
  return glyphs.reduce((width, glyph) => width + glyph[0].length + LETTER_GAP, -LETTER_GAP);
}

/** Splits `word` into the fewest parts of nearly equal length that each fit in `maxWidth`, or into single glyphs. */
function splitWord(word: Bitmap[], maxWidth: number): Bitmap[][] {
  for (let partCount = 1; ; partCount++) {
    const getBoundary = (index: number): number => Math.ceil((index * word.length) / partCount);
    const parts = Array.from({ length: partCount }, (_, index) =>
      word.slice(getBoundary(index), getBoundary(index + 1)),
    );
    if (partCount === word.length || parts.every((part) => getLineWidth(part) <= maxWidth)) return parts;
  }
}

function wrapLines(wordBitmaps: Bitmap[][], maxWidth: number): Bitmap[][] {
  const lines: Bitmap[][] = [];
  for (const word of wordBitmaps) {
    const space = word[0].map(() => UNSET_PIXEL);
    const joined = lines.length ? [...lines[lines.length - 1], space, ...word] : undefined;
    if (joined && getLineWidth(joined) <= maxWidth) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines;
}

function drawLines(lines: Bitmap[][]): Bitmap {
  const width = Math.max(...lines.map(getLineWidth));
  return lines.flatMap((glyphs, lineIndex) => {
    const indent = UNSET_PIXEL.repeat((width - getLineWidth(glyphs)) / 2);
    const rows = glyphs[0].map(
      (_, row) => indent + glyphs.map((glyph) => glyph[row]).join(UNSET_PIXEL.repeat(LETTER_GAP)),
    );
    return [...Array<string>(lineIndex && LINE_GAP).fill(''), ...rows].map((row) =>
      row.padEnd(width, UNSET_PIXEL),
    );
  });
}

/**
 * Lays out `text` in capitals. Lines wrap at `preferredWidth` or the widest word, and at the width of `maxSize` if
 * the result would otherwise be too tall.
 */
export function layOutText(
  text: string,
  fontSize: FontSize,
  preferredWidth: number,
  maxSize: GridSize,
): TextLayout {
  const font = PIXEL_FONTS[fontSize];
  const missingCharacters = new Set<string>();
  const splitWordTexts: string[] = [];
  const getGlyphs = (character: string): Bitmap[] =>
    [...character.toUpperCase()].flatMap((capital) => {
      const glyph = findGlyph(font, capital);
      if (!glyph) missingCharacters.add(character);
      return glyph ? [glyph] : [];
    });
  const wordBitmaps = text
    .normalize('NFKC')
    .split(/\s+/)
    .flatMap((word) => {
      const glyphs = [...word].flatMap(getGlyphs);
      const parts = glyphs.length ? splitWord(glyphs, maxSize.columns) : [];
      if (parts.length > 1) splitWordTexts.push(word);
      return parts;
    });
  const narrow = drawLines(
    wrapLines(wordBitmaps, Math.max(preferredWidth, ...wordBitmaps.map(getLineWidth))),
  );
  const bitmap = narrow.length > maxSize.rows ? drawLines(wrapLines(wordBitmaps, maxSize.columns)) : narrow;
  return { bitmap, missingCharacters: [...missingCharacters], splitWordTexts };
}
