import type { Game, StatDescriptor } from '../types';
import { controls } from './input/controls';
import { getFieldSize } from './view/layout';
import { rules } from './rules/rules';
import type { Options, State } from './rules/state';
import type { ModeId } from './rules/tuning';
import { sounds } from './audio/sounds';
import { createView } from './view/view';
import type { MessageId } from './messages';

const hudStats: StatDescriptor<MessageId>[] = [{ id: 'score' }, { id: 'wave' }, { id: 'lives' }];
const resultStats: StatDescriptor<MessageId>[] = [{ id: 'wave' }, { id: 'rocks' }, { id: 'accuracy' }];
const rankedStat: StatDescriptor<MessageId> = { id: 'score' };

export const game: Game<State, Options, unknown, MessageId, ModeId> = {
  rules,
  loadBot: async () => (await import('./rules/bot')).createBot,
  createOptions: ({ mode }) => ({ mode }),
  modes: [
    { id: 'arcade', hudStats, resultStats: [...resultStats, { id: 'bestChain' }], rankedStat },
    { id: 'classic', hudStats, resultStats, rankedStat },
  ],
  settings: [
    { id: 'steering', defaultValue: 'stick', choices: ['stick', 'buttons', 'tilt'] },
    { id: 'autoFire', defaultValue: false },
    { id: 'aimAssist', defaultValue: true },
  ],
  getFieldSize,
  controls,
  sounds,
  createView,
};
