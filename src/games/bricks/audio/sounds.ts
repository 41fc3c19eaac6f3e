import { type BrickId, type LazyBrickId } from '../levels/brick-types';
import { CAPSULE_TYPES, type CapsuleId } from '../levels/capsule-types';
import { getScaleSemitones, MINOR_PENTATONIC } from '../../../platform/audio/music-theory';
import {
  createSequence,
  INSTRUMENTS,
  type Track,
  type NoteSequence,
  type Instrument,
} from '../../../platform/audio/note-sequence';

// All sounds are in A minor or its pentatonic scale, so that any combination is consonant with the music.

const { bell, pluck, lead, kick, snare } = INSTRUMENTS;
export const CLICK: Instrument = { ...snare, volume: 0.22, decay: 0.025 };
export const METALLIC: Instrument = { wave: 'square', volume: 0.09, decay: 0.09, cutoff: 5000 };
export const RISING: Instrument = { ...pluck, slide: 12 };
export const FALLING: Instrument = { wave: 'sawtooth', volume: 0.2, decay: 0.2, slide: -5, cutoff: 1100 };
export const WARP: Instrument = { wave: 'sine', volume: 0.3, decay: 0.18, slide: 19 };
export const RUMBLE: Instrument = { wave: 'noise', volume: 0.8, decay: 0.22 };

/** Played on each hit on the brick, together with `sounds.chime` if the hit breaks it. */
const BRICK_TRACKS: Record<Exclude<BrickId, LazyBrickId>, Track> = {
  terracotta: [CLICK, 'A5'],
  amber: [CLICK, 'C6'],
  moss: [CLICK, 'E6'],
  teal: [CLICK, 'G6'],
  cobalt: [CLICK, 'A6'],
  plum: [CLICK, 'C7'],
  rose: [CLICK, 'E7'],
  chalk: [CLICK, 'A7'],
  stone1: [snare, 'A5 E5'],
  stone2: [snare, 'E5 A4'],
  stone3: [snare, 'A4 E4'],
  hidden: [bell, 'E6 A5 E5'],
  healing1: [pluck, 'E4 A4'],
  healing2: [pluck, 'C4 E4'],
  healing3: [pluck, 'A3 C4'],
  explosive: [snare, 'A7 E7 A7'],
  growing: [RISING, 'A3 E4'],
  metal: [METALLIC, 'E6 -'],
  chaos: [METALLIC, 'A5 E6 C6 G6'],
  wall: [kick, 'E3'],
  key: [METALLIC, 'A3 . A3'],
  openKey: [bell, 'A5 C6 E6 A6'],
};

/** Helpful capsules use the `bell` instrument, and harmful ones `FALLING`. */
const CAPSULE_MOTIFS: Record<CapsuleId, string> = {
  wide: 'A4 E5 A5',
  multiBall: 'C5 E5 G5 E5 G5 C6',
  extraBall: 'E5 . E5 A5',
  laser: 'A5 A4 A5 A4 E6',
  catch: 'G4 A4 - D5',
  slow: 'A5 - E5 - - C5',
  life: 'C5 E5 G5 C6 . G5 C6 E6',
  energy: 'A4 C5 D5 E5 G5 A5 C6',
  blast: 'A3 A4 . E4 E5',
  seeker: 'E6 . . E6 . A6',
  floor: 'C4 G4 C5 C5',
  magnet: 'D5 E5 D5 E5 A5',
  goldRush: 'G5 C6 G5 C6 G5 E6',
  joker: 'E5 C6 D5 A5 C5 E6',
  moreTime: 'G5 . D5 . G5',
  mystery: 'D5 G5 E5',
  exit: 'G4 C5 D5 G5 - D6',
  points200: 'G5 A5',
  points500: 'G5 C6',
  points1000: 'A5 D6',
  points2000: 'A5 C6 E6',
  points5000: 'A5 C6 E6 G6',
  points10000: 'A5 C6 E6 G6 A6',
  narrow: 'A4 E4 A3',
  freeze: 'E6 D6 A5',
  fast: 'A3 - C4 E4 A4',
  darkness: 'E3 - - A2 - -',
  wild: 'A3 G4 C4 A4 D4',
  ghost: 'C5 - A4 - C5 -',
  dispel: 'A4 G4 E4 D4 C4 A3',
  badMagnet: 'E3 D3 E3 D3',
  weak: 'D4 - C4 - -',
};

/** Returns a sound for each of `tracks`, by brick id. */
export function createBrickSounds(tracks: Record<string, Track>): Record<string, NoteSequence> {
  return Object.fromEntries(Object.entries(tracks).map(([id, track]) => [id, createSequence(0.035, track)]));
}

export const BRICK_SOUNDS = createBrickSounds(BRICK_TRACKS);
/** Indexed by kind. */
export const CAPSULE_SOUNDS: readonly NoteSequence[] = CAPSULE_TYPES.map((capsule) =>
  createSequence(0.055, [capsule.isHarmful ? FALLING : bell, CAPSULE_MOTIFS[capsule.id]]),
);

export const sounds = {
  chime: createSequence(0.1, [bell, 'A4 -'], [{ ...pluck, volume: 0.15 }, 'A5 .']),
  paddle: createSequence(0.08, [pluck, 'A3'], [{ ...kick, volume: 0.35 }, 'E3']),
  wall: createSequence(0.05, [{ ...pluck, volume: 0.2, decay: 0.04 }, 'E4']),
  serve: createSequence(0.1, [RISING, 'A3']),
  blast: createSequence(0.1, [RUMBLE, 'A3 - -'], [kick, 'A2 - -']),
  heal: createSequence(0.06, [{ ...bell, volume: 0.12 }, 'E5 A5']),
  shot: createSequence(0.08, [{ ...lead, volume: 0.07, decay: 0.06, slide: -14 }, 'A6']),
  expire: createSequence(0.06, [{ ...bell, volume: 0.18 }, 'E5 C5']),
  assist: createSequence(0.08, [bell, 'E6 . C6 E6']),
  ballLost: createSequence(0.12, [{ ...FALLING, volume: 0.1 }, 'E3']),
  lastBallLost: createSequence(0.13, [FALLING, 'E4 C4 A3 -'], [RUMBLE, 'A2 - . .']),
  keyUnlocked: createSequence(0.08, [bell, 'E5 A5 C6 E6 - A6'], [CLICK, 'A5 A6 . . . .']),
  pullCharged: createSequence(0.05, [{ ...bell, volume: 0.14 }, 'D6 A6']),
  pull: createSequence(0.12, [{ ...WARP, decay: 0.4, slide: -12 }, 'A4 - - -']),
  start: createSequence(0.07, [pluck, 'A3 C4 E4 A4 C5 E5 A5'], [CLICK, 'A5']),
  cleared: createSequence(0.09, [lead, 'G4 C5 E5 G5 . E5 G5 C6 - -'], [bell, 'C4 . G4 . C5 . D5 E5 - -']),
  gameOver: createSequence(0.2, [lead, 'E4 D4 C4 B3 A3 - -'], [INSTRUMENTS.bass, 'A2 - F2 E2 A1 - -']),
} satisfies Record<string, NoteSequence>;

const MAX_SCALE_DEGREE = 12;

/**
 * Returns the pitch shift of the chime for `combo`. Above `MAX_SCALE_DEGREE` it cycles through three degrees.
 */
export function getComboSemitones(combo: number): number {
  const degree = combo > MAX_SCALE_DEGREE ? MAX_SCALE_DEGREE - (combo % 3) : Math.max(0, combo - 1);
  return getScaleSemitones(MINOR_PENTATONIC, degree);
}
