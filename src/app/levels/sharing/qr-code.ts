import { encode } from 'uqr';

/** The capacity of the largest QR code (version 40, error correction level L). */
const MAX_BYTES = 2953;
const QUIET_ZONE_MODULE_COUNT = 4;
/** jsQR 1.4.0, with which Import reads pictures, decodes no code of this version. */
const UNREADABLE_VERSION = 23;

export interface QrCode {
  /** In modules, including the quiet zone. */
  size: number;
  /** The dark modules, as an SVG path. */
  path: string;
}

/** Returns undefined if `url` is longer than MAX_BYTES. */
export function createQrCode(url: string): QrCode | undefined {
  if (url.length > MAX_BYTES) return undefined;
  const options = { border: QUIET_ZONE_MODULE_COUNT };
  const smallest = encode(url, options);
  const { size, data } =
    smallest.version === UNREADABLE_VERSION
      ? encode(url, { ...options, minVersion: UNREADABLE_VERSION + 1 })
      : smallest;
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}
