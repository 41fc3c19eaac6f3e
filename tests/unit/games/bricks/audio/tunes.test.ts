import { describe, expect, it } from 'vitest';
import { arrangeTune, ECHO, MELODY, TACET } from '../../../../../src/games/bricks/audio/arrangement';
import { getMessages } from '../../../../../src/games/bricks/messages';
import { THEME_TABLE } from '../../../../../src/games/bricks/view/themes/theme-table';
import {
  getStepCount,
  INSTRUMENTS,
  parseNotes,
  parseSteps,
} from '../../../../../src/platform/audio/note-sequence';
import { getDurationSeconds } from '../../../../../src/platform/audio/synth';

const TUNES = Object.values(THEME_TABLE).map(({ tune }) => tune);

it('arrangeTune expands each section of the form with the pattern of its index', () => {
  const { tracks } = arrangeTune({
    id: 'nightShift',
    stepSeconds: 1,
    sections: { A: ['Am G', 'A4 - | B4 D5'] },
    form: 'A0 A1',
    parts: [
      [INSTRUMENTS.lead, MELODY, ECHO],
      [INSTRUMENTS.bass, TACET, 'a b | a -'],
    ],
  });
  expect(tracks.map((track) => parseSteps(track).join(' '))).toEqual([
    'A4 - B4 D5 . . . A4',
    '. . . . A2 E3 G2 -',
  ]);
});

it('each theme has its own tune, with a title', () => {
  const titles = TUNES.map(({ id }) => getMessages()[id]);
  expect(new Set(titles.filter(Boolean)).size).toBe(TUNES.length);
});

describe.each(TUNES)('the tune $id', (tune) => {
  const stepCount = getStepCount(tune);

  // The upper limit bounds the buffer to 12.8 MB.
  it('lasts from 90 to 100 s', () => {
    expect(getDurationSeconds(tune)).toBeGreaterThanOrEqual(90);
    expect(getDurationSeconds(tune)).toBeLessThan(100);
  });

  it('has tracks of equal length, none of which sustains a rest', () => {
    for (const steps of tune.tracks.map(parseSteps)) {
      expect(steps).toHaveLength(stepCount);
      expect(`. ${steps.join(' ')}`).not.toContain('. -');
    }
  });

  it('has a bass, a melody and drums', () => {
    const pitchSets = tune.tracks
      .filter(([{ wave, slide }]) => wave !== 'noise' && !slide)
      .map((track) => [...new Set(parseNotes(track, stepCount).map(({ frequencyHz }) => frequencyHz))]);
    expect(pitchSets.some((pitches) => pitches.length > 4 && Math.max(...pitches) < 200)).toBe(true);
    expect(pitchSets.some((pitches) => pitches.length > 9 && Math.min(...pitches) > 250)).toBe(true);
    expect(tune.tracks.some(([{ wave }]) => wave === 'noise')).toBe(true);
  });
});
