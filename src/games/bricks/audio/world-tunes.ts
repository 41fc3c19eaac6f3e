// The tunes of every theme but the brickyard. Pattern 0 of each part is the sparsest, and 2 the fullest.
import { INSTRUMENTS, type Instrument } from '../../../platform/audio/note-sequence';
import { arrangeTune, ECHO, MELODY, TACET } from './arrangement';

const { bass, bell, hat, kick, lead, pad, pluck, snare } = INSTRUMENTS;
const ROUND_BASS: Instrument = { wave: 'triangle', volume: 0.27, decay: 0.5 };
const FLUTE: Instrument = { wave: 'triangle', volume: 0.22, decay: 0.9, cutoff: 2600 };
const CHIME: Instrument = { ...bell, volume: 0.2, decay: 0.55 };
const DISTANT_CHIME: Instrument = { ...CHIME, volume: 0.06 };
const HARP: Instrument = { ...pluck, volume: 0.17, decay: 0.2 };
const SOFT_KICK: Instrument = { ...kick, volume: 0.38 };

/** A barcarolle in 6/8 and D Dorian, on a concertina over bubbles and surf. */
export const LOW_TIDE = arrangeTune({
  id: 'lowTide',
  stepSeconds: 0.27,
  sections: {
    A: [
      'Dm Dm G G F C Dm Dm',
      `A4 - - D5 - E5 | F5 - - E5 - D5 | B4 - - D5 - B4 | G4 - - - - . |
       A4 - C5 F5 - E5 | E5 - D5 C5 - G4 | A4 - - F4 - E4 | D4 - - - - .`,
    ],
    B: [
      'F C G Dm F C G Am',
      `C5 - F5 A5 - - | G5 - E5 C5 - - | B4 - D5 G5 - F5 | F5 - E5 D5 - - |
       C5 - F5 A5 - C6 | G5 - - E5 - G5 | B5 - A5 G5 - D5 | E5 - - - - .`,
    ],
    C: [
      'Am G F Em Am G F G',
      `E5 - - - - - | D5 - - B4 - - | C5 - - A4 - - | B4 - - - - . |
       E5 - - A5 - - | G5 - - D5 - - | F5 - E5 C5 - A4 | B4 - - - - .`,
    ],
  },
  form: 'A1 A2 B2 C0 A0 B1 B2',
  parts: [
    [{ ...lead, decay: 1.4, volume: 0.1, cutoff: 1300 }, TACET, MELODY, MELODY],
    [CHIME, MELODY, TACET, ECHO],
    [{ ...HARP, wave: 'sine', volume: 0.22 }, 'c - d e - -', '. c e . d e', 'c d e d e d'],
    [ROUND_BASS, 'a - - - - -', 'a - - b - -', 'a - a b - b'],
    [SOFT_KICK, TACET, 'A2 . . . . .', 'A2 . . . . A2'],
    [{ ...snare, volume: 0.16, decay: 0.3 }, 'A5 - - - - - | . . . . . .', '. . . D6 - -', '. . . D6 - D7'],
    [
      { ...bell, volume: 0.08, decay: 0.05, slide: 24 },
      '. . . . A5 D6 | . . . . . .',
      TACET,
      '. . . . . . | . D5 . . A5 .',
    ],
  ],
});

