/** A monophonic synthesizer voice. */
export interface Instrument {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** From 0 to 1. */
  volume: number;
  /** The time constant of the exponential decay, in seconds. */
  decay: number;
  /** The pitch change over each note, in semitones. Negative for a kick drum or a laser. */
  slide?: number;
  /** The low-pass cutoff in hertz. Noise instead uses a band-pass filter at each note's pitch. */
  cutoff?: number;
}

/**
 * An instrument and its space-separated steps: a note such as `C4` or `F#3`, `-` to sustain it, or `.` for a
 * rest. `|` is a bar line and has no duration.
 */
export type Track = readonly [instrument: Instrument, notation: string];

/** A sound effect or a piece of music. Tracks shorter than the longest repeat. */
export interface NoteSequence {
  stepSeconds: number;
  tracks: readonly Track[];
}

interface Note {
  startStep: number;
  stepCount: number;
  frequencyHz: number;
}

/** Instruments shared by all games. */
export const INSTRUMENTS = {
  bell: { wave: 'sine', volume: 0.4, decay: 0.16 },
  pluck: { wave: 'triangle', volume: 0.42, decay: 0.12 },
  lead: { wave: 'square', volume: 0.13, decay: 0.5, cutoff: 2200 },
  pad: { wave: 'sawtooth', volume: 0.08, decay: 1.2, cutoff: 900 },
  bass: { wave: 'sawtooth', volume: 0.26, decay: 0.3, cutoff: 480 },
  kick: { wave: 'sine', volume: 0.6, decay: 0.07, slide: -20 },
  snare: { wave: 'noise', volume: 0.4, decay: 0.05 },
  hat: { wave: 'noise', volume: 0.1, decay: 0.018 },
} as const satisfies Record<string, Instrument>;

export function createSequence(stepSeconds: number, ...tracks: Track[]): NoteSequence {
  return { stepSeconds, tracks };
}

export function parseSteps([, notation]: Track): string[] {
  return notation.match(/[^\s|]+/g) ?? [];
}

export function getStepCount({ tracks }: NoteSequence): number {
  return Math.max(...tracks.map((track) => parseSteps(track).length));
}

function getNoteFrequency(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match)
    throw new Error(`Invalid note name "${name}": expected a letter, an optional # or b, and an octave`);
  const [, letter, accidental, octave] = match;
  const semitone = 'C D EF G A B'.indexOf(letter) + (accidental === '#' ? 1 : accidental ? -1 : 0);
  return 440 * 2 ** ((semitone - 9) / 12 + Number(octave) - 4);
}

/** Frequencies by note name. A piece has thousands of notes but few distinct names. */
const frequencyCache: Record<string, number> = {};

/** Returns the notes of `track`, repeated to fill `stepCount` steps. */
export function parseNotes(track: Track, stepCount: number): Note[] {
  const steps = parseSteps(track);
  const notes: Note[] = [];
  for (let step = 0; step < stepCount; step++) {
    const token = steps[step % steps.length];
    if (token === '-') notes[notes.length - 1].stepCount++;
    else if (token !== '.')
      notes.push({
        startStep: step,
        stepCount: 1,
        frequencyHz: (frequencyCache[token] ??= getNoteFrequency(token)),
      });
  }
  return notes;
}
