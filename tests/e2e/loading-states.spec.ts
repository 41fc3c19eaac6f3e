import { GAME_IDS } from '../../scripts/vite/chunks';
import { BUILT_IN_LEVELS } from '../../src/games/bricks/levels/content/built-in-levels';
import { expect, test } from './support/fixtures';
import { waitForFrames } from './support/play';

test.use({ serviceWorkers: 'block' });

const EDITOR_CHUNK_URL = /\/editor-(?!messages-)[^/]*\.js$/;

/** Lists the elements that show the busy indicator. */
const countProgressBars = (page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('body *')].filter(
        (element) => getComputedStyle(element, '::after').animationName === 'sweep',
      ).length,
  );

/** Pauses the clock, so that no frame follows the tap. */
async function tapNewGameWithPausedClock(app) {
  const { page } = app;
  await page.clock.install({ time: 0 });
  await app.open('/asteroids');
  await expect(app.getButton('New game')).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  await app.tap('New game');
  await expect.poll(() => countProgressBars(page)).toBe(1);
}

test('home draws every thumbnail, also with a throttled CPU', async ({ app, page }) => {
  await app.touchscreen.cdp.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  // Home loads the `play` chunk after a delay, for its notices. The thumbnails must not depend on it.
  await page.route(/\/play-(?!messages-|pure-)/, (route) => route.abort());
  await app.open();
  const canvases = page.locator('by-lazy-canvas canvas:not([width="0"])');
  await expect(canvases).toHaveCount(GAME_IDS.length);
  const isEachPainted = (elements) =>
    elements.every((canvas) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data[3] > 0);
  await expect.poll(() => canvases.evaluateAll(isEachPainted)).toBe(true);
  const gameChunkPattern = new RegExp(`/(${GAME_IDS.join('|')})-(?!messages-|pure-)`);
  expect(urls.filter((url) => gameChunkPattern.test(url))).toEqual([]);
});

test('a themed run waits for its assets, and continues without them after a failure', async ({
  app,
  page,
}) => {
  const source = { ...BUILT_IN_LEVELS[0], theme: 'ice' };
  await app.open();
  await app.seedRecords({ 'slot/0': { version: 1, stamp: 1, value: { source, versions: [] } } });
  await app.startNewGame('bricks');
  await expect
    .poll(async () => Object.keys(await app.getRecords()))
    .toContainEqual(expect.stringMatching(/^run\//));
  const routePromise = new Promise((resolve) => void page.route(/\/bricks-worlds-/, resolve));
  await page.reload();
  await app.tap('Continue');
  await expect(page.locator('by-game-viewport [data-busy]')).toBeAttached();
  await waitForFrames(page, 5);
  expect(await page.locator('by-game-viewport').evaluate(({ view }) => Boolean(view))).toBe(false);
  expect(await app.getHudValue('Lives')).toBe(3);

  await (await routePromise).abort();
  await expect(page.getByRole('dialog')).toContainText('This screen did not load');
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  await app.tap('Continue');
  await expect(page.getByText('Night Shift')).toBeAttached();
});

test('the busy indicator shows while a screen loads, and only then', async ({ app, page }) => {
  let releaseRequest;
  const releasePromise = new Promise((resolve) => (releaseRequest = resolve));
  await page.route(EDITOR_CHUNK_URL, (route) => releasePromise.then(() => route.continue()));
  await app.open();
  await app.tap('Editor');
  await expect.poll(() => countProgressBars(page)).toBe(1);
  releaseRequest();
  await expect(page.getByLabel('Level grid', { exact: true })).toBeVisible();
  expect(await countProgressBars(page)).toBe(0);
});

test('New game shows the busy indicator for a frame before it renders the game', async ({ app, page }) => {
  await tapNewGameWithPausedClock(app);
  await expect(page.locator('by-game-viewport')).toHaveCount(0);
  await page.clock.resume();
  await app.waitUntilPlaying();
  expect(await countProgressBars(page)).toBe(0);
});

test('leaving during that frame starts nothing', async ({ app, page }) => {
  await tapNewGameWithPausedClock(app);
  await app.open('/');
  await expect(app.getButton('Editor')).toBeVisible();
  await page.clock.runFor(1000);
  await page.clock.resume();
  await app.open('/asteroids');
  await expect(app.getButton('Continue')).toBeDisabled();
  expect(await app.getRecords()).toEqual({});
});

test('home has the score of an endless game that was left in mid-play', async ({ app, page }) => {
  await app.open('/falling-blocks');
  await page.getByText('Zen', { exact: true }).tap();
  await app.tap('New game');
  await app.waitUntilPlaying();
  await app.getState((state) => void ((state.score = 4321), (location.hash = '/')));
  await expect(page.getByRole('link', { name: 'Falling Blocks' })).toContainText('Best 4321');
});

test.describe('in Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('a first screen that does not load says so in the player’s language', async ({ app, page }) => {
    await page.route(EDITOR_CHUNK_URL, (route) => route.abort());
    await app.open('/bricks/editor');
    await expect(page.locator('h1')).toHaveText(/^[а-яё ]+$/i);
  });
});

test('the first hint is dismissed only after it has faded', async ({ app, page }) => {
  // The animation is paused, so that it cannot finish early on a slow machine.
  await app.touchscreen.cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await app.startNewGame('bricks');
  const hint = page.locator('.hint');
  const finishAnimation = (name) =>
    hint.evaluate(async (element, targetName) => {
      element
        .getAnimations()
        .find(({ animationName }) => animationName === targetName)
        .finish();
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }, name);
  await finishAnimation('appear');
  await expect(hint).toBeVisible();
  await finishAnimation('vanish');
  await expect(hint).toHaveCount(0);
  await expect
    .poll(async () => (await app.getRecords())['preferences/app']?.value.dismissedHints)
    .toEqual(['bricks']);
});
