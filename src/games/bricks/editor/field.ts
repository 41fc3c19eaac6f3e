// The geometry and the background of the brick field in the editor.
import {
  drawBeveledTile,
  drawShadedSphere,
  fillRoundRect,
  strokePath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { palette, setAlpha } from '../../../platform/graphics/palette';
import type { GridGeometry } from '../../editor-plugin';
import {
  BALL_RADIUS,
  BRICK_AREA_HEIGHT,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  getGridHeight,
  getGridWidth,
  type BrickLevel,
} from '../levels/level';
import { getThemeId } from '../levels/theme-ids';
import { getCachedBackdrop } from '../view/themes/backdrop-cache';
import { drawBossInField } from '../view/boss-skins/portrait';

const PADDLE_RECT = { width: 90, height: 16, top: FIELD_HEIGHT - 56 };

export function getGeometry(level: BrickLevel): GridGeometry {
  const {
    columns,
    rows,
    offsetX,
    offsetY,
    gapX,
    gapY,
    brickWidth: cellWidth,
    brickHeight: cellHeight,
  } = level;
  const height = getGridHeight(level);
  // The boss is drawn at the top of the field.
  const focusArea = level.boss
    ? { x: 0, y: 0, width: FIELD_WIDTH, height: offsetY + height }
    : { x: offsetX, y: offsetY, width: getGridWidth(level), height };
  return {
    cellLayout: { columns, rows, offsetX, offsetY, cellWidth, cellHeight, gapX, gapY },
    fieldSize: { width: FIELD_WIDTH, height: FIELD_HEIGHT },
    gridArea: { x: 0, y: 0, width: FIELD_WIDTH, height: BRICK_AREA_HEIGHT },
    focusArea,
  };
}

/** Draws the backdrop, the walls, the paddle, the ball, the boss and the lower limit of the brick area. */
export function drawField(context: Context2D, level: BrickLevel): void {
  const { width, height, top } = PADDLE_RECT;
  context.drawImage(getCachedBackdrop(getThemeId(level)), 0, 0);
  // Dimmed, so that the outlines of empty cells stay visible.
  fillRoundRect(context, setAlpha(palette.night, 0.35), 0, 0, FIELD_WIDTH, FIELD_HEIGHT);
  strokePath(context, palette.steel, 3, `M-3 ${FIELD_HEIGHT}V-3H${FIELD_WIDTH + 3}V${FIELD_HEIGHT}`);
  drawBeveledTile(context, palette.kiln, (FIELD_WIDTH - width) / 2, top, width, height);
  drawShadedSphere(context, palette.chalk, FIELD_WIDTH / 2, top - BALL_RADIUS, BALL_RADIUS);
  if (level.boss) drawBossInField(context, level.boss);
  context.setLineDash([6, 10]);
  strokePath(context, palette.steel, 2, `M0 ${BRICK_AREA_HEIGHT}H${FIELD_WIDTH}`);
}