/** A skipping dance in C major for flute and plucked strings, with a section of birdcalls. */
export const SUNFLOWER_JIG = arrangeTune({
  id: 'sunflowerJig',
  stepSeconds: 0.205,
  sections: {
    A: [
      'C F C G C F G C',
      `E5 . G5 . E5 D5 C5 . | A4 . C5 . F5 - . . | E5 . G5 . C6 . G5 E5 | D5 - - . G4 A4 B4 D5 |
       E5 . G5 . E5 D5 C5 . | A4 C5 F5 . A5 - G5 F5 | D5 . G5 . B4 . D5 . | C5 - - . . . . .`,
    ],
    B: [
      'F G Em Am Dm G C G',
      `A5 - - G5 F5 - A5 - | G5 - - F5 D5 - B4 - | E5 - G5 - B5 - G5 - | A5 - - - E5 - . . |
       F5 - - E5 D5 - F5 - | G5 - B5 - D6 - B5 - | C6 - G5 - E5 - G5 - | D5 - - - . . . .`,
    ],
    C: [
      'Am Em F C Dm Am F G',
      `E6 C6 . . E6 C6 . . | B5 G5 . . . . E5 G5 | A5 F5 . . A5 C6 A5 . | G5 - - - . . . . |
       F5 A5 . . F5 D5 . . | E5 A5 . . C6 B5 A5 . | A5 . F5 . C5 . F5 . | G5 A5 G5 A5 G5 - . .`,
    ],
  },
  form: 'A1 A2 B2 C0 A0 B1 B2',
  parts: [
    [FLUTE, TACET, MELODY, MELODY],
    [{ ...bell, volume: 0.22, decay: 0.1 }, MELODY, TACET, MELODY],
    [HARP, 'c . . e . . d .', '. d . e . d . e', 'c e d e c e d e'],
    [{ ...ROUND_BASS, decay: 0.2 }, 'a - . . . . b .', 'a . . . b . . .', 'a . b . a . b a'],
    [SOFT_KICK, TACET, 'A2 . . . A2 . . .', 'A2 . . . A2 . . A2'],
    [
      { ...snare, volume: 0.26, decay: 0.03 },
      '. . . . . . A7 A7',
      '. . A6 . . . A6 .',
      '. A8 A6 A8 . A8 A6 A8 | . A8 A6 A8 . A6 A6 A6',
    ],
  ],
});

/** Slow glass bells with an echo, in E Phrygian, over a heartbeat. */
export const BLUE_ECHO = arrangeTune({
  id: 'blueEcho',
  stepSeconds: 0.285,
  sections: {
    A: [
      'Em C Em C Am Em F Em',
      `B5 - - E6 - - B5 - | G5 - - - E5 - - - | B5 - - E6 - - G6 - | E6 - - - - - - - |
       C6 - - B5 - - A5 - | G5 - - B5 - - E5 - | F5 - A5 - C6 - A5 - | B5 - - - - - - -`,
    ],
    B: [
      'Am G C F Am G F Em',
      `A5 - C6 - E6 - D6 C6 | B5 - - - G5 - D6 - | E6 - - D6 C6 - G5 - | A5 - - - - - - - |
       A5 - C6 - E6 - A6 - | G6 - - - D6 - B5 - | C6 - - A5 F5 - A5 - | E5 - - - - - - -`,
    ],
    C: [
      'Dm Am Dm Em F C Dm Em',
      `D5 - - - F5 - A5 - | E5 - - - - - - - | D5 - - - A5 - D6 - | B5 - - - - - - - |
       A5 - - - C6 - F6 - | E6 - - - G5 - - - | F5 - - - A5 - D5 - | E5 - - - - - - -`,
    ],
  },
  form: 'A1 B2 C0 A2 B1',
  parts: [
    [CHIME, MELODY, MELODY, MELODY],
    [DISTANT_CHIME, ECHO, ECHO, ECHO],
    [{ ...HARP, decay: 0.4 }, 'd - - - - - - -', 'c - - e - - d -', 'c d e c d e d e'],
    [{ ...ROUND_BASS, decay: 1.2 }, 'a - - - - - - -', 'a - - - - - b -', 'a - - a - - b -'],
    [SOFT_KICK, TACET, 'A2 A2 . . . . . .', 'A2 A2 . . . A2 . .'],
    [{ ...snare, volume: 0.12, decay: 0.14 }, '. . . . B8 - . .', '. . . . E8 - . B8', '. . B8 . E7 - B8 B8'],
  ],
});

