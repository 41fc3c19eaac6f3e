import jsQR from 'jsqr';
import type { Rect } from '../../../platform/graphics/rect';
import type { Size } from '../../../platform/graphics/render-surface';

/** Returns the RGBA pixels of `region` of an image, resized by `scale`. */
export type ImageSampler = (region: Rect, scale: number) => Pick<ImageData, 'data' | 'width' | 'height'>;

/**
 * The searches, in order. jsQR samples one pixel for each module, so a code that a messenger has shrunk is read
 * only after enlarging it, and whether it is read varies with the scale.
 *
 * `cornerFraction` selects a square at the bottom right, where a share image has its code, by its side as a
 * fraction of the image's width. `sizePx` is the longer side of the region after resizing.
 */
const SEARCHES: { cornerFraction?: number; sizePx: number }[] = [
  { cornerFraction: 0.36, sizePx: 640 },
  { sizePx: 1600 },
  { cornerFraction: 0.36, sizePx: 900 },
  { cornerFraction: 0.5, sizePx: 1100 },
  { cornerFraction: 0.36, sizePx: 500 },
  { sizePx: 2200 },
  { sizePx: 900 },
];

function getCorner({ width, height }: Size, fraction: number): Rect {
  const side = Math.min(width * fraction, height);
  return { x: width - side, y: height - side, width: side, height: side };
}

/** Returns the text of a QR code in an image of size `imageSize`, or the empty string. */
export function findQrText(imageSize: Size, sampleImage: ImageSampler): string {
  for (const { cornerFraction, sizePx } of SEARCHES) {
    const region = cornerFraction
      ? getCorner(imageSize, cornerFraction)
      : { x: 0, y: 0, width: imageSize.width, height: imageSize.height };
    const { data, width, height } = sampleImage(region, sizePx / Math.max(region.width, region.height));
    const text = jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data;
    if (text) return text;
  }
  return '';
}
