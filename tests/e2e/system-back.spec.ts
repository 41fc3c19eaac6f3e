// Chrome's Back button leaves the app after an entry has been pushed without a new user activation.
// `history.back()` does not, so these tests count the pushes.
import { expect, test } from './support/fixtures';
import { readLevelFixture } from './support/library';
import { waitUntilIdle } from './support/view-opener';

/** Goes back, and returns how many entries the app pushed in response. */
async function goBackAndCountPushes(app) {
  await waitUntilIdle(app);
  await app.page.evaluate(() => {
    window.pushCount = 0;
    history.pushState = (...args) => (window.pushCount++, History.prototype.pushState.apply(history, args));
    history.back();
    return new Promise((resolve) => addEventListener('popstate', () => resolve(), { once: true }));
  });
  await waitUntilIdle(app);
  return app.page.evaluate(() => window.pushCount);
}

for (const [route, name] of [
  ['/bricks/editor', 'Test'],
  [`/level/${readLevelFixture('code-v1.txt').trim()}`, 'Play'],
]) {
  test(`in a level’s ${name}, Back pauses and then leaves, and pushes no entry`, async ({ app, page }) => {
    await app.open(route);
    await app.tap(name);
    await app.waitUntilPlaying();
    expect(await goBackAndCountPushes(app)).toBe(0);
    await app.tap('Continue');
    expect(await goBackAndCountPushes(app)).toBe(0);
    await expect(page.getByText('Paused')).toBeVisible();
    expect(await goBackAndCountPushes(app)).toBe(0);
    await expect(app.getButton(name)).toBeVisible();

    await app.tap(name);
    await page.locator('by-game-viewport[running]').evaluate(({ controller }) => controller.end());
    expect(await goBackAndCountPushes(app)).toBe(0);
    await expect(app.getButton(name)).toBeVisible();
    await expect.poll(() => page.evaluate(() => history.state?.held ?? 0)).toBe(0);
  });
}

test('a panel that opens after Back gets its entry at the next tap', async ({ app, page }) => {
  await app.startNewGame('bricks');
  expect(await goBackAndCountPushes(app)).toBe(0);
  await page.locator('by-game-viewport').evaluate(({ controller }) => controller.end());
  await expect(app.getButton('Play again')).toBeVisible();
  await waitUntilIdle(app);
  expect(await page.evaluate(() => window.pushCount)).toBe(0);
  await page.touchscreen.tap(200, 20);
  expect(await goBackAndCountPushes(app)).toBe(0);
  await expect(app.getButton('New game')).toBeVisible();
});
