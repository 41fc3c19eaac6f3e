import { buildAccompaniment } from '../../../platform/audio/music-theory';
import { createSequence, INSTRUMENTS } from '../../../platform/audio/note-sequence';
import type { MusicTrack } from '../../types';
import type { ModeId } from '../rules/tuning';
import type { MessageId } from '../messages';
import type { State } from '../rules/state';

/** One chord per bar: 16 bars of 8 steps. */
const CHORD_PROGRESSION = 'Dm Dm Bb C Dm Dm Gm A Bb C Dm F Gm Bb A A';

/** Root, third and fifth. Accompaniment patterns supply the octave. */
const TRIADS = {
  Dm: 'D F A',
  Bb: 'Bb D F',
  C: 'C E G',
  Gm: 'G Bb D',
  A: 'A C# E',
  F: 'F A C',
};

const buildChordPart = (pattern: string): string => buildAccompaniment(TRIADS, CHORD_PROGRESSION, pattern);

const MELODY = `
  D5 - - A4 - D5 E5 F5 | - - E5 D5 A4 - - . | Bb4 - - F5 - - D5 - | E5 - - C5 - G4 - . |
  D5 - - A4 - D5 E5 F5 | - - G5 A5 - - F5 - | G5 - - D5 - Bb4 D5 - | C#5 - - E5 - - . . |
  F5 - D5 F5 Bb5 - A5 - | G5 - E5 G5 C6 - Bb5 - | A5 - - F5 - D5 F5 G5 | A5 - - C6 - A5 - . |
  Bb5 - A5 G5 - D5 G5 - | F5 - E5 D5 - F5 Bb4 - | A4 - C#5 - E5 - G5 - | F5 - E5 - C#5 - . .`;

const MUSIC_TRACKS: Record<ModeId, MusicTrack<MessageId>> = {
  arcade: {
    id: 'arcadeTune',
    ...createSequence(
      0.215,
      [INSTRUMENTS.lead, MELODY],
      [{ ...INSTRUMENTS.pluck, volume: 0.14 }, buildChordPart('a4 c4 b5 c4 a5 c4 b5 c5')],
      [INSTRUMENTS.bass, buildChordPart('a2 a2 a3 a2 a2 a3 a2 c2')],
      [INSTRUMENTS.kick, 'D3 . D3 . D3 . D3 .'],
      [INSTRUMENTS.snare, '. . A6 . . . A6 . | . . A6 . . . A6 A6'],
      [INSTRUMENTS.hat, '. D9'],
    ),
  },
  // Slow and sparse, because the heartbeat sound provides the rhythm in this mode.
  classic: {
    id: 'classicTune',
    ...createSequence(
      0.42,
      [{ ...INSTRUMENTS.bell, volume: 0.16, decay: 0.7 }, MELODY],
      [INSTRUMENTS.pad, buildChordPart('b4 - - - c4 - - -')],
      [{ ...INSTRUMENTS.pad, cutoff: 400 }, buildChordPart('a3 - - - - - - -')],
      [{ ...INSTRUMENTS.hat, volume: 0.05 }, '. . D9 . . . D9 D9'],
    ),
  },
};

export function getMusicTrack({ mode }: Readonly<State>): MusicTrack<MessageId> {
  return MUSIC_TRACKS[mode];
}
