import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { DIST_DIRECTORY } from '../e2e/support/site';
import { openPage, withBrowser } from './browser';
import { serveGzipped } from './server';

const resolvePath = (path) => fileURLToPath(new URL(path, import.meta.url));
// vite-node has set it to development, which would bring the libraries' slower builds.
process.env.NODE_ENV = 'production';

const QUIET_BUILD_OPTIONS = { configFile: false, logLevel: 'error' };

export async function serveBrickyard(directory = DIST_DIRECTORY) {
  return {
    site: await serveGzipped(directory),
    offline: true,
    isReady: () => document.querySelector('by-lazy-canvas canvas')?.width,
  };
}

export const areAllThumbnailsDrawn = () =>
  document.querySelectorAll('by-lazy-canvas canvas:not([width="0"])').length === 5;

/** The lower bound for the home screen: its markup and styles, with no script or thumbnail. */
export async function serveHomeMarkup(app) {
  const page = await withBrowser(async (context) => (await openPage(context, app)).page.content());
  const directory = resolvePath('../../node_modules/.cache/home-markup');
  cpSync(resolvePath('control'), directory, { recursive: true });
  const markup = page.replace(/<meta http-equiv.*?>|<script.*?<\/script>|<link.*?>|<!--.*?-->/gs, '');
  writeFileSync(
    join(directory, 'index.html'),
    `${markup}<script>setTimeout(() => navigator.serviceWorker.register('sw.js'), 600)</script>`,
  );
  return serveControlPage(directory);
}

export async function serveControlPage(directory = resolvePath('control')) {
  return {
    site: await serveGzipped(directory),
    offline: true,
    isReady: () => document.querySelector('canvas'),
  };
}

export async function servePhaserBreakout() {
  const outDir = resolvePath('../../node_modules/.cache/phaser-breakout');
  await build({ ...QUIET_BUILD_OPTIONS, root: resolvePath('phaser'), build: { outDir, emptyOutDir: true } });
  return { site: await serveGzipped(outDir), isReady: () => window.breakout };
}

export async function buildBallStepsScript() {
  const lib = { entry: resolvePath('ball-steps.ts'), name: 'ballSteps', formats: ['iife'] };
  const [{ output }] = await build({
    ...QUIET_BUILD_OPTIONS,
    publicDir: false,
    build: { lib, target: 'es2022', write: false },
  });
  return output[0].code;
}
