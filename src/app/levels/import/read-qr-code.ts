import { fail, ok, type Result } from '../../../core/result';
import workerUrl from './qr-worker?worker&url';

/** A larger image is not searched. */
const MAX_IMAGE_BYTES = 50_000_000;

/**
 * Returns the text of the QR code in `image`, or the empty string. The decoder is not precached, so its first use
 * fails offline. Rejects if `signal` aborts.
 */
export async function readQrCode(
  image: File,
  signal: AbortSignal,
): Promise<Result<string, 'decoder-unavailable'>> {
  signal.throwIfAborted();
  if (image.size > MAX_IMAGE_BYTES) return ok('');
  const worker = new Worker(workerUrl, { type: 'module' });
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(ok(data));
      worker.onerror = () => resolve(fail('decoder-unavailable'));
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.postMessage(image);
    });
  } finally {
    worker.terminate();
  }
}
