import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';

const getPlayer = (app) => app.getState((state) => state.player);
const getControlCenter = (app, name) => getCenter(app.page.getByLabel(name, { exact: true }));

test('runs and jumps with two fingers at once, and slides across the pad to turn', async ({ app }) => {
  await app.startNewGame('platformer');
  const { touchscreen, page } = app;
  // A jump is too brief to poll from outside, so the page detects it.
  await page.evaluate(() => {
    const { player } = document.querySelector('by-game-viewport').run.state;
    const pollJump = () => {
      window.leapt ||= player.speedX > 0 && player.speedY < 0;
      requestAnimationFrame(pollJump);
    };
    pollJump();
  });
  const [left, right, jump] = await Promise.all(
    ['Left', 'Right', 'Jump'].map((name) => getControlCenter(app, name)),
  );
  await touchscreen.down(...right, 0);
  await touchscreen.down(...jump, 1);
  await expect.poll(() => page.evaluate(() => window.leapt)).toBe(true);
  await touchscreen.up(1);

  await touchscreen.move(...left, 0);
  await expect.poll(async () => (await getPlayer(app)).facing).toBe(-1);
  await touchscreen.up(0);
  await expect.poll(async () => (await getPlayer(app)).speedX).toBe(0);
});

test('plays by keyboard, and continues after a reload exactly where it paused', async ({ app }) => {
  await app.startNewGame('platformer');
  const { page } = app;
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => app.getHudValue('Coins')).toBeGreaterThan(0);
  await page.keyboard.down('Space');
  await page.keyboard.press('Escape');
  await expect(app.getButton('Continue')).toBeVisible();
  const paused = JSON.parse(await app.getState((state) => JSON.stringify(state)));
  await expect
    .poll(async () => JSON.stringify(await app.getRecords()))
    .toContain(JSON.stringify(paused.player));

  await page.reload();
  // The state is read as the countdown starts, before any tick.
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('[role=timer]'))
        window.resumed ??= structuredClone(document.querySelector('by-game-viewport').run.state);
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await app.tap('Continue');
  await app.waitUntilPlaying();
  expect(JSON.parse(await page.evaluate(() => JSON.stringify(window.resumed)))).toEqual(paused);
});

test('the menu opens the demo, which plays by itself', async ({ app, page }) => {
  await app.open('/platformer');
  await app.tap('Demo');
  await expect(page).toHaveURL(/#\/platformer\/demo$/);
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThan(0);
});
