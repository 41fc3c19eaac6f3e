// The ground's tiles, each painted in a square from -16 to 16.
import { createRandom, getRandomInRange } from '../../../core/math/random';
import {
  fillRoundRect,
  createVerticalGradient,
  fillEllipse,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';

const { night } = palette;
const random = createRandom(3);

export function paintWall(context: Context2D, color: string): void {
  fillRoundRect(context, adjustLightness(color, -0.5), -16, -16, 32, 32);
  for (let rowIndex = 0; rowIndex < 4; rowIndex++) {
    const y = rowIndex * 8 - 15.5;
    for (let x = -15.5 - (rowIndex % 2) * 8; x < 16; x += 16) {
      // A brick that spans two tiles has a fixed tint, so that its halves match.
      const tint = adjustLightness(color, x < -16 || x > 8 ? -0.08 : getRandomInRange(random, -0.22, 0.08));
      fillRoundRect(
        context,
        createVerticalGradient(context, y, y + 4, adjustLightness(tint, 0.12), tint),
        x,
        y,
        15,
        7,
        1.6,
      );
    }
  }
}

/** `openEdgeMask` is a bitmask of exposed ends: 1 left, 2 right. */
export function paintCap(context: Context2D, color: string, openEdgeMask: number): void {
  const left = openEdgeMask & 1 ? -16 : -24;
  const width = (openEdgeMask & 2 ? 16 : 24) - left;
  for (const [fillStyle, offsetY] of [
    [setAlpha(night, 0.4), 2.5],
    [adjustLightness(color, -0.3), 0],
  ] as const) {
    for (let lobeIndex = 0; lobeIndex < 4; lobeIndex++)
      fillEllipse(context, fillStyle, lobeIndex * 8 - 12, offsetY - 9, 4.4, 3 + (lobeIndex % 3) * 1.2);
  }
  fillRoundRect(
    context,
    createVerticalGradient(
      context,
      -16,
      -8,
      adjustLightness(color, 0.35),
      color,
      adjustLightness(color, -0.2),
    ),
    left,
    -16,
    width,
    8,
    3,
  );
}
