import jsQR from 'jsqr';
import { expect, it } from 'vitest';
import { createQrCode } from '../../../../../src/app/levels/sharing/qr-code';

const MODULE_SIZE_PX = 3;

function decodeQrCode({ size, path }) {
  const width = size * MODULE_SIZE_PX;
  const pixels = new Uint8ClampedArray(width * width * 4).fill(255);
  for (const [, x, y] of path.matchAll(/M(\d+) (\d+)/g)) {
    for (let row = y * MODULE_SIZE_PX; row < (Number(y) + 1) * MODULE_SIZE_PX; row++) {
      const start = (row * width + x * MODULE_SIZE_PX) * 4;
      pixels.fill(0, start, start + MODULE_SIZE_PX * 4);
    }
  }
  return jsQR(pixels, width, width, { inversionAttempts: 'dontInvert' })?.data;
}

// The smallest version that holds 1,050 characters is 23.
it.each([250, 1050])('writes a link of %i characters so that Import can read it', (length) => {
  const url = 'https://example.org/#/level/'.padEnd(length, 'BYL1abc');
  expect(decodeQrCode(createQrCode(url))).toBe(url);
});
