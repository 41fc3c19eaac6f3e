import {
  drawShadedSphere,
  drawGlow,
  strokePath,
  fillEllipse,
  createRadialGradient,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { drawMirrored } from './boss-skins/features';

export const WING_FRAME_COUNT = 6;

/** Draws a drifter as a moth, within 44×40 units around the origin. */
export function drawDrifter(context: Context2D, frameIndex: number): void {
  const wingSpread = 0.75 + 0.25 * Math.cos((frameIndex / WING_FRAME_COUNT) * 2 * Math.PI);
  drawGlow(context, palette.teal, 0, 0, 20, 0.4);
  drawMirrored(context, () => {
    context.scale(wingSpread, 1);
    fillPath(context, palette.teal, 'M1 0q17 1 13 12Q6 19 1 4');
    fillPath(
      context,
      createRadialGradient(context, 0, 0, 22, palette.teal, palette.chalk),
      'M1-3Q10-17 20-13 22 3 1 3',
    );
    fillEllipse(context, palette.plum, 13, -6, 3);
    strokePath(context, palette.chalk, 1.2, 'M1-8q1-6 5-8');
  });
  fillEllipse(context, palette.chalk, 0, 2, 3.4, 9);
  drawShadedSphere(context, palette.amber, 0, -6, 4);
}
