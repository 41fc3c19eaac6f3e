import type { Rules, Status } from '../../../core/simulation/rules';
import { getTimeScale } from './time-scale';
import { createRun, findPlayableIndex } from './run';
import { restoreRun, saveRun } from './save';
import type { Options, State } from './state';
import { stepRun } from './step';

export type { Options, State } from './state';

function writeStatus(state: Readonly<State>, out: Status): void {
  out.phase = state.phase === 'won' || state.phase === 'lost' ? state.phase : 'playing';
  const isCleared = state.phase === 'cleared';
  out.outcome =
    isCleared && findPlayableIndex(state.levels, state.levelIndex + 1) >= state.levels.length
      ? 'won'
      : out.phase;
  out.clearedLevelCount = state.levelNumber - Number(!isCleared && state.phase !== 'won');
  out.timeScale = getTimeScale(state);
  out.stats.score = state.score;
  out.stats.lives = state.lives;
  out.stats.level = state.levelNumber;
  out.stats.bestCombo = state.bestCombo;
  out.stats.bricksBroken = state.bricksBroken;
  out.stats.time = state.ticks;
  out.stats.clock = state.clockTicks;
}

export const rules: Rules<State, Options> = {
  create: createRun,
  step: stepRun,
  writeStatus,
  save: saveRun,
  restore: restoreRun,
};
