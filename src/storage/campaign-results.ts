import type { LevelResult } from './campaign-progress';

/** Returns the stars of both results, with the better time. */
export function mergeResults(a: LevelResult, b: LevelResult): LevelResult {
  return { starMask: a.starMask | b.starMask, bestTicks: Math.min(a.bestTicks, b.bestTicks) };
}
