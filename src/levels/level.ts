/** The maximum length of a title, an author or a set name, in UTF-16 code units like an input's `maxlength`. */
export const MAX_TEXT_LENGTH = 80;

/** The symbol of an empty cell, in every layer of every level type. */
export const EMPTY_CELL = '.';

/** The fields that all level types share. A level is immutable JSON data. */
export interface Level {
  readonly title: string;
  readonly author: string;
  /** The version of its type's schema. Default: 1. */
  readonly version?: number;
}

export function isDeepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  return [a, b].every((value) =>
    Object.keys(value).every((key) => isDeepEqual(a[key as never], b[key as never])),
  );
}

/** Compares by value. Key order is ignored, and an undefined field equals an absent one. */
export function isSameLevel(a: Level, b: Level): boolean {
  return isDeepEqual(a, b);
}
