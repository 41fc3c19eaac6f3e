// Runs the bots on one campaign level, at normal difficulty and with the usual lives.
import { hashText } from '../../src/core/math/hash';
import { hashLevel } from '../../src/levels/level-hash';
import {
  BEST_SKILL,
  playFairRun,
  playLevel,
  PLAYTEST_MAX_SECONDS,
  summarizeRuns,
} from '../../src/games/bricks/rules/playtest';

export const FAIR_RUN_COUNT = 120;
/** The first seed of the stored results. Tune levels with other seeds, so that these remain a holdout set. */
export const HOLDOUT_FIRST_SEED = 2_000_000;
export const MAX_TRY_COUNT = 20;
/** Par is this quantile of the fair bot's clear times, rounded up to a multiple of `PAR_STEP_SECONDS`. */
export const PAR_QUANTILE = 0.3;
export const PAR_STEP_SECONDS = 5;

const roundToHundredths = (value) => Math.round(value * 100) / 100;

export const computeMean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function computeStandardError(values) {
  const mean = computeMean(values);
  return Math.sqrt(computeMean(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

function computeParSeconds(runs) {
  const times = runs.flatMap(({ cleared, seconds }) => (cleared ? seconds : [])).sort((a, b) => a - b);
  const seconds = times[Math.floor(times.length * PAR_QUANTILE)] ?? PLAYTEST_MAX_SECONDS;
  return Math.ceil(seconds / PAR_STEP_SECONDS) * PAR_STEP_SECONDS;
}

/** Returns the number of the best bot's first run that wins all three stars, or null if none does. */
function countTries(level, parSeconds, firstSeed) {
  for (let tryIndex = 0; tryIndex < MAX_TRY_COUNT; tryIndex++) {
    const seed = firstSeed + tryIndex;
    const { cleared, ballsLost } = playLevel(level, { seed, skill: BEST_SKILL, maxSeconds: parSeconds });
    if (cleared && !ballsLost) return tryIndex + 1;
  }
  return null;
}

/** Returns a hash of `level`, the holdout seeds and one run of the fair bot, which depends on the rules and the bot. */
export function computeFingerprint(level) {
  return hashText(
    JSON.stringify([hashLevel(level), HOLDOUT_FIRST_SEED, FAIR_RUN_COUNT, playFairRun(level, 0)]),
  );
}

/** Returns the par and the statistics of `level` over consecutive seeds from `firstSeed`. */
export function measureLevel(level, firstSeed) {
  const runs = Array.from({ length: FAIR_RUN_COUNT }, (_, index) => playFairRun(level, firstSeed + index));
  const { clearRate, medianSeconds, ballsLost, assistRate } = summarizeRuns(runs);
  const scores = runs.map((run) => summarizeRuns([run]).difficultyScore);
  const parSeconds = computeParSeconds(runs);
  return {
    fingerprint: computeFingerprint(level),
    parSeconds,
    tryCount: countTries(level, parSeconds, firstSeed),
    clearRate,
    medianSeconds: roundToHundredths(medianSeconds),
    ballsLost,
    assistRate,
    difficulty: roundToHundredths(computeMean(scores)),
    difficultyError: roundToHundredths(computeStandardError(scores)),
  };
}
