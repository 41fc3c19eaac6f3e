// Lengths are in art pixels: see `UNITS_PER_ART_PIXEL`.
import {
  createVerticalGradient,
  drawGlow,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { strokeNeonPath } from './neon';

const DISC_PATH = 'M-28 2-13-6H13L28 2 13 11H-13Z';
const DOME_PATH = 'M-11-6C-10-21 10-21 11-6';

/** Lights the lamps whose index modulo 3 equals `litLampIndex`. */
export function paintSaucer(context: Context2D, color: string, litLampIndex: number): void {
  fillPath(context, setAlpha(palette.chalk, 0.3), DOME_PATH);
  fillEllipse(context, palette.chalk, 0, -10, 3.5);
  fillPath(
    context,
    createVerticalGradient(context, -6, 11, adjustLightness(color, -0.2), adjustLightness(color, -0.75)),
    DISC_PATH,
  );
  strokeNeonPath(context, color, 2.1, DISC_PATH + DOME_PATH);
  strokePath(context, setAlpha(color, 0.7), 1, 'M-27 2H27');
  for (let index = 0; index < 5; index++) {
    const x = index * 8 - 16;
    if (index % 3 === litLampIndex) drawGlow(context, palette.amber, x, 2.5, 8, 1);
    fillEllipse(context, index % 3 === litLampIndex ? '#ffffff' : palette.amber, x, 2.5, 1.8);
  }
}
