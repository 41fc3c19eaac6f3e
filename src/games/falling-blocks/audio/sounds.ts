// All sounds are in D minor, the key of the music tracks.
import { createSequence, INSTRUMENTS, type Instrument } from '../../../platform/audio/note-sequence';

const { bell, pluck, lead, pad, bass, kick } = INSTRUMENTS;
const tickInstrument: Instrument = { wave: 'triangle', volume: 0.16, decay: 0.018 };
const chimeInstrument: Instrument = { ...bell, volume: 0.24, decay: 0.3 };
const clickInstrument: Instrument = { wave: 'noise', volume: 0.22, decay: 0.025 };
const crashInstrument: Instrument = { wave: 'noise', volume: 0.2, decay: 0.13 };
const swishInstrument: Instrument = { wave: 'sine', volume: 0.2, decay: 0.07, slide: 7 };

export const sounds = {
  shift: createSequence(0.04, [tickInstrument, 'A4']),
  softDrop: createSequence(0.03, [{ ...tickInstrument, volume: 0.08 }, 'D4']),
  rotate: createSequence(0.03, [tickInstrument, 'D5 A5']),
  spinRotate: createSequence(0.04, [chimeInstrument, 'A5 E6 -'], [clickInstrument, 'A6 . .']),
  hold: createSequence(0.06, [swishInstrument, 'D4 A4']),
  land: createSequence(0.05, [tickInstrument, 'D3']),
  lock: createSequence(0.07, [clickInstrument, 'D6'], [{ ...pluck, volume: 0.25, decay: 0.04 }, 'A3']),
  hardDrop: createSequence(0.14, [kick, 'D3'], [clickInstrument, 'D4']),
  rowCleared: createSequence(0.05, [crashInstrument, 'A7 D7 - - -']),
  single: createSequence(0.055, [bell, 'D5 A5 - -']),
  double: createSequence(0.055, [bell, 'D5 F5 A5 - -']),
  triple: createSequence(0.055, [bell, 'D5 F5 A5 C6 - -']),
  quad: createSequence(
    0.06,
    [bell, 'D5 F5 A5 D6 F6 A6 - - -'],
    [lead, 'D4 - A4 - D5 - - - -'],
    [bass, 'D2 - - - - - - - -'],
  ),
  spin: createSequence(0.06, [swishInstrument, 'G4 D5 . . . .'], [chimeInstrument, '. . E6 A6 - -']),
  backToBack: createSequence(0.07, [chimeInstrument, '. . . . A6 D7 - - -']),
  perfectClear: createSequence(
    0.09,
    [chimeInstrument, '. . F5 A5 C6 F6 C6 F6 A6 C7 - - - -'],
    [pad, 'F3 - - - - - - - - - - - - -'],
    [pad, 'C4 - - - - - - - - - - - - -'],
  ),
  levelUp: createSequence(
    0.08,
    [lead, '. . . A4 D5 F5 A5 - G5 A5 - -'],
    [pluck, '. . . F4 A4 D5 F5 - E5 F5 - -'],
  ),
  countdown: createSequence(0.12, [bell, 'A5']),
  wellReset: createSequence(
    0.08,
    [chimeInstrument, 'D6 C6 A5 G5 F5 D5 - -'],
    [crashInstrument, 'D6 - - - . . . .'],
  ),
  won: createSequence(0.11, [lead, 'F4 A4 C5 F5 - C5 F5 A5 - - - -'], [bass, 'F2 - - A2 - - C3 F2 - - - -']),
  lost: createSequence(
    0.16,
    [pluck, 'A4 G4 F4 E4 D4 - - -'],
    [bass, 'D3 - Bb2 A2 D2 - - -'],
    [crashInstrument, 'D4 - - . . . . .'],
  ),
};
