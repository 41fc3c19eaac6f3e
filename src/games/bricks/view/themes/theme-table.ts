import type { Context2D } from '../../../../platform/graphics/drawing';
import type { Rect } from '../../../../platform/graphics/rect';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../levels/level';
import type { ThemeId } from '../../levels/theme-ids';
import { BRICKYARD_THEME } from './brickyard';
import { CLOCKWORK_THEME } from './clockwork';
import { GARDEN_THEME } from './garden';
import { HARBOR_THEME } from './harbor';
import { ICE_THEME } from './ice';
import { ORBIT_THEME } from './orbit';
import { drawBackdropLayer } from './scenery';
import type { Theme } from './theme';

export const THEME_TABLE: Record<ThemeId, Theme> = {
  brickyard: BRICKYARD_THEME,
  harbor: HARBOR_THEME,
  garden: GARDEN_THEME,
  ice: ICE_THEME,
  clockwork: CLOCKWORK_THEME,
  orbit: ORBIT_THEME,
};

/** Covers `rect` with the backdrop of the theme `themeId`, cropped so that its ground stays visible. */
export function drawThemeBackdrop(context: Context2D, themeId: ThemeId, { x, y, width, height }: Rect): void {
  const theme = THEME_TABLE[themeId];
  const scale = Math.max(width / FIELD_WIDTH, height / FIELD_HEIGHT);
  // A wide rectangle shows less of the ground, and so more of the scenery on it.
  const visibleBottom = Math.min(FIELD_HEIGHT, 670 + height / scale / 8);
  context.save();
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  context.translate(x + (width - FIELD_WIDTH * scale) / 2, y + Math.min(0, height - visibleBottom * scale));
  context.scale(scale, scale);
  for (let layerIndex = 0; layerIndex < theme.backdropLayers.length; layerIndex++)
    drawBackdropLayer(context, theme, layerIndex, { levelNumber: 1, hasBoss: false });
  context.restore();
}
