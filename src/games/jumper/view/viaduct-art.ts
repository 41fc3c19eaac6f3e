import { createRandom, getRandomInRange } from '../../../core/math/random';
import {
  fillRoundRect,
  createVerticalGradient,
  strokePath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, mixColors, palette, adjustLightness } from '../../../platform/graphics/palette';

export const SPAN_WIDTH = 160;
export const ARCH_RADIUS = 56;
const ARCH_CENTER_Y = 96;
const BRICK_ROW_HEIGHT = 10;
export const WATERLINE_Y = 150;
const MASONRY_COLOR = '#7c3b45';

const ARCH_PATH = `M${-ARCH_RADIUS} ${ARCH_CENTER_Y}a1 1 0 0 1 ${ARCH_RADIUS * 2} 0`;

/** Draws bricks from the track down to the waterline. The fixed seed makes every span identical. */
export function drawWall(context: Context2D, left: number, width: number, color: string): void {
  const random = createRandom(3);
  fillRoundRect(context, adjustLightness(color, -0.55), left, 0, width + 1, WATERLINE_Y);
  for (let y = BRICK_ROW_HEIGHT; y < WATERLINE_Y; y += BRICK_ROW_HEIGHT) {
    for (let x = left - (y % 20); x < left + width; x += 20) {
      const brickColor = mixColors(color, palette.terracotta, getRandomInRange(random, 0, 0.3));
      fillRoundRect(
        context,
        adjustLightness(brickColor, (-0.6 * y) / WATERLINE_Y),
        x + 0.6,
        y + 0.6,
        18.8,
        BRICK_ROW_HEIGHT - 1.2,
        1.5,
      );
    }
  }
  fillRoundRect(
    context,
    createVerticalGradient(
      context,
      BRICK_ROW_HEIGHT,
      26,
      setAlpha(palette.night, 0.6),
      setAlpha(palette.night, 0),
    ),
    left,
    BRICK_ROW_HEIGHT,
    width,
    16,
  );
  for (let x = left; x < left + width; x += 40) {
    fillRoundRect(
      context,
      createVerticalGradient(context, 0, 11, '#fffaf0', '#e3cdb4', '#a98b86'),
      x + 0.4,
      0,
      Math.min(width, 40) - 0.8,
      11,
      2,
    );
  }
}

/** Draws one span, with x = 0 at the center of its arch. */
export function drawSpan(context: Context2D): void {
  const opening = `${ARCH_PATH}V${WATERLINE_Y + 1}H${-ARCH_RADIUS}z`;
  context.save();
  context.clip(
    new Path2D(`M${-SPAN_WIDTH} 0H${SPAN_WIDTH}V${WATERLINE_Y + 1}H${-SPAN_WIDTH}z${opening}`),
    'evenodd',
  );
  drawWall(context, -SPAN_WIDTH / 2, SPAN_WIDTH, MASONRY_COLOR);
  strokePath(context, adjustLightness(MASONRY_COLOR, -0.55), 24, ARCH_PATH);
  context.translate(0, ARCH_CENTER_Y);
  context.rotate(-Math.PI / 2);
  for (let stoneIndex = 0; stoneIndex <= 18; stoneIndex++, context.rotate(Math.PI / 18)) {
    const isKeystone = stoneIndex === 9;
    const color = isKeystone
      ? palette.teal
      : mixColors(MASONRY_COLOR, '#e8a584', stoneIndex % 2 ? 0.4 : 0.55);
    fillRoundRect(context, color, -4.6, -ARCH_RADIUS - (isKeystone ? 16 : 11), 9.2, 18, 1.5);
  }
  context.restore();
}
