import { createSequence, INSTRUMENTS, type Track } from '../../../platform/audio/note-sequence';
import type { LazyBrickId } from '../levels/brick-types';
import { createBrickSounds, METALLIC, RISING, RUMBLE, WARP } from './sounds';

const { lead } = INSTRUMENTS;

/** The brick sounds that `BRICK_SOUNDS` lacks. */
export const MECHANISM_SOUNDS = createBrickSounds({
  bumper: [RISING, 'E4 E5'],
  oneWayUp: [METALLIC, 'A6 E7'],
  oneWayDown: [METALLIC, 'E7 A6'],
  oneWayLeft: [METALLIC, 'G6 D7'],
  oneWayRight: [METALLIC, 'D7 G6'],
  switch1: [lead, 'A4 . A5'],
  gate1: [METALLIC, 'A2 -'],
  switch2: [lead, 'C5 . C6'],
  gate2: [METALLIC, 'C3 -'],
  switch3: [lead, 'E5 . E6'],
  gate3: [METALLIC, 'E3 -'],
  portal1: [WARP, 'A4 - -'],
  portal2: [WARP, 'C5 - -'],
  portal3: [WARP, 'E5 - -'],
} satisfies Record<LazyBrickId, Track>);

export const GATE_OPENED_SOUND = createSequence(0.06, [METALLIC, 'A2 E3 A3 E4'], [RUMBLE, 'E3 - . .']);
