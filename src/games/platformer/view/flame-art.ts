import { createVerticalGradient, fillPath, type Context2D } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';

const { amber, chalk, kiln, terracotta } = palette;

/** Paints a flame with its base at (x, y). `sway`, from -1 to 1, offsets its tip. */
export function paintFlame(
  context: Context2D,
  x: number,
  y: number,
  width: number,
  height: number,
  sway: number,
): void {
  [terracotta, amber, chalk].forEach((color, layerIndex) => {
    const scale = 1 - layerIndex * 0.29;
    context.save();
    context.translate(x, y);
    context.scale((width * scale) / 20, (height * scale) / 20);
    fillPath(
      context,
      layerIndex ? color : createVerticalGradient(context, -20, 0, color, kiln),
      `M0 0C-13 0-12-9-4-13L${sway * 5}-20C${4 + sway * 2}-14 10-11 10-6S6 0 0 0`,
    );
    context.restore();
  });
}
