import { fillPath, type FillStyle, type Context2D } from './drawing';

/** Draws a four-pointed star centered on (0, 0). Leaves `context` scaled by `radius / 9`. */
export function drawStar(context: Context2D, style: FillStyle, radius: number): void {
  context.scale(radius / 9, radius / 9);
  fillPath(context, style, 'M0-9Q1-1 9 0 1 1 0 9-1 1-9 0-1-1 0-9');
}
