import { createBot } from './bot/bot';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { Session } from '../../../core/simulation/session';
import { getRating } from '../../../levels/playtest-report';
import { NONE } from '../levels/brick-types';
import { CAPSULE_TYPES } from '../levels/capsule-types';
import type { BrickLevel } from '../levels/level';
import { BLOCKS_BALL } from '../levels/reachability';
import { rules } from './rules';
import type { State } from './state';
import { isLevelComplete } from './step';

export const BEST_SKILL = 1;
/** The skill that approximates an average player: some aiming error, and a lookahead of a few contacts. */
export const HUMAN_SKILL = 0.5;
export const PLAYTEST_RUN_COUNT = 20;
export const PLAYTEST_MAX_SECONDS = 600;

interface PlaytestOptions {
  seed: number;
  skill: number;
  /** In simulated time. */
  maxSeconds: number;
  unlimitedLives?: boolean;
}

/** Values of `brokenAtTick`: the cell never had a breakable brick, or still had one at the end. */
export const NO_BRICK = 0;
export const NOT_BROKEN = -1;

export interface PlaytestResult {
  /** Leaving by the exit counts only if the level itself contains an exit capsule. */
  cleared: boolean;
  /** Stall recovery dropped at least one capsule, whether or not it was caught. */
  helped: boolean;
  ticks: number;
  seconds: number;
  /** How many times the last ball was lost. */
  ballsLost: number;
  /** For each cell, the tick at which its last breakable brick broke. */
  brokenAtTick: number[];
}

function hasExitCapsule(level: BrickLevel): boolean {
  return CAPSULE_TYPES.some(({ action, symbol }) => action === 'openExit' && level.capsules.includes(symbol));
}

/** Runs the bot on `level` at normal difficulty, through the same `Input` as a player. */
export function playLevel(
  level: BrickLevel,
  { seed, skill, maxSeconds, unlimitedLives }: PlaytestOptions,
): PlaytestResult {
  const state = rules.create(seed, { levels: [level], difficulty: 'normal', unlimitedLives });
  const brokenAtTick = state.board.bricks.map(() => NO_BRICK);
  let previousRevision = -1;
  const recordBrokenBricks = ({ board, ticks, phase }: Readonly<State>): boolean => {
    for (let cell = 0; previousRevision !== board.revision && cell < brokenAtTick.length; cell++) {
      if (board.bricks[cell] !== NONE && !BLOCKS_BALL[board.bricks[cell]]) brokenAtTick[cell] = NOT_BROKEN;
      else if (brokenAtTick[cell] === NOT_BROKEN) brokenAtTick[cell] = ticks;
    }
    previousRevision = board.revision;
    return phase === 'cleared';
  };
  const ticks = new Session(rules, state, createBot(seed, skill)).run(
    secondsToTicks(maxSeconds),
    recordBrokenBricks,
  );
  return {
    cleared: recordBrokenBricks(state) && (isLevelComplete(state) || hasExitCapsule(level)),
    helped: state.assistCount > 0,
    ticks,
    seconds: ticks / TICKS_PER_SECOND,
    ballsLost: state.lostLifeCount,
    brokenAtTick,
  };
}

export interface PlaytestSummary {
  /** From 0 to 1. */
  clearRate: number;
  assistRate: number;
  /** The median of the runs that cleared the level, or of all if none did. */
  medianSeconds: number;
  /** The mean per run. */
  ballsLost: number;
  /** See `PlaytestReport`. */
  difficultyScore: number;
  /** An integer from 1 (easiest) to 5 (hardest). */
  difficulty: number;
  /** For each cell, from 0 to 1: how late in a run its brick breaks. */
  heatMap: number[];
}

/** Terms that are added to a base rating of 1. */
const DIFFICULTY_WEIGHTS = { perMinute: 0.4, perBallLost: 0.6, perFailure: 1.5 };

export function computeMedian(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted.length ? (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2 : 0;
}

/** Returns the statistics of `runs`, which must all be of one level. */
export function summarizeRuns(runs: readonly PlaytestResult[]): PlaytestSummary {
  const computeMean = (getValue: (run: PlaytestResult) => number): number =>
    runs.reduce((sum, run) => sum + getValue(run), 0) / Math.max(1, runs.length);
  const clearedRuns = runs.filter((run) => run.cleared);
  const clearRate = computeMean((run) => Number(run.cleared));
  const medianSeconds = computeMedian((clearedRuns.length ? clearedRuns : runs).map((run) => run.seconds));
  const ballsLost = computeMean((run) => run.ballsLost);
  const difficultyScore =
    1 +
    (DIFFICULTY_WEIGHTS.perMinute * medianSeconds) / 60 +
    DIFFICULTY_WEIGHTS.perBallLost * ballsLost +
    DIFFICULTY_WEIGHTS.perFailure * computeMean((run) => Number(!run.cleared));
  return {
    clearRate,
    assistRate: computeMean((run) => Number(run.helped)),
    medianSeconds,
    ballsLost,
    difficultyScore,
    difficulty: getRating(difficultyScore),
    heatMap: (runs[0]?.brokenAtTick ?? []).map((_, cell) => computeMean((run) => getCellHeat(run, cell))),
  };
}

/** Returns the statistics of `runCount` runs of the fair bot, with consecutive seeds. */
export function playtestLevel(
  level: BrickLevel,
  firstSeed = 1,
  runCount = PLAYTEST_RUN_COUNT,
): PlaytestSummary {
  return summarizeRuns(Array.from({ length: runCount }, (_, index) => playFairRun(level, firstSeed + index)));
}

export function playFairRun(level: BrickLevel, seed: number): PlaytestResult {
  return playLevel(level, { seed, skill: HUMAN_SKILL, maxSeconds: PLAYTEST_MAX_SECONDS });
}

/** Returns the fraction of the run before `cell` broke, squared to emphasize the last bricks. */
function getCellHeat({ brokenAtTick, ticks }: PlaytestResult, cell: number): number {
  const fraction = brokenAtTick[cell] === NOT_BROKEN ? 1 : brokenAtTick[cell] / Math.max(1, ticks);
  return fraction * fraction;
}
