// The drawing primitives that only the themes of the `bricks-worlds` chunk use.
import { TAU } from '../../../../core/math/trig';
import {
  fillPath,
  fillRoundRect,
  createShadedGradient,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { setAlpha } from '../../../../platform/graphics/palette';
import { createCirclePath, drawAt, repeatPath } from '../shapes';
import { fillShadedPath } from './scenery';
import type { RandomRange } from './theme';

/** Returns a polygon of `vertexCount` vertices at equal angles around (0, 0). */
export function createPolarPath(vertexCount: number, getRadius: (index: number) => number): string {
  const vertices = repeatPath(vertexCount, (index) => {
    const [angle, radius] = [(index / vertexCount) * TAU, getRadius(index)];
    return `${Math.sin(angle) * radius} ${-Math.cos(angle) * radius} `;
  });
  return `M${vertices}z`;
}

/** Draws a fan of light from (`x`, `y`) that fades out over `length`. `angle` 0 points down. */
export function drawLightShafts(
  context: Context2D,
  getRandom: RandomRange,
  color: string,
  [x, y]: [number, number],
  angle: number,
  length: number,
): void {
  for (let index = -3; index <= 3; index++)
    drawAt(context, x, y, 1, angle + index * 0.13 + getRandom(-0.03, 0.03), () => {
      const path = `M0 0V${length}h${getRandom(30, 80)}`;
      fillShadedPath(
        context,
        path,
        0,
        length,
        setAlpha(color, 0.13),
        setAlpha(color, 0.07),
        setAlpha(color, 0),
      );
    });
}

/** Fills a rounded rectangle, inset by `inset`, with a gradient of `color` at each of `lightnesses`. */
export function fillShadedTile(
  context: Context2D,
  color: string,
  [width, height]: [number, number],
  inset: number,
  radius: number,
  ...lightnesses: number[]
): void {
  const gradient = createShadedGradient(context, 0, height, color, ...lightnesses);
  fillRoundRect(context, gradient, inset, inset, width - inset * 2, height - inset * 2, radius);
}

/** Returns a rectangle, inset by `inset`, whose corners are cut by `chamfer`. */
export function createChamferedPath(width: number, height: number, inset: number, chamfer: number): string {
  const [near, right, bottom] = [inset + chamfer, width - inset, height - inset];
  return `M${near} ${inset}H${right - chamfer}L${right} ${near}V${bottom - chamfer}L${right - chamfer} ${bottom}H${near}L${inset} ${bottom - chamfer}V${near}z`;
}

/** Fills the union of `count` circles, as foliage, cloud or pebbles. */
export function fillCluster(
  context: Context2D,
  color: string,
  count: number,
  getCircle: (index: number) => [x: number, y: number, radius: number],
): void {
  fillPath(
    context,
    color,
    repeatPath(count, (index) => createCirclePath(...getCircle(index))),
  );
}
