// The targets that the campaign's levels must meet.
import { computeMean, MAX_TRY_COUNT } from './measure-level';

export const MEDIAN_RANGE_SECONDS = [45, 150];
export const MAX_ASSIST_RATE = 0.5;
/** A level may be easier than an earlier one by this many standard errors of the difference, which is noise. */
export const MAX_DROP_ERROR_COUNT = 2;
/** The minimum increase in mean difficulty between consecutive worlds: about three standard errors. */
export const MIN_WORLD_STEP = 0.1;
/** A boss must be harder than the mean of this many levels before it. */
export const BOSS_BASELINE_LEVEL_COUNT = 3;

export const computeMeanDifficulty = (results) => computeMean(results.map(({ difficulty }) => difficulty));

export function splitIntoHalves(results) {
  const middleIndex = results.length >> 1;
  return [results.slice(0, middleIndex), results.slice(middleIndex)];
}

function findLevelFailures(result, earlierResults) {
  const { tryCount, medianSeconds, assistRate, difficulty, difficultyError } = result;
  const [minSeconds, maxSeconds] = MEDIAN_RANGE_SECONDS;
  const harderResult = earlierResults.find(
    (earlier) =>
      earlier.difficulty - difficulty >
      MAX_DROP_ERROR_COUNT * Math.hypot(earlier.difficultyError, difficultyError),
  );
  return [
    !tryCount && `the best bot does not win three stars in ${MAX_TRY_COUNT} tries`,
    (medianSeconds < minSeconds || medianSeconds > maxSeconds) &&
      `the median of ${medianSeconds} s is outside ${minSeconds} to ${maxSeconds} s`,
    assistRate > MAX_ASSIST_RATE && `the assist rate of ${assistRate.toFixed(3)} exceeds ${MAX_ASSIST_RATE}`,
    harderResult &&
      `the difficulty of ${difficulty} is below ${harderResult.difficulty} of the earlier "${harderResult.id}"`,
  ].filter(Boolean);
}

/** Returns a message unless the mean difficulty rises from `earlierResults` to `laterResults`, by `minStep` or more. */
function findTrendFailures(earlierResults, laterResults, description, minStep = 0) {
  const [earlier, later] = [earlierResults, laterResults].map(computeMeanDifficulty);
  return later <= earlier || later - earlier < minStep
    ? [`the mean difficulty goes from ${earlier.toFixed(2)} to ${later.toFixed(2)} ${description}`]
    : [];
}

/** Returns a message for each missed target. Both parameters list a world's results in the order of play. */
export function findFailures(worldId, results, previousWorldResults = []) {
  const bossBaselineResults = results.slice(-1 - BOSS_BASELINE_LEVEL_COUNT, -1);
  return [
    ...results.flatMap((result, index) =>
      findLevelFailures(result, results.slice(0, index)).map((failure) => `${result.id}: ${failure}`),
    ),
    ...findTrendFailures(...splitIntoHalves(results), 'between its halves'),
    ...findTrendFailures(bossBaselineResults, results.slice(-1), 'at its boss'),
    ...findTrendFailures(
      previousWorldResults,
      results,
      `from the previous world (minimum step: ${MIN_WORLD_STEP})`,
      MIN_WORLD_STEP,
    ),
  ].map((failure) => `${worldId}: ${failure}`);
}
