import type { Level } from '../levels/level';

/** An edit that may shorten a level. The editor playtests it, and offers it only if it helps. */
export interface Remedy<L extends Level = Level> {
  readonly level: L;
  getLabel(): string;
}

/** A level type's bot, for the editor's Playtest and a set's Playtest all. */
export interface Playtester<L extends Level = Level> {
  /** Changes whenever a report may change. Reports cached under another version are discarded. */
  readonly rulesVersion: string;
  /** The `runCount` of a complete report. */
  readonly runCount: number;
  /** The worker receives one level at a time, and posts the cumulative `PlaytestReport` after each run. */
  createWorker(): Worker;
  /** Converts `PlaytestReport.heatMap` to `GridContent.marks`. */
  computeMarks(heatMap: string): string;
  /** Explains the marks. */
  renderLegend(): unknown;
  /** Returns the name of `PlaytestReport.livesLost`. */
  getLivesLostLabel(): string;
  listRemedies(level: L, heatMap: string): Remedy<L>[];
}
