import type { Game, Mode } from '../types';
import { controls } from './input/controls';
import type { MessageId } from './messages';
import { getFieldSize } from './view/layout';
import { updateProgress, loadGhost } from './rules/ghost';
import { rules } from './rules/rules';
import type { Options, State } from './rules/state';
import { sounds } from './audio/sounds';
import { createView } from './view/view';

const scoreStat = { id: 'score' } as const;
const metersStat = { id: 'metres' } as const;
const streakStat = { id: 'streak' } as const;
const optionalStatIds = ['nearMisses', 'early', 'late', 'releasedEarly', 'releasedLate'] as const;

const endlessMode: Mode<MessageId, State['mode']> = {
  id: 'endless',
  hudStats: [scoreStat, metersStat],
  resultStats: [metersStat, ...optionalStatIds.map((id) => ({ id, isHiddenAtZero: true }))],
  rankedStat: scoreStat,
};

export const game: Game<State, Options, unknown, MessageId, State['mode']> = {
  rules,
  loadBot: async () => (await import('./rules/bot')).createBot,
  createOptions: ({ mode, day, progress }) => ({ mode, day, ghost: loadGhost(mode, day, progress) }),
  modes: [
    endlessMode,
    { ...endlessMode, id: 'daily', isDaily: true },
    {
      id: 'classic',
      hudStats: [scoreStat, streakStat],
      resultStats: [],
      rankedStat: streakStat,
      isEndless: true,
    },
  ],
  settings: [],
  // A ghost is ranked by its final score, so progress changes only when `isFinal`.
  updateProgress: (state, previous, isFinal) => (isFinal ? updateProgress(state, previous) : previous),
  getFieldSize,
  controls,
  sounds,
  createView,
};
