import type { Schema } from '../core/schema';
import type { SlotLevelType } from './base-level-type';
import type { GridSize, MirrorAxis, LayerDefinition, SourceIndexes, TileGrid } from './editing/tile-grid';
import type { FileReadResult, ImportReportBuilder } from './formats/import-report';
import type { Level } from './level';
import type { LevelSet } from './level-set';

/** A design problem in a level that conforms to its schema. */
export interface LevelProblem {
  /** Specific to the level type. */
  readonly id: string;
  /** An error makes the level unplayable. */
  readonly severity: 'error' | 'warning';
  /** The indexes of the affected cells, if the problem has a location. */
  readonly cells?: readonly number[];
}

interface LevelCodeFormat<L extends Level> {
  /** `BY` and a capital letter other than Q, unique to the level type. */
  readonly prefix: string;
  /** By schema version (1 to 9): the level's fields other than `version`, in the order in which a code stores them. */
  readonly fieldsByVersion: Readonly<Record<number, readonly string[]>>;
  /** Returns `level` in schema version 1 if that loses nothing, so that older releases can read its code. */
  toVersion1?(level: L): Level | undefined;
}

/** Converts between a level and an element of `levels` in a JSON file. */
export interface JsonLevelCodec<L extends Level> {
  /** Returns the lowest file version whose readers keep all of `levels`. Default: 1. */
  getFileVersion?(levels: readonly L[]): 1 | 2;
  writeEntry(level: L): unknown;
  /** Must call either `report.addLevel` or `report.addError`, once. */
  readEntry(entry: unknown, report: ImportReportBuilder<L>): void;
}

/** Data that belongs to a whole row, such as its motion. A row without any has the value null. */
export interface RowProperties<L extends Level> {
  /** Validates one value other than null. */
  readonly schema: Schema<unknown>;
  getValues(level: L): unknown[];
  setValues(level: L, values: readonly unknown[]): L;
}

/** One kind of data loss in an export. */
export interface ExportChange {
  /** Specific to the file format. */
  readonly id: string;
  /** The 1-based numbers of the affected levels. */
  readonly levels: readonly number[];
}

/** A text format for level sets. */
export interface LevelFileFormat<L extends Level = Level> {
  /** The value of the command's `--to` option. */
  readonly id: string;
  /** Includes the dot. May be empty. */
  readonly extension: string;
  /** Returns undefined if `text` is not in this format. `fallbackName` names a set whose file has no name. */
  read(text: string, fallbackName: string): FileReadResult<L> | undefined;
  /** For a `text` that no format recognizes: returns true if it is a file that ends before its first level. */
  isTruncatedHeader?(text: string): boolean;
  write(set: LevelSet<L>): string;
  /** Returns what `write` would lose or alter in `set`. */
  listChanges(set: LevelSet<L>): ExportChange[];
}

/** What storage, the editor, the library, sharing and the command know about one game's levels. */
export interface LevelType<L extends Level = Level> extends SlotLevelType<L> {
  /** In drawing order. */
  readonly layers: readonly LayerDefinition[];
  /** The sets that the library starts with. A set's id is its name in lower case, so names are one ASCII word. */
  readonly builtInSets: readonly LevelSet<L>[];
  readonly codeFormat: LevelCodeFormat<L>;
  /** Without it, a JSON file holds levels as they are stored. */
  readonly jsonCodec?: JsonLevelCodec<L>;
  /** The formats other than JSON and level codes, which every type has. */
  readonly fileFormats: readonly LevelFileFormat<L>[];
  /** The editor does not grow a grid beyond this. */
  readonly maxGridSize: GridSize;
  /** The empty level that a new set starts with. By default, `blankLevel`. */
  readonly newSetLevel?: L;
  /** The names of the fields that a new level takes from the one before it, besides the size of its grid. */
  readonly inheritedFields?: {
    /** The position and size of the cells. Only an empty level inherits them. */
    readonly layout: readonly string[];
    /** The look that a set's levels share, such as a theme. Every new level inherits it. */
    readonly style: readonly string[];
  };
  /** Selections and stamps carry these with their rows. */
  readonly rowProperties?: RowProperties<L>;
  getGrid(level: L): TileGrid;
  /** Returns `level` with the size and cells of `grid`. After a change of size the result may violate `schema`. */
  setGrid(level: L, grid: TileGrid): L;
  /**
   * For a type with fields that refer to rows or columns: returns `level` with those fields moved to their new
   * indexes. Called before `setGrid` when rows or columns are inserted, deleted, shifted or flipped. `flipAxis` is
   * set for a flip of the whole level.
   */
  remapIndexes?(level: L, sources: Record<keyof GridSize, SourceIndexes>, flipAxis?: MirrorAxis): L;
  /** Returns `resized`, which is `previous` with another grid size, with any other change that `schema` requires. */
  fitLevel?(resized: L, previous: L): L;
  /** Returns the problems of `level`, errors first. Includes an error whenever `isPlayable` is false. */
  validate(level: L): LevelProblem[];
}
