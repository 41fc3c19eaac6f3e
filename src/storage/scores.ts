import * as v from 'valibot';
import { countSchema } from '../core/schema';
import { EMPTY_PROGRESS, progressSchema } from '../core/simulation/progress';
import { openRecord, type RecordType } from './database/records';
import { migrateScores } from './migrations/record-values';

/** `day` is the local date of the score, in days since 1970-01-01. */
const highScoreSchema = v.object({ runId: countSchema, value: countSchema, day: countSchema });

const leaderboardSchema = v.object({
  mode: v.string(),
  /** In a daily mode, the date of the course. */
  day: v.optional(countSchema),
  /** The display format of the values, stored so that the home screen need not load the game. */
  format: v.optional(v.picklist(['clock', 'stopwatch', 'hundredths'])),
  /** Best first. */
  entries: v.array(highScoreSchema),
});

const scoresSchema = v.object({
  /** Least recently written first. */
  leaderboards: v.array(leaderboardSchema),
  progress: progressSchema,
  /** Each level reached, by level id: its best time in ticks, or 0 if it has not been cleared. */
  bestTicksByLevelId: v.record(v.string(), countSchema),
});

export type HighScore = v.InferOutput<typeof highScoreSchema>;
export type Leaderboard = v.InferOutput<typeof leaderboardSchema>;
export type Scores = v.InferOutput<typeof scoresSchema>;

/** One for each save namespace: a game, or a set in the library. */
export const scoresRecordType: RecordType<Scores> = {
  name: 'scores',
  version: 2,
  schema: scoresSchema,
  migrations: { 1: migrateScores },
};

export const NO_SCORES: Scores = { leaderboards: [], progress: EMPTY_PROGRESS, bestTicksByLevelId: {} };

export async function loadScores(namespace: string): Promise<Scores> {
  return (await openRecord(scoresRecordType, namespace)).value ?? NO_SCORES;
}

/** `day` selects among the leaderboards of a daily mode, and is ignored for any other. */
export function findLeaderboard(scores: Scores, modeId: unknown, day: number): Leaderboard | undefined {
  return scores.leaderboards.find(
    (leaderboard) => leaderboard.mode === modeId && (leaderboard.day ?? day) === day,
  );
}
