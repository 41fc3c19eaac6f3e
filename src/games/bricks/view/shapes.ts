// The paths and transforms that the themes and the boss skins share.
import { TAU } from '../../../core/math/trig';
import type { Context2D } from '../../../platform/graphics/drawing';

/** Calls `draw` with the origin at (`x`, `y`). `angle` is in radians. */
export function drawAt(
  context: Context2D,
  x: number,
  y: number,
  scale: number,
  angle: number,
  draw: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate(angle);
  draw();
  context.restore();
}

/** Calls `draw` `count` times, rotated evenly about the origin. */
export function drawRadially(context: Context2D, count: number, draw: (index: number) => void): void {
  for (let index = 0; index < count; index++)
    drawAt(context, 0, 0, 1, (index / count) * TAU, () => draw(index));
}

/** Concatenates the subpaths that `getSubpath` returns for the indexes below `count`. */
export function repeatPath(count: number, getSubpath: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => getSubpath(index)).join('');
}

/** Returns a counterclockwise circle, which makes a hole in a clockwise path. */
export function createCirclePath(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}
