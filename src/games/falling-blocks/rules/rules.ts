import { createRandom } from '../../../core/math/random';
import { TICKS_PER_SECOND, type Rules, type Status } from '../../../core/simulation/rules';
import { createSerializer } from '../../../core/simulation/serializer';
import { createBag, takeFromBag } from './bag';
import { createClearStats } from './clear-types';
import { migrateStateFromVersion1 } from './migrations';
import { stateSchema, type State } from './state';
import { stepState } from './step';
import { createPiece } from './spawn';
import { MODE_RULES, tuning, type ModeId } from './tuning';
import { createWell, EMPTY } from './well';

export interface Options {
  mode: ModeId;
  /** Ignored in modes without `hasLevelProgression`. */
  startLevel: number;
}

function createState(seed: number, { mode, startLevel }: Options): State {
  const random = createRandom(seed);
  const bag = createBag();
  return {
    mode,
    outcome: 'playing',
    endingTicks: 0,
    ticks: 0,
    random,
    well: createWell(),
    piece: createPiece(takeFromBag(bag, random), 0),
    bag,
    queue: Array.from({ length: tuning.previewCount }, () => takeFromBag(bag, random)),
    heldKind: EMPTY,
    isHoldUsed: false,
    dropGuardTicks: 0,
    score: 0,
    level: MODE_RULES[mode].hasLevelProgression ? startLevel : 1,
    lineCount: 0,
    pieceCount: 0,
    comboCount: 0,
    backToBackCount: 0,
    clearStats: createClearStats(),
  };
}

function writeStatus(state: Readonly<State>, out: Status): void {
  const { stats } = out;
  const { goalLineCount, timeLimitTicks } = MODE_RULES[state.mode];
  out.phase = state.endingTicks < tuning.endingTicks ? 'playing' : state.outcome;
  out.outcome = state.outcome;
  stats.score = state.score;
  stats.level = state.level;
  stats.lines = state.lineCount;
  stats.time = state.ticks;
  stats.pieces = state.pieceCount;
  stats.piecesPerSecond = Math.round((100 * state.pieceCount * TICKS_PER_SECOND) / (state.ticks || 1));
  if (goalLineCount < Infinity) stats.linesLeft = Math.max(0, goalLineCount - state.lineCount);
  if (timeLimitTicks < Infinity) {
    // Rounded up to a second, so that the clock shows 0:00 only when time is up.
    stats.timeLeft =
      Math.ceil(Math.max(0, timeLimitTicks - state.ticks) / TICKS_PER_SECOND) * TICKS_PER_SECOND;
  }
  Object.assign(stats, state.clearStats);
}

export const rules: Rules<State, Options> = {
  create: createState,
  step: stepState,
  writeStatus,
  ...createSerializer({ version: 2, schema: stateSchema, migrations: { 1: migrateStateFromVersion1 } }),
};
