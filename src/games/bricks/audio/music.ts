import { INSTRUMENTS } from '../../../platform/audio/note-sequence';
import { arrangeTune, MELODY, TACET } from './arrangement';

const { bass, hat, kick, lead, pad, snare } = INSTRUMENTS;
export const KICK_PATTERN = 'A2 . . A2 A2 . . . | A2 . . A2 . A2 . .';
export const SNARE_PATTERN =
  '. . D6 . . . D6 . | . . D6 . . . D6 . | . . D6 . . . D6 . | . . D6 . . D6 D6 A6';

/** In A minor: a verse, its variation, a chorus that modulates to C major and back, and a quiet bridge. */
export const NIGHT_SHIFT = arrangeTune({
  id: 'nightShift',
  stepSeconds: 0.24,
  sections: {
    A: [
      'Am F C G Am F G Em',
      `E4 . A4 B4 C5 - B4 A4 | - . C5 . A4 G4 A4 . | E4 . G4 A4 C5 - D5 E5 | - . D5 . B4 G4 - . |
       E4 . A4 B4 C5 - B4 A4 | - . C5 D5 F5 - E5 C5 | D5 - . B4 G4 A4 B4 - | E4 - - . . . . .`,
    ],
    B: [
      'Am F C G Am F G Em',
      `. A4 C5 E5 . D5 C5 . | . A4 C5 F5 . E5 C5 . | . G4 C5 E5 . G5 E5 C5 | D5 - - B4 - . G4 . |
       . A4 C5 E5 . D5 C5 . | . A4 C5 F5 . G5 A5 - | G5 - E5 D5 - B4 D5 - | E5 - - - . B4 C5 D5`,
    ],
    C: [
      'F G Em Am Dm G C Em',
      `F5 - - E5 F5 - A5 - | G5 - - D5 - . G5 F5 | E5 - - D5 E5 - G5 - | E5 - C5 A4 - . C5 E5 |
       F5 - - E5 D5 - A4 - | B4 - D5 G5 - F5 E5 D5 | C5 - - - G4 . C5 . | B4 - - - E4 - - .`,
    ],
    D: [
      'Dm Am F C Dm Am G Em',
      `D5 - - - F5 - E5 D5 | C5 - - - A4 - - . | A4 - C5 - F5 - E5 - | E5 - - - G4 - - . |
       D5 - - - A5 - G5 F5 | E5 - - - C5 - A4 - | B4 - D5 - G5 - D5 - | B4 - - - - - . .`,
    ],
  },
  form: 'A1 B1 C2 D0 B0 C2',
  parts: [
    [lead, MELODY, MELODY, MELODY],
    [bass, 'a - - - - - b -', 'a . a b . a b a', 'a b . a b . a b'],
    [pad, 'c - - - - - - -', 'd - - - e - - -', 'c - d - e - d -'],
    [kick, 'A2 . . . . . . .', KICK_PATTERN, KICK_PATTERN],
    [snare, TACET, SNARE_PATTERN, SNARE_PATTERN],
    [hat, '. . A8 . . . A8 .', '. E8 '.repeat(4), 'A8 E8 '.repeat(4)],
  ],
});
