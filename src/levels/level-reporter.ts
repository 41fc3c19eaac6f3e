import type { Level } from './level';
import type { LevelType } from './level-type';

/** What `brickyard check` prints about one level, apart from its title and author. */
interface LevelReport {
  /** The level's keys in the output of `--json`. */
  fields: Record<string, unknown>;
  /** Returns the level's line of plain output. */
  formatSummary(): string;
}

/** A level type with its English texts for the command. */
export interface LevelReporter<L extends Level = Level> {
  readonly levelType: LevelType<L>;
  /** The message for the diagnostic `outside-field`. */
  readonly outsideFieldMessage: string;
  /** By `LevelFileFormat.id` and then by `ExportChange.id`. */
  readonly exportWarnings: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** With `shouldPlay`, includes the result of a reproducible bot playtest. */
  createReport(level: L, shouldPlay: boolean): LevelReport;
}

/** Returns `count` followed by the English `noun`, in the plural unless `count` is 1. */
export function formatNounCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
