/** Semitones above the tonic. Pentatonic scales have no semitone steps, so any run of notes is consonant. */
export const MINOR_PENTATONIC = [0, 3, 5, 7, 10];
export const MAJOR_PENTATONIC = [0, 2, 4, 7, 9];

/** Returns the semitone offset of the zero-based `degree` of `scale`, continuing into higher octaves. */
export function getScaleSemitones(scale: number[], degree: number): number {
  return scale[degree % scale.length] + 12 * Math.floor(degree / scale.length);
}

/**
 * Returns `pattern` once for each chord of `progression`, with the letters a to e replaced by the chord's
 * notes.
 */
export function buildAccompaniment(
  chords: Record<string, string>,
  progression: string,
  pattern: string,
): string {
  return progression.replace(/\S+/g, (chord) =>
    pattern.replace(/[a-e]/g, (letter) => chords[chord].split(' ')['abcde'.indexOf(letter)]),
  );
}
