// The outlined style, and the features, that the skins share.
import {
  createRadialGradient,
  fillEllipse,
  fillPath,
  strokePath,
  createShadedGradient,
  type Context2D,
  type FillStyle,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, palette } from '../../../../platform/graphics/palette';
import type { BossPose } from './types';

export function fillOutlinedPath(context: Context2D, style: FillStyle, path: string): void {
  strokePath(context, palette.night, 4, path);
  fillPath(context, style, path);
}

/** Outlines `path` and fills it with `color`, lit from `top` and shaded toward `bottom`. */
export function fillLitPath(
  context: Context2D,
  color: string,
  top: number,
  bottom: number,
  path: string,
): void {
  fillOutlinedPath(context, createShadedGradient(context, top, bottom, color, 0.3, 0, -0.5), path);
}

/** Returns the fill of a weak point: white at (0, `y`), and `color` at `radius`. */
export function createCoreGradient(context: Context2D, color: string, radius: number, y = 0): FillStyle {
  return createRadialGradient(context, 0, y, radius, '#ffffff', adjustLightness(color, 0.45), color);
}

/** Calls `draw` as given, and mirrored about x = 0. */
export function drawMirrored(context: Context2D, draw: (side: number) => void): void {
  for (const side of [1, -1]) {
    context.save();
    context.scale(side, 1);
    draw(side);
    context.restore();
  }
}

/** Draws a pair of eyes at (±`x`, `y`): frowning at rest, glaring in a warning, and shut when hurt. */
export function drawEyes(
  context: Context2D,
  pose: BossPose,
  color: string,
  x: number,
  y: number,
  radius: number,
): void {
  drawMirrored(context, () => {
    context.translate(x, y);
    context.scale(radius / 10, radius / 10);
    fillOutlinedPath(
      context,
      color,
      pose === 'warn' ? 'M-10 0L11-10Q13 10 0 10T-10 0' : 'M-10-3L10-7Q12 10 0 10T-10-3',
    );
    if (pose === 'hurt') strokePath(context, palette.night, 3.5, 'M6-3L-5 2 6 7');
    else fillEllipse(context, palette.night, -1, 3, pose === 'warn' ? 2.4 : 4.2);
    strokePath(context, palette.night, 4.5, pose === 'warn' ? 'M-12 0L13-12' : 'M-12-4L12-9');
  });
}

/** Draws an adhesive bandage, which marks the damage of a later phase. */
export function drawBandage(context: Context2D, x: number, y: number): void {
  const path = `M${x - 8} ${y - 6}l16 12m0-12l-16 12`;
  strokePath(context, palette.night, 9, path);
  strokePath(context, '#e8c9a0', 6, path);
}
