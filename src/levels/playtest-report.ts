import * as v from 'valibot';
import { clamp } from '../core/math/scalar';

export const MAX_RATING = 5;

export const playtestReportSchema = v.object({
  runCount: v.number(),
  /** 1 or more. Its integer part is the rating, up to MAX_RATING. */
  difficultyScore: v.number(),
  medianSeconds: v.number(),
  /** From 0 to 1. */
  clearRate: v.number(),
  /** The mean per run. */
  livesLost: v.number(),
  /** One character for each cell, defined by the level type. The cache omits it from its older entries. */
  heatMap: v.optional(v.string()),
});

/** The statistics of a bot's runs on one level, for any level type. */
export type PlaytestReport = v.InferOutput<typeof playtestReportSchema>;

/** Returns an integer from 1 (easiest) to MAX_RATING. */
export function getRating(difficultyScore: number): number {
  return clamp(Math.floor(difficultyScore), 1, MAX_RATING);
}

/** The editor looks for remedies from this time up, or below this clear rate. */
const SLOG_THRESHOLDS = { medianSeconds: 150, clearRate: 0.5 };
/** A remedy must reduce the median time to this fraction or less. */
const MAX_REMEDY_TIME_FRACTION = 0.9;

/** Returns whether the level takes too long, or the bot usually fails it. */
export function isSlog({ medianSeconds, clearRate }: PlaytestReport): boolean {
  return medianSeconds >= SLOG_THRESHOLDS.medianSeconds || clearRate < SLOG_THRESHOLDS.clearRate;
}

/**
 * Returns whether `after` is easier than `before`, and clearly shorter. If the bot usually failed before, a higher
 * clear rate suffices, since those runs ended early.
 */
export function isImprovement(before: PlaytestReport, after: PlaytestReport): boolean {
  const isShorter = after.medianSeconds <= before.medianSeconds * MAX_REMEDY_TIME_FRACTION;
  const isClearedMore = before.clearRate < SLOG_THRESHOLDS.clearRate && after.clearRate > before.clearRate;
  return after.difficultyScore < before.difficultyScore && (isShorter || isClearedMore);
}
