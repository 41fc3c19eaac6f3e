import { chromium } from '@playwright/test';
import { GAME_IDS } from '../../scripts/vite/chunks';
import { getLaunchOptions, PHONE_DEVICE } from '../support/browser';
import { SET_CODE_V1 } from '../support/set-code-sample';
import { createAppDriver } from './support/app-driver';
import { measureCanvases, trackCanvases } from './support/canvas-memory';
import { expect, test, collectPageErrors } from './support/fixtures';
import { setPageHidden, waitForFrames } from './support/play';
import { waitUntilIdle } from './support/view-opener';

const CANVAS_ROUTES = [
  '/',
  '/bricks/campaign',
  '/bricks/editor',
  '/bricks/library',
  '/bricks/library/puzzles',
  `/set/${SET_CODE_V1}`,
];

const GPU_FLAGS = [
  '--use-gl=angle',
  '--use-angle=swiftshader',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
  '--enable-gpu-rasterization',
  '--enable-unsafe-swiftshader',
];

/** Returns an 8×8 RGBA thumbnail of each painted canvas. Reading a copy keeps the original on the GPU. */
function sampleCanvases(page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('main canvas')]
      .filter((canvas) => canvas.width && canvas.height)
      .flatMap((canvas) => {
        const context = new OffscreenCanvas(8, 8).getContext('2d', { willReadFrequently: true });
        context.imageSmoothingQuality = 'high';
        context.drawImage(canvas, 0, 0, 8, 8);
        return [...context.getImageData(0, 0, 8, 8).data];
      }),
  );
}

test('each screen and the Share sheet release their canvases', async ({ app, page }) => {
  await page.addInitScript(trackCanvases);
  for (const route of CANVAS_ROUTES) {
    await app.open(route);
    await waitUntilIdle(app);
  }
  await app.open('/bricks/library/slots');
  await page.locator('.level-card').first().tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Share' }).tap();
  await expect(page.getByLabel('Level code')).toBeVisible();
  await app.open('/settings');
  await expect.poll(async () => (await measureCanvases(page)).megabytes).toBeLessThan(1);
});

for (const id of GAME_IDS) {
  test(`${id} releases its canvases on resize, return and exit`, async ({ app, page }) => {
    await page.addInitScript(trackCanvases);
    await app.startNewGame(id);
    await page.keyboard.press('Escape');
    await expect(app.getButton('Continue')).toBeEnabled();
    await waitForFrames(page, 10);
    const initial = await measureCanvases(page);
    await page.evaluate(() => dispatchEvent(new Event('resize')));
    expect.soft(await measureCanvases(page)).toEqual(initial);

    for (const height of [800, 844, 800, 844]) {
      await page.setViewportSize({ width: 390, height });
      await setPageHidden(page, true);
      await setPageHidden(page, false);
      await waitForFrames(page);
    }
    expect.soft((await measureCanvases(page)).megabytes).toBeLessThan(initial.megabytes * 1.1);
    await app.open('/settings');
    await expect(page.locator('by-game-viewport')).toHaveCount(0);
    expect((await measureCanvases(page)).megabytes).toBeLessThan(1);
  });
}

/** Pictures are painted over several frames, so this samples until two samples agree. */
async function sampleWhenStable(page) {
  let previous;
  let current = await sampleCanvases(page);
  while (String(previous) !== String(current)) {
    await waitForFrames(page, 5);
    [previous, current] = [current, await sampleCanvases(page)];
  }
  return current;
}

async function openPausedGame(app, gameId) {
  await app.startNewGame(gameId);
  await app.page.keyboard.press('Escape');
  await expect(app.getButton('Continue')).toBeEnabled();
  // Recreates the view, which discards particles as the crash will.
  await setPageHidden(app.page, false);
}

/** Each case takes seconds to compile shaders in software, so only `npm run test:gpu` runs them all. */
const CRASH_TARGETS = process.env.CRASH_EVERY_SCREEN
  ? [...CANVAS_ROUTES, ...GAME_IDS]
  : ['/bricks/library', 'bricks'];
const REPAINT_TIMEOUT_MS = 60_000;

// Each case has its own browser, since Chromium stops using the GPU after a few crashes.
for (const target of CRASH_TARGETS) {
  test(`${target.slice(0, 24)} is repainted after the GPU process crashes`, async ({ site }) => {
    const options = getLaunchOptions();
    const browser = await chromium.launch({ ...options, args: [...options.args, ...GPU_FLAGS] });
    try {
      const page = await browser.newPage({ ...PHONE_DEVICE, deviceScaleFactor: 1, reducedMotion: 'reduce' });
      const errors = collectPageErrors(page.context(), site);
      await page.addInitScript(trackCanvases);
      const app = await createAppDriver(page, site);
      await (target.startsWith('/') ? app.open(target) : openPausedGame(app, target));
      await expect(page.locator('canvas:visible').first()).toBeVisible();
      const expected = await sampleWhenStable(page);
      expect(Math.max(...expected)).toBeGreaterThan(100);

      await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
      await expect.poll(() => page.evaluate('restoredCount')).toBeGreaterThan(0);
      const getMaxDifference = async () => {
        const actual = await sampleCanvases(page);
        return Math.max(...expected.map((value, index) => Math.abs(value - actual[index])));
      };
      await expect.poll(getMaxDifference, { timeout: REPAINT_TIMEOUT_MS }).toBeLessThan(16);
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
