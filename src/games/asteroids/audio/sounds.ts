import { createSequence, INSTRUMENTS, type Instrument } from '../../../platform/audio/note-sequence';

const zapInstrument: Instrument = { wave: 'square', volume: 0.09, decay: 0.05, slide: -17, cutoff: 3200 };
const rumbleInstrument: Instrument = { wave: 'noise', volume: 0.75, decay: 0.16, slide: -14 };
const engineInstrument: Instrument = { wave: 'noise', volume: 0.3, decay: 0.3 };
const thumpInstrument: Instrument = { wave: 'triangle', volume: 0.75, decay: 0.08, slide: -3 };
const sirenInstrument: Instrument = { wave: 'triangle', volume: 0.13, decay: 0.3, slide: 4 };
const risingSweep: Instrument = { wave: 'sawtooth', volume: 0.14, decay: 0.25, slide: 26, cutoff: 2400 };
const fallingSweep: Instrument = { ...risingSweep, slide: -26 };

/** In D minor, the key of the music tracks. */
export const sounds = {
  shot: createSequence(0.11, [zapInstrument, 'D6']),
  lance: createSequence(0.2, [fallingSweep, 'A6'], [zapInstrument, 'D5']),
  engine: createSequence(0.17, [engineInstrument, 'D3']),
  rockExplosion: createSequence(0.4, [rumbleInstrument, 'A4'], [INSTRUMENTS.kick, 'D3']),
  chime: createSequence(0.2, [{ ...INSTRUMENTS.bell, volume: 0.2 }, 'D5']),
  combo: createSequence(0.06, [INSTRUMENTS.pluck, 'D5 A5 D6 -']),
  explosion: createSequence(
    0.3,
    [{ ...rumbleInstrument, decay: 0.5 }, 'D5 - - -'],
    [fallingSweep, 'D4 - - .'],
    [INSTRUMENTS.kick, 'A2 D2 . .'],
  ),
  shieldLost: createSequence(0.07, [INSTRUMENTS.bell, 'A6 F6 D6 A5 -'], [rumbleInstrument, 'D7 - - - .']),
  hyperspace: createSequence(0.35, [risingSweep, 'D4']),
  shipAppear: createSequence(0.25, [fallingSweep, 'D6']),
  saucer: createSequence(0.12, [sirenInstrument, 'A4 F4']),
  saucerShot: createSequence(0.14, [{ ...zapInstrument, wave: 'sawtooth', slide: -9 }, 'F5']),
  pickup: createSequence(0.055, [INSTRUMENTS.bell, 'D5 F5 A5 C6 D6 - -']),
  extraShip: createSequence(0.09, [INSTRUMENTS.bell, 'A5 D6 A5 D6 F6 A6 - -']),
  waveCleared: createSequence(
    0.1,
    [INSTRUMENTS.pluck, 'D5 F5 A5 D6 . C6 D6 - -'],
    [INSTRUMENTS.bass, 'D3 - - - . C3 D3 - -'],
  ),
  heartbeat: createSequence(0.14, [thumpInstrument, 'D3'], [INSTRUMENTS.bass, 'D2']),
};
