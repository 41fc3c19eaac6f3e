import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  drawBeveledTile,
  strokePath,
  fillEllipse,
  createRadialGradient,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { mixColors, palette } from '../../../platform/graphics/palette';
import { BRICK, OBSTACLE_SHAPES, type ObstaclePart, type ObstacleShape } from '../rules/obstacle-shapes';
import { CLASSIC } from '../rules/tuning';

/** The dark outline that gives obstacles contrast against every sky color. */
export const OUTLINE_WIDTH = 2;
const BALLOON_HEIGHT = 96;
const BALLOON_RADIUS = 32;

function getObstacleColor({ move }: ObstacleShape): string {
  return move.needsHold ? palette.terracotta : palette.amber;
}

function drawBrickRows(
  context: Context2D,
  color: string,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  fillRoundRect(
    context,
    palette.night,
    left - OUTLINE_WIDTH,
    top - OUTLINE_WIDTH,
    width + 2 * OUTLINE_WIDTH,
    height + 2 * OUTLINE_WIDTH,
    5,
  );
  for (let y = 0; y < height; y += BRICK.height) {
    const brickColor = mixColors(
      color,
      palette.kiln,
      ((y / BRICK.height + left / BRICK.width + 9) % 3) * 0.12,
    );
    drawBeveledTile(context, brickColor, left + 0.3, top + y + 0.3, width - 0.6, BRICK.height - 0.6);
  }
}

/** Draws a balloon with the lower ends of its ropes at y = 0. */
function drawBalloon(context: Context2D): void {
  strokePath(context, palette.night, 1.6, 'M-12 0-7-20M12 0 7-20');
  const envelopePath = 'M-8-18C-14-32-31-42-31-63a31 31 0 0 1 62 0C31-42 14-32 8-18z';
  strokePath(context, palette.night, 3, envelopePath);
  for (const [scaleX, color] of [
    [1, palette.rose],
    [0.66, palette.chalk],
    [0.26, palette.rose],
  ] as const) {
    context.save();
    context.scale(scaleX, 1);
    fillPath(context, color, envelopePath);
    context.restore();
  }
  fillPath(
    context,
    createRadialGradient(context, -12, -74, 62, '#ffffff60', '#ffffff00', '#1c0a4090'),
    envelopePath,
  );
  fillEllipse(context, palette.amber, 0, -13, 3, 5);
}

function drawPart(context: Context2D, { kind, left, right, bottom, top }: ObstaclePart, color: string): void {
  if (kind === 'gap') return;
  drawBrickRows(context, kind === 'load' ? palette.teal : color, left, -top, right - left, top - bottom);
  if (kind !== 'load') return;
  context.save();
  context.translate((left + right) / 2, -top);
  drawBalloon(context);
  // A downward arrow indicates that the ball must pass below.
  context.translate(0, top - bottom - BRICK.height / 2);
  strokePath(context, palette.night, 3, 'M-6-3 0 3 6-3');
  context.restore();
}

/** `x` and `height` locate the sprite's center, relative to the obstacle's start and the track. */
export interface ObstacleSprite {
  sprite: Sprite;
  x: number;
  height: number;
}

/** Returns the sprites by shape index. A shape that is only a gap has none. */
export function createObstacleSprites(atlas: Atlas): (ObstacleSprite | undefined)[] {
  return OBSTACLE_SHAPES.map((shape) => {
    const solidParts = shape.parts.filter(({ kind }) => kind !== 'gap');
    if (solidParts.length === 0) return undefined;
    const hasHangingLoad = solidParts.some(({ kind }) => kind === 'load');
    const right = Math.max(...solidParts.map((part) => part.right));
    const top =
      Math.max(...solidParts.map((part) => part.top)) + (hasHangingLoad ? BALLOON_HEIGHT : OUTLINE_WIDTH);
    const sprite = atlas.add(
      hasHangingLoad ? 2 * (BALLOON_RADIUS + OUTLINE_WIDTH) : right + 2 * OUTLINE_WIDTH,
      top,
      (context) => {
        context.translate(-right / 2, top / 2);
        for (const part of solidParts) drawPart(context, part, getObstacleColor(shape));
      },
    );
    return { sprite, x: right / 2, height: top / 2 };
  });
}

/** Returns the sprite of Classic's block at `CLASSIC.maxHeight`. */
export function createBlockSprite(atlas: Atlas): Sprite {
  const { blockWidth, maxHeight } = CLASSIC;
  const height = maxHeight + 2 * OUTLINE_WIDTH;
  return atlas.add(blockWidth + 2 * OUTLINE_WIDTH, height, (context) => {
    drawBrickRows(context, palette.amber, -blockWidth / 2, OUTLINE_WIDTH - height / 2, blockWidth, height);
  });
}
