import {
  createVerticalGradient,
  drawGlow,
  fillRoundRect,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import { ARCH_RADIUS, SPAN_WIDTH, WATERLINE_Y } from './viaduct-art';

export const REFLECTION_HEIGHT = 34;

export function drawReflection(context: Context2D, left: number, width: number): void {
  for (let y = 0; y < REFLECTION_HEIGHT; y += 5) {
    const offsetX = Math.sin(y * 1.1) * 3;
    fillRoundRect(
      context,
      setAlpha(palette.night, 0.55 * (1 - y / REFLECTION_HEIGHT)),
      left + offsetX,
      WATERLINE_Y + y,
      width,
      4,
      2,
    );
  }
  fillRoundRect(context, setAlpha(palette.chalk, 0.5), left - 5, WATERLINE_Y - 1, width + 10, 2, 1);
}

export function drawPier(context: Context2D): void {
  drawGlow(context, palette.amber, 0, 44, 34, 0.6);
  fillRoundRect(context, palette.night, -5.5, 35, 11, 17, 3);
  fillRoundRect(
    context,
    createVerticalGradient(context, 38, 50, '#fff6d8', palette.amber),
    -3.5,
    38,
    7,
    11,
    2,
  );
  drawReflection(context, ARCH_RADIUS - SPAN_WIDTH / 2, SPAN_WIDTH - 2 * ARCH_RADIUS);
}
