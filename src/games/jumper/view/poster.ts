import { drawBeveledTile, fillEllipse, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import { Background } from './background';
import { drawBody, drawFace, Expression } from './ball-art';
import type { Layout } from './layout';
import { drawSpan, SPAN_WIDTH } from './viaduct-art';

/** The scene in the game's units, three to each unit of the poster. */
const LAYOUT: Layout = { width: 480, height: 330, trackY: 246, horizonY: 206, sceneryScale: 0.9 };
const GOLDEN_HOUR_TICK = 1300;

export function drawPoster(context: Context2D): void {
  context.scale(1 / 3, 1 / 3);
  new Background({ scale: 1, getContext: () => context }, LAYOUT).draw(GOLDEN_HOUR_TICK);
  context.translate(0, LAYOUT.trackY);
  for (let x = SPAN_WIDTH / 2; x < LAYOUT.width; x += SPAN_WIDTH) {
    context.save();
    context.translate(x, 0);
    drawSpan(context);
    context.restore();
  }
  for (let index = 0; index < 5; index++)
    drawBeveledTile(
      context,
      index < 3 ? palette.terracotta : palette.amber,
      index < 3 ? 216 : 260,
      -24 - (index % 3) * 24,
      44,
      24,
    );
  for (let index = 1; index < 10; index++)
    fillEllipse(
      context,
      setAlpha(palette.chalk, index / 30),
      20 + index * 14,
      -150 + (12 - index) ** 2,
      6 + index * 2,
    );
  context.translate(180, -150);
  context.scale(1.9, 1.9);
  context.save();
  drawBody(context, 0);
  context.restore();
  drawFace(context, Expression.Airborne);
}
