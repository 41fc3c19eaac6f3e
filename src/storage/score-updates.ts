import { replaceDayEntry } from '../core/simulation/progress';
import { updateRecord } from './database/records';
import {
  findLeaderboard,
  NO_SCORES,
  scoresRecordType,
  type HighScore,
  type Leaderboard,
  type Scores,
} from './scores';

const LEADERBOARD_LENGTH = 5;

interface RankedMode {
  id: string;
  rankedStat: Pick<Leaderboard, 'format'>;
  lowerIsBetter?: boolean;
  isDaily?: boolean;
}

/** Returns `scores` with `entry` ranked. A run holds one row at most, with its best value. */
export function addHighScore(scores: Scores, mode: RankedMode, courseDay: number, entry: HighScore): Scores {
  const entries = [...(findLeaderboard(scores, mode.id, courseDay)?.entries ?? []), entry]
    .sort((a, b) => (mode.lowerIsBetter ? a.value - b.value : b.value - a.value))
    .filter(({ runId }, index, sorted) => sorted.findIndex((other) => other.runId === runId) === index)
    .slice(0, LEADERBOARD_LENGTH);
  const leaderboard = {
    mode: mode.id,
    day: mode.isDaily ? courseDay : undefined,
    format: mode.rankedStat.format,
    entries,
  };
  const modeLeaderboards = scores.leaderboards.filter((other) => other.mode === mode.id);
  const otherLeaderboards = scores.leaderboards.filter((other) => other.mode !== mode.id);
  return {
    ...scores,
    leaderboards: [...otherLeaderboards, ...replaceDayEntry(modeLeaderboards, leaderboard)],
  };
}

/** Returns `scores` with `levelId` reached, and with `clearTicks` as its best time if that is one. */
export function addLevelResult(scores: Scores, levelId: string, clearTicks: number): Scores {
  const times = [scores.bestTicksByLevelId[levelId], clearTicks].filter((ticks) => ticks > 0);
  return {
    ...scores,
    bestTicksByLevelId: { ...scores.bestTicksByLevelId, [levelId]: times.length ? Math.min(...times) : 0 },
  };
}

/** Applies `transform` to the latest scores of `namespace`, whichever tab wrote them. */
export function updateScores(namespace: string, transform: (latest: Scores) => Scores): Promise<Scores> {
  return updateRecord(scoresRecordType, namespace, (scores = NO_SCORES) => transform(scores));
}
