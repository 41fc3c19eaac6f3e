// Decodes an image file, and resamples a crop of it for conversion to bricks.
import { clamp } from '../../../../core/math/scalar';
import type { GridSize } from '../../../../levels/editing/tile-grid';
import { hasTransparency } from '../../levels/image-import';
import { getSampleGridSize, samplePixelArt } from '../../levels/image-samples';
import { findPixelGrid, isCoarseGrid } from '../../levels/pixel-art';
import { releaseCanvas } from '../../../../platform/graphics/canvas-lifecycle';
import type { Rect } from '../../../../platform/graphics/rect';
import { FULL_CROP, type Crop } from './crop-frame';

/** An image is scaled once so that its longer side has this length, which keeps the preview interactive. */
const WORKING_SIZE_PX = 640;

export interface ImageSource {
  /** The caller of `decodeImage` must release it. */
  canvas: HTMLCanvasElement;
  /** The resolution in art pixels, if the image is pixel art. */
  pixelGrid?: GridSize;
  /** Whether the image is enlarged pixel art that gets several bricks per pixel by default. */
  isCoarse: boolean;
  isTransparent: boolean;
  /** Encloses the pixels that are not fully transparent. */
  contentCrop: Crop;
}

function findContentCrop({ data, width, height }: ImageData): Crop {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < width * height; index++) {
    if (!data[index * 4 + 3]) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  return right
    ? { left: left / width, top: top / height, right: right / width, bottom: bottom / height }
    : FULL_CROP;
}

function createContext(width: number, height: number, isSmoothed: boolean): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = isSmoothed;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** Uses an image element, which also reads SVG and applies EXIF orientation. Rejects an unreadable or empty image. */
export async function decodeImage(file: File): Promise<ImageSource> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { width, height } = image;
    if (!width || !height) throw new RangeError(`Image size must be positive, but is ${width}×${height}`);
    const longerSide = Math.max(width, height);
    const drawImage = (longerSidePx: number): CanvasRenderingContext2D => {
      const scaleSide = (side: number): number => Math.max(1, Math.round((side * longerSidePx) / longerSide));
      const context = createContext(scaleSide(width), scaleSide(height), longerSide > longerSidePx);
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
      return context;
    };
    const context = drawImage(WORKING_SIZE_PX);
    const isVector = file.type === 'image/svg+xml';
    // Upscaling by a fraction displaces edges, so a small raster image is analyzed at its own size.
    const analyzed = isVector || longerSide >= WORKING_SIZE_PX ? context : drawImage(longerSide);
    const pixels = analyzed.getImageData(0, 0, analyzed.canvas.width, analyzed.canvas.height);
    if (analyzed !== context) releaseCanvas(analyzed.canvas);
    const pixelGrid = findPixelGrid(pixels);
    return {
      canvas: context.canvas,
      pixelGrid,
      isCoarse: pixelGrid !== undefined && isCoarseGrid(pixels, pixelGrid),
      isTransparent: hasTransparency(pixels.data),
      contentCrop: findContentCrop(pixels),
    };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Returns `crop` in canvas pixels or, for pixel art, in whole art pixels. */
export function getCropRect({ canvas, pixelGrid }: ImageSource, crop: Crop): Rect {
  const snapRange = (start: number, end: number, size: number): [offset: number, length: number] => {
    const offset = Math.min(Math.round(start * size), size - 1);
    return [offset, clamp(Math.round(end * size) - offset, 1, size)];
  };
  const [x, width] = snapRange(crop.left, crop.right, pixelGrid?.columns ?? canvas.width);
  const [y, height] = snapRange(crop.top, crop.bottom, pixelGrid?.rows ?? canvas.height);
  return { x, y, width, height };
}

/** Returns the RGBA data of `cropRect` at SAMPLES_PER_CELL samples per cell of `size`. Pixel art is never interpolated. */
export function sampleImage(
  { canvas, pixelGrid }: ImageSource,
  cropRect: Rect,
  size: GridSize,
): Uint8ClampedArray {
  const scaleX = pixelGrid ? canvas.width / pixelGrid.columns : 1;
  const scaleY = pixelGrid ? canvas.height / pixelGrid.rows : 1;
  const { columns, rows } = getSampleGridSize(size);
  const { width, height } = pixelGrid ? cropRect : { width: columns, height: rows };
  const context = createContext(width, height, !pixelGrid);
  context.drawImage(
    canvas,
    cropRect.x * scaleX,
    cropRect.y * scaleY,
    cropRect.width * scaleX,
    cropRect.height * scaleY,
    0,
    0,
    width,
    height,
  );
  const image = context.getImageData(0, 0, width, height);
  releaseCanvas(context.canvas);
  return pixelGrid ? samplePixelArt(image, size) : image.data;
}
