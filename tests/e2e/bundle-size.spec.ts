import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SIZE_BUDGETS_KB, measureGzipKb, measureOfflineSizes } from '../support/bundle-size';
import { expect, test } from './support/fixtures';
import { DIST_DIRECTORY } from './support/site';

const POSTERS_PATTERN = /assets\/posters-/;

/** Returns a set that collects the path of each asset that `page` requests from now on. */
function recordAssetPaths(page) {
  const paths = new Set();
  page.on('request', (request) => {
    const [path] = /assets\/.*/.exec(request.url()) ?? [];
    if (path) paths.add(path);
  });
  return paths;
}

test('the offline set is within its budgets, and has every asset but the QR decoder, and no raster image', () => {
  const { paths, total, playingBricks } = measureOfflineSizes(DIST_DIRECTORY);
  const assetPaths = readdirSync(join(DIST_DIRECTORY, 'assets')).map((name) => `assets/${name}`);
  expect(assetPaths.filter((path) => !paths.includes(path))).toEqual([
    expect.stringMatching(/^assets\/qr-worker-[\w-]+\.js$/),
  ]);
  expect(paths.filter((path) => /\.(png|jpe?g|webp)$/.test(path))).toEqual([]);
  expect(playingBricks).toBeLessThanOrEqual(SIZE_BUDGETS_KB.playingBricks);
  expect(total).toBeLessThanOrEqual(SIZE_BUDGETS_KB.total);
});

// Russian is the largest language.
for (const locale of ['en-GB', 'ru-RU']) {
  test.describe(locale, () => {
    test.use({ locale, serviceWorkers: 'block' });

    test('the first screen is within its budget', async ({ app, page }) => {
      const paths = recordAssetPaths(page);
      // With timers paused, home must render without the files that it loads after a delay.
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(1000);
      await app.open();
      await expect(page.locator('by-lazy-canvas canvas').first()).not.toHaveAttribute('width', '0');
      expect([...paths]).toContainEqual(expect.stringMatching(/^assets\/index-/));
      expect(measureGzipKb(DIST_DIRECTORY, ['index.html', ...paths])).toBeLessThanOrEqual(
        SIZE_BUDGETS_KB.firstScreen,
      );
    });

    test('playing Bricks needs only files that its budget counts', async ({ app, page, site }) => {
      const paths = recordAssetPaths(page);
      // Home also requests the other games' art, for their cards. Bricks must play without it.
      site.dropRequests(POSTERS_PATTERN);
      await app.open();
      await page.locator('.featured button.primary').tap();
      await app.waitUntilPlaying();
      const { bricksPaths } = measureOfflineSizes(DIST_DIRECTORY);
      expect([...paths].filter((path) => !bricksPaths.includes(path) && !POSTERS_PATTERN.test(path))).toEqual(
        [],
      );
    });

    test('every request from home to playing Bricks, posters included, is within the budget', async ({
      app,
      page,
      site,
    }) => {
      const paths = new Set();
      page.on('request', (request) =>
        paths.add(request.url().slice(site.url.length).replace(/#.*/, '') || 'index.html'),
      );
      await app.open();
      await expect.poll(() => [...paths]).toContainEqual(expect.stringMatching(POSTERS_PATTERN));
      await page.locator('.featured button.primary').tap();
      await app.waitUntilPlaying();
      // The browser requests the favicon outside the page, and only when it has a window.
      paths.add('icon.svg');
      expect(measureGzipKb(DIST_DIRECTORY, [...paths])).toBeLessThanOrEqual(SIZE_BUDGETS_KB.playingBricks);
    });
  });
}
