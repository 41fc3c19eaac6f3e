import { fillRoundRect, drawGlow, fillEllipse, type Context2D } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { strokeNeonPath } from './neon';
import { paintRock } from './rock-art';
import { paintFlame, paintShip } from './ship-art';

/** In art pixels, of which the poster is 240 wide. */
const ROCKS = [
  { color: palette.teal, x: 184, y: 54, radius: 38 },
  { color: palette.rose, x: 48, y: 40, radius: 22 },
  { color: palette.cobalt, x: 174, y: 132, radius: 16 },
];

export function drawPoster(context: Context2D): void {
  fillRoundRect(context, palette.night, 0, 0, 160, 110);
  drawGlow(context, palette.plum, 120, 30, 110);
  drawGlow(context, palette.cobalt, 20, 100, 90);
  for (let starIndex = 0; starIndex < 50; starIndex++)
    fillEllipse(context, palette.mist, (starIndex * starIndex * 37) % 163, (starIndex * 53) % 113, 0.5);
  context.scale(2 / 3, 2 / 3);
  for (const { color, x, y, radius } of ROCKS) {
    context.save();
    context.translate(x, y);
    paintRock(context, color, radius, x);
    context.restore();
  }
  context.translate(66, 118);
  context.rotate(-0.5);
  strokeNeonPath(context, palette.amber, 2.4, 'M46 0h8M72 0h8');
  paintFlame(context, 50);
  context.scale(1.2, 1.2);
  paintShip(context);
}
