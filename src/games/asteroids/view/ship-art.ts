// The ship points along +x. Lengths are in art pixels: see `UNITS_PER_ART_PIXEL`.
import { drawGlow, fillPath, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { strokeNeonPath } from './neon';

const HULL_PATH = 'M23 0-3 8-15 13-10 4-11 0-10-4-15-13-3-8Z';

export function paintShip(context: Context2D): void {
  context.scale(1.1, 1.1);
  drawGlow(context, palette.kiln, 0, 0, 30, 0.45);
  fillPath(context, adjustLightness(palette.kiln, -0.15), HULL_PATH);
  fillPath(context, adjustLightness(palette.terracotta, -0.4), 'M23 0-3 8-15 13-10 4-11 0Z');
  strokeNeonPath(context, palette.amber, 1.7, HULL_PATH);
  fillPath(context, palette.chalk, 'M23 0 6 4.6 1 0 6-4.6Z');
}

/** Paints the thrust flame, from the sprite's center along -x. */
export function paintFlame(context: Context2D, length: number): void {
  const createFlamePath = (width: number, tipLength: number): string =>
    `M2 0Q-3 ${width} ${-tipLength} 0Q-3 ${-width} 2 0`;
  drawGlow(context, palette.kiln, -length * 0.35, 0, 17, 0.8);
  fillPath(context, setAlpha(palette.terracotta, 0.8), createFlamePath(16, length));
  fillPath(context, palette.amber, createFlamePath(11, length * 0.72));
  fillPath(context, '#ffffff', createFlamePath(6, length * 0.42));
}
