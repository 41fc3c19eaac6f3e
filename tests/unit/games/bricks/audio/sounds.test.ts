import { expect, it } from 'vitest';
import { getComboSemitones } from '../../../../../src/games/bricks/audio/sounds';
import { MINOR_PENTATONIC } from '../../../../../src/platform/audio/music-theory';

it('raises the chime along a pentatonic scale with the combo, up to a maximum', () => {
  expect([1, 2, 3, 4, 5, 6].map(getComboSemitones)).toEqual([...MINOR_PENTATONIC, 12]);
  const twoOctavesAndAFourth = 29;
  expect(Math.max(...Array.from({ length: 500 }, (_, combo) => getComboSemitones(combo)))).toBe(
    twoOctavesAndAFourth,
  );
});
