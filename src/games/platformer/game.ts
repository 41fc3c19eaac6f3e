import type { Progress } from '../../core/simulation/progress';
import { THUMBNAIL_SIZE, type Game } from '../types';
import { controls } from './input/controls';
import { BUILT_IN_LEVELS } from './levels/built-in';
import type { MessageId } from './messages';
import { createRules, type Options } from './rules/rules';
import type { State } from './rules/state';
import { getFieldSize } from './view/layout';
import { sounds } from './audio/sounds';
import { drawPoster } from './view/poster';
import { createView } from './view/view';

const scoreStat = { id: 'score' } as const;
const livesStat = { id: 'lives' } as const;
const levelStat = { id: 'level' } as const;
const coinsStat = { id: 'coins' } as const;
const resultStats = [levelStat, coinsStat, { id: 'gems' }] as const;

/**
 * Unlocks the level after each cleared one. Assist runs record no best times, because their time scale is
 * reduced.
 */
function updateProgress(state: Readonly<State>, previousProgress: Progress): Progress {
  const nextLevelIndex = state.levelIndex + Number(state.clearTimesTicks[state.levelIndex] > 0);
  // A run that was saved before a level was appended has fewer levels than the stored progress.
  const levelCount = Math.max(state.levels.length, previousProgress.bestTicks.length);
  return {
    ...previousProgress,
    maxLevelIndex: Math.max(previousProgress.maxLevelIndex, nextLevelIndex),
    bestTicks: Array.from({ length: levelCount }, (_, index) => {
      const ticks = state.clearTimesTicks[index] ?? 0;
      const bestTimeTicks = previousProgress.bestTicks[index] ?? 0;
      return ticks > 0 && !state.isAssistEnabled ? Math.min(ticks, bestTimeTicks || ticks) : bestTimeTicks;
    }),
  };
}

export const game: Game<State, Options, unknown, MessageId, 'adventure' | 'assist'> = {
  rules: createRules(BUILT_IN_LEVELS),
  loadBot: async () => (await import('./rules/bot')).createBot,
  createOptions: ({ mode, levelIndex }) => ({
    levels: BUILT_IN_LEVELS,
    levelIndex,
    isAssistEnabled: mode === 'assist',
  }),
  modes: [
    {
      id: 'adventure',
      hudStats: [scoreStat, livesStat, coinsStat, levelStat],
      resultStats,
      rankedStat: scoreStat,
    },
    { id: 'assist', hudStats: [scoreStat, coinsStat, levelStat], resultStats, rankedStat: scoreStat },
  ],
  settings: [{ id: 'autoFire', defaultValue: false }],
  levelCount: BUILT_IN_LEVELS.length,
  levelThumbnailRenderer: {
    ...THUMBNAIL_SIZE,
    draw: (context, levelIndex) => drawPoster(context, BUILT_IN_LEVELS[levelIndex].theme),
  },
  updateProgress,
  getFieldSize,
  controls,
  sounds,
  createView,
};
