import { createSequence, INSTRUMENTS, type Instrument } from '../../../platform/audio/note-sequence';

const { bell, kick, lead, pluck, snare } = INSTRUMENTS;
const risingInstrument: Instrument = { ...pluck, slide: 9 };
const fallingInstrument: Instrument = { ...lead, slide: -7, decay: 0.1 };

export const sounds = {
  jump: createSequence(0.12, [{ ...risingInstrument, volume: 0.25 }, 'G4']),
  spring: createSequence(0.28, [{ ...risingInstrument, slide: 19, decay: 0.25 }, 'C4']),
  coin: createSequence(0.05, [{ ...bell, volume: 0.25 }, 'G5 C6 - -']),
  pickup: createSequence(0.06, [bell, 'C5 E5 G5 C6 E6 - -']),
  secret: createSequence(0.09, [bell, 'A5 E5 A5 C6 E6 - -']),
  shoot: createSequence(0.07, [{ ...fallingInstrument, volume: 0.06 }, 'A5']),
  whirl: createSequence(0.1, [{ ...snare, volume: 0.2, decay: 0.15 }, 'C5 G5 C6 G5']),
  thud: createSequence(0.08, [kick, 'E3']),
  pop: createSequence(0.06, [risingInstrument, 'E4 C5']),
  crumble: createSequence(0.06, [snare, 'C5 G4 C4'], [kick, 'C3 - -']),
  pipe: createSequence(0.09, [fallingInstrument, 'G4 E4 C4']),
  hurt: createSequence(0.09, [fallingInstrument, 'E5 A4'], [kick, 'A2 -']),
  fall: createSequence(0.11, [pluck, 'E5 D5 C5 A4 E4 - -']),
  fanfare: createSequence(
    0.1,
    [lead, 'G4 C5 E5 G5 - E5 G5 C6 - - - -'],
    [pluck, 'C4 - G4 - E4 - G4 C4 - - - -'],
  ),
};
