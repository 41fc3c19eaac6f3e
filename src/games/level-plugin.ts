import type { Level } from '../levels/level';
import type { LevelType } from '../levels/level-type';
import type { CanvasRenderer } from '../ui/components/lazy-canvas';
import type { Playtester } from './playtester';

/** The translated texts for one of `LevelType.fileFormats`. */
export interface FileFormatMessages {
  /** The label of its button in the Export dialog. */
  label: string;
  /** The title of the sheet that lists what an export changes. */
  changesTitle: string;
  /** By `ExportChange.id`. */
  changes: Readonly<Record<string, string>>;
}

/** The translated texts that depend on the level type. */
export interface LevelMessages {
  /** By `LevelProblem.id`, for each problem with the severity `error`. */
  errors: Readonly<Record<string, string>>;
  /** Shown when no slot has a playable level. */
  noPlayableSlots: string;
  /** Names the accepted files in the Import dialog. */
  importHint: string;
  /** By `LevelFileFormat.id`. */
  fileFormats: Readonly<Record<string, FileFormatMessages>>;
  /** By the name of one of `LevelType.builtInSets`. */
  builtInSetNames: Readonly<Record<string, string>>;
  /** An external source of levels, shown below the library's sets. `address` is an HTTPS URL without its scheme. */
  externalSource?: { title: string; description: string; address: string };
}

/** An omission that a set's page reports, and fixes in all of the player's levels at once. */
export interface SetCheck<L extends Level = Level> {
  isAffected(level: L): boolean;
  /** Must be pure. It is called only for affected levels. */
  fixLevel(level: L): L;
  getMessages(affectedCount: number): { finding: string; action: string };
}

/** A level type with its presentation, for the library, sharing and the editor. Loaded on demand. */
export interface LevelPlugin<L extends Level = Level> {
  readonly levelType: LevelType<L>;
  /** Draws a whole level, with its background, for cards and sheets. */
  readonly imageRenderer: CanvasRenderer<L>;
  /** Like `imageRenderer`, for the share image: drawn once, at a high resolution, on the app's background. */
  readonly previewRenderer: CanvasRenderer<L>;
  readonly playtester: Playtester<L>;
  readonly setCheck?: SetCheck<L>;
  /** Returns the translated title of a built-in level, and otherwise `level.title`. */
  getTitle(level: L): string;
  getMessages(): LevelMessages;
}
