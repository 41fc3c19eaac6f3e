import { strokePath, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, adjustLightness } from '../../../platform/graphics/palette';

const GLOW_STROKE_COUNT = 8;

/** Strokes `path` with a glow: translucent strokes of decreasing width, then `color`, then a light core. */
export function strokeNeonPath(context: Context2D, color: string, lineWidth: number, path: string): void {
  for (let strokeIndex = GLOW_STROKE_COUNT; strokeIndex > 0; strokeIndex--) {
    strokePath(context, setAlpha(color, 0.26 / strokeIndex), lineWidth * (1 + strokeIndex), path);
  }
  strokePath(context, color, lineWidth * 1.2, path);
  strokePath(context, adjustLightness(color, 0.75), lineWidth * 0.55, path);
}
