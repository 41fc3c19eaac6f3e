import { createSequence, INSTRUMENTS, type Instrument } from '../../../platform/audio/note-sequence';

const SPRING: Instrument = { wave: 'triangle', volume: 0.36, decay: 0.08, slide: 10 };
const TAP: Instrument = { ...INSTRUMENTS.kick, volume: 0.25, decay: 0.035 };
const TUMBLE: Instrument = { wave: 'triangle', volume: 0.4, decay: 0.25, slide: -19 };
const RUBBLE: Instrument = { ...INSTRUMENTS.snare, volume: 0.55, decay: 0.13 };

export const sounds = {
  jump: createSequence(0.12, [SPRING, 'G4']),
  land: createSequence(0.06, [TAP, 'G3']),
  pass: createSequence(0.09, [{ ...INSTRUMENTS.bell, volume: 0.2 }, 'G5']),
  nearMiss: createSequence(0.05, [INSTRUMENTS.bell, 'G5 D6 G6 -'], [INSTRUMENTS.hat, 'G8 . . .']),
  milestone: createSequence(0.08, [INSTRUMENTS.pluck, 'D5 G5 B5 -']),
  record: createSequence(
    0.08,
    [INSTRUMENTS.lead, 'G4 B4 D5 G5 . D5 G5 - -'],
    [INSTRUMENTS.bell, 'G5 B5 D6 G6 . D6 B6 - -'],
  ),
  crash: createSequence(0.1, [INSTRUMENTS.kick, 'D3 - . .'], [RUBBLE, 'G5 - D4 -'], [TUMBLE, '. D4 - -']),
  fall: createSequence(0.11, [TUMBLE, 'G5 - - . .'], [RUBBLE, '. . . D6 -']),
};
