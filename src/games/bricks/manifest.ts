import { msg } from '@lit/localize';
import { defineManifest, type GameLevels } from '../types';
import { getLevelTitle } from './level-titles';
import { baseBrickLevelType } from './levels/base-level-type';
import { FIRST_LEVEL } from './levels/content/campaign/first-level';
import type { BrickLevel } from './levels/level';
import { LEVEL_THUMBNAIL_RENDERER } from './view/thumbnail';
import { importWithWorldAssets } from './asset-loader';

const HELP_ICON = 'M9 9a3 3 0 114.5 2.6c-1 .6-1.5 1.2-1.5 2.4m0 4v.01M2 12a10 10 0 1020 0 10 10 0 10-20 0';

const levels: GameLevels<BrickLevel> = {
  type: baseBrickLevelType,
  getTitle: getLevelTitle,
  thumbnailRenderer: LEVEL_THUMBNAIL_RENDERER,
  loadSlotType: async () => (await import('./levels/slot-level-type')).slotBrickLevelType,
  loadPlugin: async () => (await importWithWorldAssets(import('./level-plugin'))).levelPlugin,
  loadEditorPlugin: async () => (await importWithWorldAssets(import('./editor/plugin'))).editorPlugin,
};

export const manifest = defineManifest({
  id: 'bricks',
  getTitle: () => msg('Bricks', { id: 'bricks-title', desc: 'The name of the game' }),
  getModeTitles: () => ({ easy: msg('Easy'), normal: msg('Normal'), hard: msg('Hard') }),
  loadMessages: async () => (await import('./messages')).getMessages,
  loadGame: async () => (await import('./game')).game,
  routes: [
    {
      path: 'help',
      getTitle: () => msg('Help'),
      icon: HELP_ICON,
      loadScreen: async () =>
        (await importWithWorldAssets(import('./screens/help-screen'))).renderHelpScreen(),
    },
  ],
  levels,
  campaign: { firstLevel: FIRST_LEVEL, load: async () => (await import('./game')).campaign },
});
