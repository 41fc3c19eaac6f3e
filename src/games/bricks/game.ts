import type { BrickLevel } from './levels/level';
import type { Game, LevelResult, Mode } from '../types';
import { controls } from './input/controls';
import type { MessageId } from './messages';
import { rules, type Options, type State } from './rules/rules';
import type { Difficulty } from './rules/tuning';
import { BRICK_SOUNDS, CAPSULE_SOUNDS, sounds } from './audio/sounds';
import { getFieldSize } from './view/layout';
import { createView } from './view/view';
import { loadLevelAssets } from './asset-loader';

export { campaign } from './campaign/campaign';

const modes = (['easy', 'normal', 'hard'] satisfies Difficulty[]).map(
  (id): Mode<MessageId, Difficulty> => ({
    id,
    isDefault: id === 'normal',
    hudStats: [{ id: 'score' }, { id: 'lives' }, { id: 'level' }],
    resultStats: [
      { id: 'level' },
      { id: 'bricksBroken' },
      { id: 'bestCombo' },
      { id: 'time', format: 'clock' },
    ],
    rankedStat: { id: 'score' },
  }),
);

function getLevelResults({ phase, levelIndex, levelTicks, phaseTicks }: Readonly<State>): LevelResult[] {
  if (phase !== 'cleared') return [{ levelIndex, clearTicks: 0 }];
  return [
    { levelIndex, clearTicks: levelTicks - phaseTicks },
    { levelIndex: levelIndex + 1, clearTicks: 0 },
  ];
}

export const game: Game<State, Options, readonly BrickLevel[], MessageId, Difficulty> = {
  rules,
  loadBot: async () => (await import('./rules/bot/bot')).createBot,
  createOptions: ({ mode, levelIndex, content, firstLevelNumber }) => ({
    levels: content,
    difficulty: mode,
    startLevelIndex: levelIndex,
    firstLevelNumber,
  }),
  modes,
  settings: [
    { id: 'steering', defaultValue: 'drag', choices: ['drag', 'absolute', 'tilt'] },
    { id: 'dragSensitivity', defaultValue: 1.25, min: 0.75, max: 2.5, step: 0.25 },
    { id: 'pauseOnLift', defaultValue: false },
  ],
  getLevelResults,
  getFieldSize,
  overlayLayout: { trackTitleEdge: 'outside' },
  controls,
  sounds: {
    ...sounds,
    ...Object.fromEntries([...Object.values(BRICK_SOUNDS), ...CAPSULE_SOUNDS].entries()),
  },
  loadAssets: ({ levels }) => loadLevelAssets(levels),
  createView,
};
