import { clamp } from '../../../core/math/scalar';
import { createPool } from '../../../core/simulation/pool';
import type { Rules, Status } from '../../../core/simulation/rules';
import type { PlatformerLevel } from '../levels/level';
import { parseLevel } from '../levels/level-map';
import { startLevel } from './level-flow';
import { restoreState, saveState } from './save';
import { createPlayer, type State } from './state';
import { stepState } from './step';
import { tuning } from './tuning';

export interface Options {
  /** At least one, each satisfying `levelSchema`. */
  levels: readonly PlatformerLevel[];
  /** The index in `levels` at which the run starts. */
  levelIndex: number;
  /** Reduces the time scale and makes lives unlimited. */
  isAssistEnabled: boolean;
}

/** The rules use no randomness, so `_seed` is unused. */
function createState(_seed: number, { levels, levelIndex, isAssistEnabled }: Options): State {
  const startIndex = clamp(levelIndex, 0, levels.length - 1);
  const state: State = {
    levels,
    map: parseLevel(levels[startIndex]),
    isAssistEnabled,
    levelIndex: startIndex,
    scene: 'play',
    sceneTicks: 0,
    clockTicks: 0,
    levelTicks: 0,
    clearTimesTicks: levels.map(() => 0),
    score: 0,
    coinCount: 0,
    gemCount: 0,
    lives: tuning.initialLives,
    hasWhirlwind: false,
    isSecretOpen: false,
    isBossFightActive: false,
    checkpointCount: 0,
    collectedRowMasks: [],
    player: createPlayer(),
    enemies: createPool(),
    bullets: createPool(),
  };
  startLevel(state, startIndex);
  return state;
}

function writeStatus(state: Readonly<State>, out: Status): void {
  const { scene } = state;
  const { stats } = out;
  out.phase = scene === 'won' || scene === 'lost' ? scene : 'playing';
  out.clearedLevelCount = state.levelIndex + Number(state.clearTimesTicks[state.levelIndex] > 0);
  const isLastLifeLost = scene === 'retry' && state.lives === 0;
  out.outcome = out.clearedLevelCount === state.levels.length ? 'won' : isLastLifeLost ? 'lost' : out.phase;
  out.timeScale = state.isAssistEnabled && scene === 'play' ? tuning.assistTimeScale : 1;
  stats.score = state.score;
  stats.lives = state.lives;
  stats.level = state.levelIndex + 1;
  stats.coins = state.coinCount;
  stats.gems = state.gemCount;
}

/** `fallbackLevels` are the levels on which version 1 saves resume. Every other run carries its own. */
export function createRules(fallbackLevels: readonly PlatformerLevel[]): Rules<State, Options> {
  return {
    create: createState,
    step: stepState,
    writeStatus,
    save: saveState,
    restore: (saveData) => restoreState(saveData, fallbackLevels),
  };
}
