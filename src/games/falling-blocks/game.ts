import type { StatDescriptor, Game, Mode } from '../types';
import { controls } from './input/controls';
import { getFieldSize } from './view/layout';
import { rules, type Options } from './rules/rules';
import type { ClearStats } from './rules/clear-types';
import type { State } from './rules/state';
import { tuning, type ModeId } from './rules/tuning';
import { sounds } from './audio/sounds';
import { createView } from './view/view';
import type { MessageId } from './messages';

const scoreStat: StatDescriptor<MessageId> = { id: 'score' };
const levelStat: StatDescriptor<MessageId> = { id: 'level' };
const linesStat: StatDescriptor<MessageId> = { id: 'lines' };
const piecesStat: StatDescriptor<MessageId> = { id: 'pieces' };
const timeStat: StatDescriptor<MessageId> = { id: 'time', format: 'clock' };
const stopwatchStat: StatDescriptor<MessageId> = { id: 'time', format: 'stopwatch' };
const piecesPerSecondStat: StatDescriptor<MessageId> = { id: 'piecesPerSecond', format: 'hundredths' };

const commonClearIds: (keyof ClearStats)[] = ['singles', 'doubles', 'triples', 'quads'];
const rareClearIds: (keyof ClearStats)[] = [
  'spins',
  'miniSpins',
  'backToBacks',
  'perfectClears',
  'bestCombo',
];
const commonResultStats: StatDescriptor<MessageId>[] = [
  piecesPerSecondStat,
  ...commonClearIds.map((id) => ({ id })),
  ...rareClearIds.map((id) => ({ id, isHiddenAtZero: true })),
];

const modes: Mode<MessageId, ModeId>[] = [
  {
    id: 'marathon',
    hudStats: [scoreStat, levelStat, linesStat],
    rankedStat: scoreStat,
    resultStats: [levelStat, linesStat, timeStat, ...commonResultStats],
  },
  {
    id: 'sprint',
    hasCountdown: true,
    hudStats: [stopwatchStat, { id: 'linesLeft' }],
    rankedStat: stopwatchStat,
    resultStats: [linesStat, piecesStat, ...commonResultStats],
    lowerIsBetter: true,
  },
  {
    id: 'ultra',
    hasCountdown: true,
    hudStats: [scoreStat, { id: 'timeLeft', format: 'clock' }, linesStat],
    rankedStat: scoreStat,
    resultStats: [linesStat, ...commonResultStats],
  },
  {
    id: 'zen',
    hudStats: [scoreStat, linesStat],
    rankedStat: scoreStat,
    resultStats: [linesStat, timeStat, ...commonResultStats],
    isEndless: true,
  },
];

export const game: Game<State, Options, unknown, MessageId, ModeId> = {
  rules,
  loadBot: async () => (await import('./rules/bot')).createBot,
  createOptions: ({ mode, settings }) => ({ mode, startLevel: Number(settings.startLevel) }),
  modes,
  // The hint must fit between the Hold and Next panels, and the track title must not hide the spawning piece.
  overlayLayout: { hasNarrowHint: true, trackTitleEdge: 'bottom' },
  settings: [
    { id: 'touch', defaultValue: 'gestures', choices: ['gestures', 'buttons'] },
    { id: 'dragSpeed', defaultValue: 100, min: 60, max: 160, step: 10 },
    { id: 'das', defaultValue: 167, min: 50, max: 333, step: 1 },
    { id: 'arr', defaultValue: 33, min: 0, max: 100, step: 1 },
    { id: 'instantSoftDrop', defaultValue: false },
    { id: 'startLevel', defaultValue: 1, min: 1, max: tuning.maxLevel, step: 1 },
    { id: 'ghost', defaultValue: true },
    { id: 'boldPatterns', defaultValue: false },
  ],
  getFieldSize,
  controls,
  sounds,
  createView,
};
