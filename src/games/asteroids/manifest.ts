import { msg } from '@lit/localize';
import { defineManifest } from '../types';

export const manifest = defineManifest({
  id: 'asteroids',
  getTitle: () => msg('Rock Storm'),
  getModeTitles: () => ({ arcade: msg('Arcade'), classic: msg('Classic') }),
  loadPoster: async () => (await import('./view/poster')).drawPoster,
  loadMessages: async () => (await import('./messages')).getMessages,
  loadGame: async () => (await import('./game')).game,
});
