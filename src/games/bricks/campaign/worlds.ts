// The entry of the `bricks-campaign` chunk: the levels with their texts, and the art of the map.
import type { CampaignLevel, WorldArt } from '../../campaign';
import { LEVELS_BY_WORLD_ID } from '../levels/content/campaign/worlds';
import { FIELD_HEIGHT, FIELD_WIDTH, type BrickLevel } from '../levels/level';
import type { ThemeId } from '../levels/theme-ids';
import { drawThemeBackdrop } from '../view/themes/theme-table';
import { getThemeTitles } from '../view/themes/theme-titles';
import { getBrickyardTexts } from './texts/brickyard';
import { getClockworkTexts } from './texts/clockwork';
import { getGardenTexts } from './texts/garden';
import { getHarborTexts } from './texts/harbor';
import { getIceTexts } from './texts/ice';
import { getOrbitTexts } from './texts/orbit';
import type { WorldTexts } from './texts/world-texts';

const TEXT_GETTERS: Record<ThemeId, () => WorldTexts<Record<string, BrickLevel>>> = {
  brickyard: getBrickyardTexts,
  harbor: getHarborTexts,
  garden: getGardenTexts,
  ice: getIceTexts,
  clockwork: getClockworkTexts,
  orbit: getOrbitTexts,
};

export function getCampaignLevel(worldId: string, levelId: string): CampaignLevel<BrickLevel> {
  const levels: Record<string, BrickLevel> = LEVELS_BY_WORLD_ID[worldId as ThemeId];
  const { title, hint } = TEXT_GETTERS[worldId as ThemeId]()[levelId];
  return { level: { ...levels[levelId], title }, hint, isBoss: Boolean(levels[levelId].boss) };
}

const BACKDROP_RECT = { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };

export const worldArt: WorldArt = {
  getTitle: (worldId) => getThemeTitles()[worldId as ThemeId],
  backdropRenderer: {
    ...BACKDROP_RECT,
    draw: (context, worldId) => drawThemeBackdrop(context, worldId as ThemeId, BACKDROP_RECT),
  },
};