/** A harpsichord in 7/8 and A harmonic minor, over a tick-tock, with a section of tower chimes. */
export const SEVEN_COGS = arrangeTune({
  id: 'sevenCogs',
  stepSeconds: 0.205,
  sections: {
    A: [
      'Am Am E E Dm Am E Am',
      `A4 . C5 . E5 D5 C5 | A4 . E5 . A5 - . | G#5 . E5 . B4 C5 D5 | E5 . B4 . G#4 - . |
       F5 . D5 . A4 D5 F5 | E5 . C5 . A4 C5 E5 | D5 C5 B4 . G#4 A4 B4 | A4 . E4 . A4 - .`,
    ],
    B: [
      'Dm G C F Dm E Am E',
      `F5 E5 F5 A5 D5 - . | D5 C5 D5 G5 B4 - . | E5 D5 E5 G5 C5 - . | C5 B4 C5 F5 A4 - . |
       D5 E5 F5 A5 D6 - A5 | B5 A5 G#5 E5 B4 - D5 | C5 E5 A5 E5 C6 B5 A5 | G#5 - E5 - B4 - .`,
    ],
    C: [
      'C G Am Em F C Dm E',
      `E5 - C5 - G4 - - | D5 - B4 - G4 - - | C5 - E5 - A4 - - | B4 - - - - - . |
       A4 - C5 - F5 - - | E5 - G5 - C5 - - | D5 - F5 - A5 - - | G#5 - - - - - .`,
    ],
  },
  form: 'A1 A2 B2 C0 A0 B1 C2 B2',
  parts: [
    [{ wave: 'sawtooth', volume: 0.17, decay: 0.16, cutoff: 3600 }, TACET, MELODY, MELODY],
    [CHIME, MELODY, TACET, MELODY],
    [{ ...lead, volume: 0.06, decay: 0.08 }, TACET, '. d . d . e d', 'c e d e c d e'],
    [{ ...bass, decay: 0.18 }, 'a - - - - - -', 'a . b . a . .', 'a . b . a a b'],
    [SOFT_KICK, TACET, 'A2 . . . A2 . .', 'A2 . A2 . A2 . .'],
    [
      { ...snare, volume: 0.5, decay: 0.012 },
      'E7 . A6 . E7 . .',
      'E7 . A6 . E7 A6 A6',
      'E7 A8 A6 A8 E7 A6 A6',
    ],
  ],
});

/** Long synthesizer lines in F Lydian, over a sequencer and a kick on every beat. */
export const FREE_FALL = arrangeTune({
  id: 'freeFall',
  stepSeconds: 0.18,
  sections: {
    A: [
      'F G F G Am G F F',
      `C5 - - - - - A4 C5 | B4 - - - D5 - - - | C5 - - - - - F5 E5 | D5 - - - - - - . |
       E5 - - - A5 - - - | G5 - - D5 - - B4 - | C5 - - B4 - - A4 - | A4 - - - - - - .`,
    ],
    B: [
      'Dm F C G Dm F G G',
      `A5 - - F5 - - D5 - | A5 - - C6 - - A5 - | G5 - - E5 - - C5 - | D5 - G5 - B5 - - - |
       A5 - - F5 - - D6 - | C6 - - A5 - - F5 - | G5 - A5 - B5 - D6 - | B5 - - - - - - .`,
    ],
    C: [
      'Am Em F C Am Em F G',
      `E5 . E5 . . . A5 . | B5 . B5 . . . G5 . | A5 . A5 . . . C6 . | G5 - - - - - - . |
       E5 . E5 . . . C6 . | B5 . B5 . . . E6 . | C6 - - A5 - - F5 - | G5 - - - - - - .`,
    ],
  },
  form: 'A1 A2 B2 C0 C1 A0 B1 B2',
  parts: [
    [{ ...pad, volume: 0.12, cutoff: 2400 }, TACET, MELODY, MELODY],
    [{ ...CHIME, volume: 0.13 }, MELODY, ECHO, ECHO],
    [
      { ...lead, volume: 0.07, decay: 0.1, cutoff: 1500 },
      'c . e . d . e .',
      'c d e c d e c d',
      'e c d e c d e d',
    ],
    [{ ...bass, decay: 0.22 }, 'a - - - - - - -', 'a . a a . a a .', '. a . a . a b a'],
    [kick, TACET, 'A2 . . . A2 . . .', 'A2 . A2 . A2 . A2 .'],
    [
      { ...hat, volume: 0.24, decay: 0.04 },
      '. . . . . . . A8',
      '. . A8 . D6 . A8 .',
      '. A8 D6 A8 . A8 D6 A8',
    ],
  ],
});
