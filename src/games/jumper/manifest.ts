import { msg } from '@lit/localize';
import { defineManifest } from '../types';

export const manifest = defineManifest({
  id: 'jumper',
  getTitle: () => msg('Jumper'),
  getModeTitles: () => ({ endless: msg('Endless'), daily: msg('Daily'), classic: msg('Classic') }),
  loadPoster: async () => (await import('./view/poster')).drawPoster,
  loadMessages: async () => (await import('./messages')).getMessages,
  loadGame: async () => (await import('./game')).game,
});
