import type { Level } from './level';

export const MAX_SET_LEVELS = 40_000;

/** In UTF-16 code units, like MAX_TEXT_LENGTH. */
export const MAX_DESCRIPTION_LENGTH = 300;

/** The texts of a set that its author edits. */
export interface SetDetails {
  readonly name: string;
  readonly author?: string;
  readonly description?: string;
}

/** Levels that are played in order, under one name. */
export interface LevelSet<L extends Level = Level> extends SetDetails {
  readonly levels: readonly L[];
  /** Identifies a shared set on every device and in every edition: up to 12 base-36 digits. */
  readonly originId?: string;
  /** Increases whenever the set with `originId` is shared with changed content. */
  readonly edition?: number;
  /** The id of each of `levels`, stable across editions. By default, ids are derived from the indexes. */
  readonly levelIds?: readonly string[];
}
