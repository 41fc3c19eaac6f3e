import { expect, it } from 'vitest';
import {
  buildAccompaniment,
  getScaleSemitones,
  MAJOR_PENTATONIC,
  MINOR_PENTATONIC,
} from '../../../../src/platform/audio/music-theory';

const OCTAVE = 12;

it.each([
  { scale: MINOR_PENTATONIC, degree: 0, expected: 0 },
  { scale: MINOR_PENTATONIC, degree: 4, expected: 10 },
  { scale: MINOR_PENTATONIC, degree: 5, expected: OCTAVE },
  { scale: MINOR_PENTATONIC, degree: 8, expected: OCTAVE + 7 },
  { scale: MINOR_PENTATONIC, degree: 10, expected: 2 * OCTAVE },
  { scale: MAJOR_PENTATONIC, degree: 7, expected: OCTAVE + 4 },
])('maps degree $degree of $scale to $expected semitones', ({ scale, degree, expected }) => {
  expect(getScaleSemitones(scale, degree)).toBe(expected);
});

it('expands the pattern for each chord, and does not substitute the b of a flat', () => {
  expect(buildAccompaniment({ Bb: 'Bb D F', Gm: 'G Bb D' }, 'Bb Gm', 'a2 - b3 c4')).toBe(
    'Bb2 - D3 F4 G2 - Bb3 D4',
  );
});
