// Receives an image file, and posts the text of its QR code, or the empty string if it finds none.
import { findQrText, type ImageSampler } from './qr-search';

function createSampler(bitmap: ImageBitmap): ImageSampler {
  return ({ x, y, width, height }, scale) => {
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
    return context.getImageData(0, 0, canvas.width, canvas.height);
  };
}

onmessage = async ({ data: file }: MessageEvent<File>): Promise<void> => {
  try {
    const bitmap = await createImageBitmap(file);
    postMessage(findQrText(bitmap, createSampler(bitmap)));
  } catch {
    // The file is not a raster image that the browser can decode.
    postMessage('');
  }
};
