import { msg } from '@lit/localize';
import { defineManifest } from '../types';

export const manifest = defineManifest({
  id: 'platformer',
  getTitle: () => msg('Ember Run'),
  getModeTitles: () => ({ adventure: msg('Adventure'), assist: msg('Assist') }),
  loadPoster: async () => (await import('./view/poster')).drawPoster,
  loadMessages: async () => (await import('./messages')).getMessages,
  loadGame: async () => (await import('./game')).game,
});
