import { getThemeId, type ThemeId } from '../levels/theme-ids';
import { EMPTY_CELL } from '../../../levels/level';
import { BALL_RADIUS, getCellLeft, getCellTop, FIELD_WIDTH, type BrickLevel } from '../levels/level';
import {
  createVerticalGradient,
  drawBeveledTile,
  drawShadedSphere,
  fillRoundRect,
  drawGlow,
  createRadialGradient,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { palette, adjustLightness, setAlpha } from '../../../platform/graphics/palette';
import type { CanvasRenderer } from '../../../ui/components/lazy-canvas';
import { THUMBNAIL_SIZE } from '../../types';
import { getBossAssets, getWorldAssets, loadLevelAssets } from '../asset-loader';
import type { BrickFinish } from './brick-finish';
import { createBrickSpriteLookup } from './brick-sprites';
import { THEME_COLORS } from './themes/theme-colors';

/** Stands in for any boss until the boss assets have loaded. */
function drawKilnIcon(context: Context2D): void {
  context.save();
  context.translate(FIELD_WIDTH / 2, 110);
  drawGlow(context, palette.kiln, 0, 0, 120);
  const bodyColor = adjustLightness(palette.terracotta, -0.25);
  fillRoundRect(context, bodyColor, -22, -84, 44, 30, 4);
  fillEllipse(
    context,
    createRadialGradient(context, -20, -24, 110, bodyColor, adjustLightness(bodyColor, -0.6)),
    0,
    0,
    66,
  );
  fillPath(
    context,
    palette.amber,
    'M-50-28l38 14v12h-32zM50-28L12-14v12h32zM-42 36V14l14 10 14-10L0 24l14-10 14 10 14-10v22z',
  );
  context.restore();
}

/** Draws the bricks of `level` in field units, without a background. */
export function drawLevelBricks(context: Context2D, level: BrickLevel, finish?: BrickFinish): void {
  const getBrickSprite = createBrickSpriteLookup(level, context.getTransform().a, finish);
  const { bricks, columns, brickWidth, brickHeight } = level;
  for (let cell = 0; cell < bricks.length; cell++) {
    if (bricks[cell] === EMPTY_CELL) continue;
    const left = getCellLeft(level, cell % columns);
    const top = getCellTop(level, Math.floor(cell / columns));
    context.drawImage(getBrickSprite(bricks[cell]).page, left, top, brickWidth, brickHeight);
  }
}

const LEVEL_THUMBNAIL_SIZE = { width: 760, height: (760 * THUMBNAIL_SIZE.height) / THUMBNAIL_SIZE.width };

/** Until the world assets have loaded, the theme's colors and a horizon stand in for its backdrop. */
function drawThumbnailBackdrop(context: Context2D, themeId: ThemeId): void {
  const { width, height } = LEVEL_THUMBNAIL_SIZE;
  const backdrop = getWorldAssets()?.getCachedBackdrop(themeId);
  if (backdrop)
    return context.drawImage(backdrop, 0, -440, width, (width * backdrop.height) / backdrop.width);
  fillRoundRect(
    context,
    createVerticalGradient(context, 0, 440, ...THEME_COLORS[themeId]),
    0,
    0,
    width,
    height,
  );
  for (const path of ['M0 380q130-70 300 20t460-40v170H0', 'M0 450q200-40 400 0t360-20v100H0'])
    fillPath(context, setAlpha(palette.night, 0.3), path);
}

/** Draws a level zoomed to its occupied rows, with a ball and a paddle. */
export const LEVEL_THUMBNAIL_RENDERER: CanvasRenderer<BrickLevel> = {
  ...LEVEL_THUMBNAIL_SIZE,
  // A thumbnail has a fallback for the theme, and shows no drifters.
  load: (level) => loadLevelAssets([{ ...level, theme: undefined, drifters: false }]),
  draw(context, level) {
    const themeId = getThemeId(level);
    drawThumbnailBackdrop(context, themeId);
    const getRow = (cellIndex: number): number => Math.floor(cellIndex / level.columns);
    const top = level.boss ? 10 : getCellTop(level, getRow(level.bricks.search(/[^.]/)));
    const bottom = Math.max(
      level.boss ? 340 : 180,
      getCellTop(level, getRow(level.bricks.search(/[^.]\.*$/)) + 1),
    );
    const zoom = Math.min(1.24, 370 / (bottom - top));
    context.save();
    context.translate(380 - (FIELD_WIDTH / 2) * zoom, 220 - ((top + bottom) / 2) * zoom);
    context.scale(zoom, zoom);
    drawLevelBricks(context, level, getWorldAssets()?.THEME_TABLE[themeId].brickFinish);
    const drawBoss = getBossAssets()?.drawBossInField ?? drawKilnIcon;
    if (level.boss) drawBoss(context, level.boss);
    context.restore();
    fillPath(
      context,
      createVerticalGradient(context, 420, 476, setAlpha(palette.amber, 0.7), setAlpha(palette.amber, 0)),
      'M446 418l12 16-72 42z',
    );
    drawShadedSphere(context, palette.chalk, 454, 424, BALL_RADIUS * 1.7);
    drawBeveledTile(context, palette.kiln, 300, 478, 130, 22);
  },
};
