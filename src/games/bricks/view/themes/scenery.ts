// The drawing primitives that backdrops share, in field units.
import { createRandom, getRandomInRange } from '../../../../core/math/random';
import {
  createVerticalGradient,
  fillPath,
  fillRoundRect,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { setAlpha } from '../../../../platform/graphics/palette';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../levels/level';
import { MAX_SURFACE_HEIGHT } from '../layout';
import { drawAt, repeatPath } from '../shapes';
import type { BackdropVariant, RandomRange, Theme } from './theme';

const WALL_THICKNESS = 4;

/** Fills an SVG path with a vertical gradient of `colors` from `top` to `bottom`. */
export function fillShadedPath(
  context: Context2D,
  path: string,
  top: number,
  bottom: number,
  ...colors: string[]
): void {
  fillPath(context, createVerticalGradient(context, top, bottom, ...colors), path);
}

/** Fills the field's width from `top` down, with a gradient of `colors` that ends at `bottom`. */
export function fillBand(context: Context2D, top: number, bottom: number, ...colors: string[]): void {
  fillShadedPath(context, `M0 ${top}H${FIELD_WIDTH}V${MAX_SURFACE_HEIGHT}H0`, top, bottom, ...colors);
}

/** Returns the outline of rounded hills around `y`, closed at the bottom of the surface. */
export function createHillsPath(
  getRandom: RandomRange,
  y: number,
  amplitude: number,
  spacing: number,
): string {
  const curves = repeatPath(FIELD_WIDTH / spacing + 2, (index) => {
    const extremeY = y + getRandom(0.4, 1) * (index % 2 ? amplitude : -amplitude);
    return `S${(index - 0.4) * spacing} ${extremeY} ${index * spacing} ${extremeY}`;
  });
  return `M${-spacing} ${y}${curves}V${MAX_SURFACE_HEIGHT}H0`;
}

/** Draws `count` dots of three sizes between `top` and `bottom`. */
export function drawSpecks(
  context: Context2D,
  getRandom: RandomRange,
  color: string,
  count: number,
  top: number,
  bottom: number,
): void {
  for (const rank of [1, 2, 3]) {
    const path = repeatPath(count / 3, () => `M${getRandom(0, FIELD_WIDTH)} ${getRandom(top, bottom)}h.01`);
    strokePath(context, setAlpha(color, rank * 0.17), 0.6 + rank * 0.6, path);
  }
}

/** Draws a flat-bottomed cloud, 120 units wide at `scale` 1. */
export function drawCloud(
  context: Context2D,
  color: string,
  opacity: number,
  x: number,
  y: number,
  scale: number,
): void {
  const path = 'M-60 0a13 13 0 0 1 14-20 20 20 0 0 1 30-14 25 25 0 0 1 46 6 17 17 0 0 1 22 10A9 9 0 0 1 60 0';
  drawAt(context, x, y, scale, 0, () =>
    fillShadedPath(context, path, -50, 4, setAlpha(color, opacity), setAlpha(color, opacity / 4)),
  );
}

/** Draws staggered blocks from `top` to `bottom`, each `color` at a random opacity. */
export function drawMasonry(
  context: Context2D,
  getRandom: RandomRange,
  color: string,
  [top, bottom]: [number, number],
  [width, height]: [number, number],
): void {
  for (let y = top, row = 0; y < bottom; y += height, row++)
    for (let x = (-(row % 2) * width) / 2; x < FIELD_WIDTH; x += width)
      fillRoundRect(context, setAlpha(color, getRandom(0.05, 0.17)), x + 1, y + 1, width - 2, height - 2, 2);
}

/** Draws layer `layerIndex` of the backdrop of `theme`. */
export function drawBackdropLayer(
  context: Context2D,
  { backdropLayers }: Theme,
  layerIndex: number,
  variant: BackdropVariant,
): void {
  const random = createRandom(variant.levelNumber * 8 + layerIndex);
  backdropLayers[layerIndex](context, (min, max) => getRandomInRange(random, min, max), variant);
}

export function drawWalls(context: Context2D, { wallColor }: Theme): void {
  strokePath(
    context,
    createVerticalGradient(context, FIELD_HEIGHT - 60, FIELD_HEIGHT, wallColor, setAlpha(wallColor, 0)),
    WALL_THICKNESS * 2,
    `M0 ${FIELD_HEIGHT}V0h${FIELD_WIDTH}v${FIELD_HEIGHT}`,
  );
}
