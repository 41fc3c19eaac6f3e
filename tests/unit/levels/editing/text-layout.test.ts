import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { layOutText } from '../../../../src/levels/editing/text-layout';
import { EDIT_PROPERTY_OPTIONS } from '../../../support/tile-map-arbitrary';

const MAX_SIZE = { columns: 28, rows: 40 };
const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const CYRILLIC = 'АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ';

const countPixels = (rows) => rows.join('').replaceAll('.', '').length;

describe.each([
  ['small', 5],
  ['large', 7],
])('the %s font', (fontSize, height) => {
  const getBitmap = (text, preferredWidth = 1) => layOutText(text, fontSize, preferredWidth, MAX_SIZE).bitmap;

  it.each([LATIN, CYRILLIC])('has a distinct glyph for each of %s', (alphabet) => {
    const bitmaps = [...alphabet].map((character) => getBitmap(character));
    expect(new Set(bitmaps.map((bitmap) => bitmap.length))).toEqual(new Set([height]));
    expect(new Set(bitmaps.map(String)).size).toBe(alphabet.length);
  });

  it('draws every pixel of any text in a rectangle within the maximum width', () => {
    const textArbitrary = fc.stringOf(fc.constantFrom(...`${LATIN}${CYRILLIC}!?    `), {
      maxLength: 30,
      size: 'max',
    });
    const property = fc.property(textArbitrary, fc.integer({ min: 1, max: 28 }), (text, preferredWidth) => {
      const bitmap = getBitmap(text, preferredWidth);
      expect(countPixels(bitmap)).toBe(countPixels([...text].flatMap((character) => getBitmap(character))));
      expect(bitmap.filter(({ length }) => length !== bitmap[0].length || length > MAX_SIZE.columns)).toEqual(
        [],
      );
    });
    fc.assert(property, EDIT_PROPERTY_OPTIONS);
  });

  it('draws lower case, accented and full-width letters as their capitals', () => {
    expect(getBitmap('éＡñß')).toEqual(getBitmap('EANSS'));
    expect(getBitmap('й')).toEqual(getBitmap('Й'));
  });
});

it('omits and lists the characters that have no glyph', () => {
  expect(layOutText('海i🐟海', 'small', 5, MAX_SIZE)).toEqual({
    bitmap: ['###', '.#.', '.#.', '.#.', '###'],
    missingCharacters: ['海', '🐟'],
    splitWordTexts: [],
  });
});

it('wraps words at the preferred width, unless that is too tall', () => {
  const getRowCount = (preferredWidth, maxSize) =>
    layOutText('GO UP', 'small', preferredWidth, maxSize).bitmap.length;
  expect(getRowCount(20, MAX_SIZE)).toBe(5);
  expect(getRowCount(10, MAX_SIZE)).toBe(11);
  expect(getRowCount(10, { columns: 28, rows: 10 })).toBe(5);
});

it('splits a word that is too wide into even lines, and reports it', () => {
  const { bitmap, splitWordTexts } = layOutText('Starfish', 'small', 28, MAX_SIZE);
  expect(splitWordTexts).toEqual(['Starfish']);
  expect(bitmap).toEqual(layOutText('STAR FISH', 'small', 1, MAX_SIZE).bitmap);
});
