import { createSequence, INSTRUMENTS } from '../../../platform/audio/note-sequence';
import type { Tune } from './arrangement';
import { KICK_PATTERN, SNARE_PATTERN } from './music';

const { bass, hat, kick, lead, snare } = INSTRUMENTS;

/** Faster than a theme's tune, with a bass line that alternates between the root and the minor second. */
export const FULL_FIRE: Tune = {
  id: 'fullFire',
  ...createSequence(
    0.19,
    [
      lead,
      `A4 - . A4 C5 . A4 . | Bb4 - - A4 - . G4 . | A4 - . A4 C5 . E5 . | F5 - - E5 - . . . |
       D5 - . D5 F5 . D5 . | E5 - - D5 - . C5 . | B4 . B4 C5 D5 . C5 B4 | G#4 - - - E4 - - . |
       A5 . E5 . A5 . E5 . | F5 - D5 Bb4 - D5 F5 . | A5 . E5 . A5 . C6 . | Bb5 - - A5 - . . . |
       A5 F5 D5 A5 F5 D5 A5 . | A5 E5 C5 A5 E5 C5 A5 . | G#5 - E5 - D5 - B4 - | E5 . E5 . E5 - - .`,
    ],
    [
      bass,
      `${'A2 A2 A3 A2 A2 A3 A2 A2 | Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 G2 G2 |'.repeat(2)}
       D2 D2 D3 D2 D2 D3 D2 D2 | A2 A2 A3 A2 A2 A3 A2 A2 | E2 E2 E3 E2 E2 E3 E2 E2 | E2 . E2 . F2 . G#2 .`,
    ],
    [kick, KICK_PATTERN],
    [snare, SNARE_PATTERN],
    [hat, 'A8 E8'],
  ),
};
