import { msg } from '@lit/localize';
import { defineManifest } from '../types';

export const manifest = defineManifest({
  id: 'falling-blocks',
  getTitle: () => msg('Falling Blocks'),
  getModeTitles: () => ({
    marathon: msg('Marathon'),
    sprint: msg('Sprint'),
    ultra: msg('Ultra'),
    zen: msg('Zen'),
  }),
  loadPoster: async () => (await import('./view/poster')).drawPoster,
  loadMessages: async () => (await import('./messages')).getMessages,
  loadGame: async () => (await import('./game')).game,
});
