import { buildAccompaniment } from '../../../platform/audio/music-theory';
import { createSequence, INSTRUMENTS } from '../../../platform/audio/note-sequence';
import type { MusicTrack } from '../../types';
import type { State } from '../rules/state';
import type { MessageId } from '../messages';

const { bell, pluck, lead, pad, bass, kick, snare, hat } = INSTRUMENTS;

/** Each chord lists its bass note, the octave above it, and three harmony notes. */
const CHORDS = {
  Dm: 'D2 D3 D4 F4 A4',
  F: 'F2 F3 C4 F4 A4',
  Gm: 'G2 G3 D4 G4 Bb4',
  A: 'A1 A2 C#4 E4 A4',
  Am: 'A1 A2 C4 E4 A4',
  Bb: 'Bb1 Bb2 D4 F4 Bb4',
  C: 'C2 C3 C4 E4 G4',
};

const THEME = `D5 - . A4 D5 E5 F5 - | G5 F5 - D5 - . Bb4 C5 | A4 - C5 F5 - E5 F5 A5 | G5 - - E5 C5 - . . |
  D5 - . A4 D5 E5 F5 A5 | Bb5 - A5 F5 - D5 F5 - |`;
const PHRASE_A = `${THEME} G5 - D5 Bb4 D5 - G5 F5 | E5 - - C#5 A4 - . . |`;
const PHRASE_B = `${THEME} E5 - G5 F5 E5 - C#5 - | D5 - - - . . . . |`;
const BRIDGE = `F5 - - D5 - - Bb4 D5 | G5 - - E5 - - C5 E5 | A5 - - G5 E5 - C5 E5 | F5 - E5 D5 - - . . |
  Bb4 D5 G5 - Bb5 - A5 G5 | E5 - G5 - C6 - Bb5 G5 | A5 - - F5 C5 - F5 G5 | A5 - E5 - C#5 - A4 . |`;
const KILN_DANCE_PROGRESSION =
  'Dm Bb F C Dm Bb Gm A Dm Bb F C Dm Bb A Dm Bb C Am Dm Gm C F A Dm Bb F C Dm Bb A Dm';

const kilnDance: MusicTrack<MessageId> = {
  id: 'kilnDance',
  ...createSequence(
    0.2,
    [lead, PHRASE_A + PHRASE_B + BRIDGE + PHRASE_B],
    [{ ...pluck, volume: 0.2 }, buildAccompaniment(CHORDS, KILN_DANCE_PROGRESSION, 'c e d e c e d e')],
    [bass, buildAccompaniment(CHORDS, KILN_DANCE_PROGRESSION, 'a - b a . a b a')],
    [{ ...kick, volume: 0.42 }, 'D3 . . D3 D3 . . . | D3 . . D3 D3 . . D3'],
    [
      { ...snare, volume: 0.3 },
      '. . A5 . . . A5 . | . . A5 . . . A5 . | . . A5 . . . A5 . | . . A5 . . A5 A5 D6',
    ],
    [hat, 'A7 D8'],
  ),
};

const fastKilnDance: MusicTrack<MessageId> = { ...kilnDance, stepSeconds: 0.165 };
const FAST_TEMPO_MIN_LEVEL = 10;

const SLOW_GLAZE_PROGRESSION = 'F Am Bb F Dm Am Bb C F Am Bb Dm Gm Bb C F';

const slowGlaze: MusicTrack<MessageId> = {
  id: 'slowGlaze',
  ...createSequence(
    0.36,
    [
      { ...bell, volume: 0.3, decay: 0.7 },
      `A5 - - G5 F5 - C5 - | E5 - - - - - C5 E5 | D5 - F5 - Bb5 - A5 G5 | A5 - - - - - . . |
       F5 - - E5 D5 - A4 - | C5 - E5 - A5 - - G5 | F5 - - D5 F5 - G5 A5 | G5 - - - - - . . |
       C6 - - A5 F5 - G5 A5 | E5 - - - A5 - G5 E5 | F5 - D5 - Bb4 - D5 F5 | A5 - - - - - . . |
       Bb5 - - A5 G5 - D5 - | F5 - - G5 F5 - D5 - | E5 - G5 - C5 - D5 E5 | F5 - - - - - . .`,
    ],
    [
      { ...pluck, volume: 0.16, decay: 0.3 },
      buildAccompaniment(CHORDS, SLOW_GLAZE_PROGRESSION, '. c d e - d c d'),
    ],
    [pad, buildAccompaniment(CHORDS, SLOW_GLAZE_PROGRESSION, 'd - - - - - - -')],
    [
      { ...bass, volume: 0.2, decay: 0.9 },
      buildAccompaniment(CHORDS, SLOW_GLAZE_PROGRESSION, 'a - - - - - b -'),
    ],
    [{ ...kick, volume: 0.3 }, 'D3 . . . . D3 . .'],
    [hat, '. . A7 . . . A7 D8'],
  ),
};

export function getMusicTrack({ mode, level }: Readonly<State>): MusicTrack<MessageId> {
  if (mode === 'zen') return slowGlaze;
  return level < FAST_TEMPO_MIN_LEVEL ? kilnDance : fastKilnDance;
}
