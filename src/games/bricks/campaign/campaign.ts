import { msg } from '@lit/localize';
import { createSequence, INSTRUMENTS } from '../../../platform/audio/note-sequence';
import { loadAllMessages } from '../../../ui/i18n/locale';
import type { Campaign } from '../../campaign';
import { FIRST_LEVEL } from '../levels/content/campaign/first-level';
import { PARS } from '../levels/content/campaign/pars';
import type { BrickLevel } from '../levels/level';
import type { State } from '../rules/state';
import { DIFFICULTIES } from '../rules/tuning';
import { loadWorldAssets } from '../asset-loader';

const [FIRST_LEVEL_ID] = Object.keys(PARS.brickyard);

/** The titles are in the `other` bundle of messages, and thumbnails need the world assets. */
async function loadWorlds(): Promise<typeof import('./worlds')> {
  const [worlds] = await Promise.all([import('./worlds'), loadWorldAssets(), loadAllMessages()]);
  return worlds;
}

export const campaign: Campaign<State, BrickLevel> = {
  pars: PARS,
  // Par is measured on Normal. A slower ball needs more time in proportion.
  parScaleByMode: { easy: DIFFICULTIES.normal.startSpeed / DIFFICULTIES.easy.startSpeed },
  clockStatId: 'clock',
  starSound: createSequence(0.07, [INSTRUMENTS.bell, 'A4 E5 -']),
  isFlawless: ({ lostLifeCount }) => lostLifeCount === 0,
  getFlawlessLabel: () => msg('No ball lost'),
  // A first game downloads no other level.
  loadLevel: async (worldId, levelId) =>
    levelId === FIRST_LEVEL_ID
      ? { level: { ...FIRST_LEVEL, title: msg('Welcome home'), allowsPull: true }, isBoss: false }
      : (await loadWorlds()).getCampaignLevel(worldId, levelId),
  loadWorldArt: async () => (await loadWorlds()).worldArt,
};
