import * as v from 'valibot';
import { countSchema } from '../schema';

/** How many dates keep their daily leaderboard and ghost. */
const MAX_DAY_COUNT = 4;

export const progressSchema = v.object({
  /**
   * The highest level index that a run may start on. Lower levels are cleared, so it may equal the level
   * count.
   */
  maxLevelIndex: countSchema,
  /** The best time by level index. 0 or absent means no time. */
  bestTicks: v.array(countSchema),
  /** The best run on each day's course. The encoding of `trace` is specific to the game. */
  ghosts: v.array(v.object({ day: countSchema, score: countSchema, trace: v.array(countSchema) })),
});

/** Per-game data that persists between runs, apart from scores. */
export type Progress = v.InferOutput<typeof progressSchema>;

export const EMPTY_PROGRESS: Progress = { maxLevelIndex: 0, bestTicks: [], ghosts: [] };

/**
 * Returns `entries` with `entry` last, replacing any of the same `day`. The least recently written are
 * dropped, not the earliest dates, so that a clock that was once set ahead blocks nothing.
 */
export function replaceDayEntry<Entry extends { day?: number }>(entries: Entry[], entry: Entry): Entry[] {
  return [...entries.filter(({ day }) => day !== entry.day), entry].slice(-MAX_DAY_COUNT);
}
