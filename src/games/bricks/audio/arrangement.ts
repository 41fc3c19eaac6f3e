import { buildAccompaniment } from '../../../platform/audio/music-theory';
import type { Instrument } from '../../../platform/audio/note-sequence';
import type { MusicTrack } from '../../types';
import type { MessageId } from '../messages';

export type Tune = MusicTrack<MessageId>;

/** The notes a to e of each chord: the bass root and fifth, then a triad. All suit the sounds' key, A minor. */
const CHORDS = {
  Am: 'A2 E3 A3 C4 E4',
  C: 'C3 G2 G3 C4 E4',
  Dm: 'D2 A2 A3 D4 F4',
  E: 'E2 B2 G#3 B3 E4',
  Em: 'E2 B2 G3 B3 E4',
  F: 'F2 C3 A3 C4 F4',
  G: 'G2 D3 G3 B3 D4',
};

/** In place of a pattern: the section's melody, the melody delayed by `ECHO_DELAY_STEPS`, or silence. */
export const MELODY = 'melody';
export const ECHO = 'echo';
export const TACET = '';
const ECHO_DELAY_STEPS = 3;

export interface Arrangement {
  id: MessageId;
  stepSeconds: number;
  /** By letter. `progression` has one chord per bar. */
  sections: Record<string, [progression: string, melody: string]>;
  /** Each item is a section letter and an index into the patterns of `parts`, such as `A0 A1 B2`. */
  form: string;
  /** A pattern is one bar, or several that alternate, separated by `|`. The letters a to e are chord notes. */
  parts: [instrument: Instrument, ...patterns: string[]][];
}

function getSectionNotation([progression, melody]: Arrangement['sections'][string], pattern: string): string {
  const steps = melody.split(/[\s|]+/);
  if (pattern === MELODY) return melody;
  if (pattern === TACET) return '. '.repeat(steps.length);
  if (pattern === ECHO) return '. '.repeat(ECHO_DELAY_STEPS) + steps.slice(0, -ECHO_DELAY_STEPS).join(' ');
  const bars = pattern.split('|');
  return progression
    .split(' ')
    .map((chord, barIndex) => buildAccompaniment(CHORDS, chord, bars[barIndex % bars.length]))
    .join('|');
}

/** Expands `form` into one track for each part. */
export function arrangeTune({ id, stepSeconds, sections, form, parts }: Arrangement): Tune {
  return {
    id,
    stepSeconds,
    tracks: parts.map(([instrument, ...patterns]) => [
      instrument,
      form.replace(/(\w)(\d)/g, (_, letter, index) => getSectionNotation(sections[letter], patterns[index])),
    ]),
  };
}
