// Renders public/icons/ from public/icon.svg: npx vite-node scripts/icons.ts
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { getLaunchOptions } from '../tests/support/browser';

const roundedSvg = readFileSync('public/icon.svg', 'utf8');

/** Opaque to its edges, with a margin that the system's mask may cut. */
function createFullBleedSvg(margin) {
  const side = 96 + margin * 2;
  return roundedSvg
    .replace('0 0 96 96', `${-margin} ${-margin} ${side} ${side}`)
    .replace(
      'width="96" height="96" rx="21"',
      `x="${-margin}" y="${-margin}" width="${side}" height="${side}"`,
    );
}

const browser = await chromium.launch(getLaunchOptions());
for (const [name, size, svg] of [
  ['192', 192, roundedSvg],
  ['512', 512, roundedSvg],
  ['maskable-512', 512, createFullBleedSvg(14)],
  ['apple-touch', 180, createFullBleedSvg(2)],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
