import type { Context2D } from '../../../platform/graphics/drawing';
import type { CanvasRenderer } from '../../../ui/components/lazy-canvas';
import { BRICK_AREA_HEIGHT, FIELD_WIDTH, type BrickLevel } from '../levels/level';
import { getThemeId } from '../levels/theme-ids';
import { drawBossInField } from './boss-skins/portrait';
import { getCachedBackdrop } from './themes/backdrop-cache';
import { drawThemeBackdrop, THEME_TABLE } from './themes/theme-table';
import { drawLevelBricks } from './thumbnail';

const IMAGE_SIZE = { width: FIELD_WIDTH, height: BRICK_AREA_HEIGHT };
/** Moves the backdrop up, so that its ground is in the image. */
const BACKDROP_OFFSET_Y = -150;

function drawContents(context: Context2D, level: BrickLevel): void {
  drawLevelBricks(context, level, THEME_TABLE[getThemeId(level)].brickFinish);
  if (level.boss) drawBossInField(context, level.boss);
}

/** For cards, of which a list may have thousands. */
export const CARD_IMAGE_RENDERER: CanvasRenderer<BrickLevel> = {
  ...IMAGE_SIZE,
  draw(context, level) {
    context.drawImage(getCachedBackdrop(getThemeId(level)), 0, BACKDROP_OFFSET_Y);
    drawContents(context, level);
  },
};

/** Draws the backdrop at full resolution, with rounded corners. */
export const SHARE_IMAGE_RENDERER: CanvasRenderer<BrickLevel> = {
  ...IMAGE_SIZE,
  draw(context, level) {
    context.save();
    context.beginPath();
    context.roundRect(0, 0, IMAGE_SIZE.width, IMAGE_SIZE.height, 12);
    context.clip();
    drawThemeBackdrop(context, getThemeId(level), { x: 0, y: 0, ...IMAGE_SIZE });
    context.restore();
    drawContents(context, level);
  },
};
