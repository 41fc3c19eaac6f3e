// Lengths are in art pixels: see `UNITS_PER_ART_PIXEL`.
import { fillEllipse, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import { strokeNeonPath } from './neon';

/** Paints a ring divided into `shieldCount` arcs. */
export function paintShields(context: Context2D, shieldCount: number): void {
  fillEllipse(context, setAlpha(palette.teal, 0.07), 0, 0, 33);
  const gapRadians = shieldCount > 1 ? 0.3 : 0.01;
  const arcRadians = (Math.PI * 2) / shieldCount - gapRadians;
  const arcPath = `M33 0A33 33 0 ${Number(shieldCount === 1)} 1 ${33 * Math.cos(arcRadians)} ${33 * Math.sin(arcRadians)}`;
  context.globalAlpha = 0.45 + shieldCount * 0.15;
  for (let index = 0; index < shieldCount; index++) {
    context.rotate(arcRadians + gapRadians);
    strokeNeonPath(context, palette.teal, 0.9 + shieldCount * 0.3, arcPath);
  }
}
