import { expect, it } from 'vitest';
import { setAlpha, mixColors } from '../../../../src/platform/graphics/palette';

it.each([
  ['#000000', '#ffffff', 0.5, '#808080'],
  ['#ff8000', '#0080ff', 0.25, '#bf8040'],
  ['#000102', '#ffffff', 0, '#000102'],
  ['#ffffff', '#000102', 1, '#000102'],
])('mixes %s and %s by %f into %s', (from, to, fraction, expected) => {
  expect(mixColors(from, to, fraction)).toBe(expected);
});

it('appends the opacity as two hexadecimal digits', () => {
  expect([0, 0.02, 1].map((opacity) => setAlpha('#102030', opacity))).toEqual([
    '#10203000',
    '#10203005',
    '#102030ff',
  ]);
});
