import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';
import { expect, test } from './support/fixtures';
import { connectGamepad, setTilt } from './support/play';

const getPaddleX = (app) => app.getState((state) => Math.round(state.paddle.x));
const waitForServe = (app) =>
  expect.poll(() => app.getState((state) => state.balls.items[0].attachment)).toBe('none');

const createSlotRecords = (levels) =>
  Object.fromEntries(
    Array.from({ length: 10 }, (_, index) => [
      `slot/${index}`,
      { version: 1, stamp: 1, value: { source: levels[index] ?? BLANK_LEVEL, versions: [] } },
    ]),
  );

/** A row of explosive bricks that every serve hits. */
const WALL = {
  ...BLANK_LEVEL,
  rows: 1,
  columns: 4,
  offsetX: 0,
  offsetY: 500,
  gapX: 0,
  brickWidth: 140,
  bricks: '****',
  capsules: '....',
};

test('follows a drag, serves on a tap and scores', async ({ app }) => {
  await app.startNewGame('bricks');
  expect([
    await app.getHudValue('Score'),
    await app.getHudValue('Lives'),
    await app.getHudValue('Level'),
  ]).toEqual([0, 3, 1]);
  await app.touchscreen.drag([250, 760], [220, 760], { lift: false });
  await expect.poll(() => getPaddleX(app)).toBeLessThan(245);
  await app.touchscreen.move(250, 760);
  await app.touchscreen.up();
  await app.touchscreen.tap(200, 760);
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThan(0);
});

test('plays by keyboard and mouse', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => getPaddleX(app)).toBeGreaterThan(400);
  await page.keyboard.up('ArrowRight');
  await page.mouse.move(78, 400);
  await expect.poll(() => getPaddleX(app)).toBe(112);
  await page.keyboard.press('Space');
  await waitForServe(app);
  await page.keyboard.press('Escape');
  await expect(app.getButton('Continue')).toBeFocused();
});

test('plays, pauses and works the menu by gamepad', async ({ app, page }) => {
  await app.open('/bricks');
  await expect(app.getButton('New game')).toBeVisible();
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  await connectGamepad(page);
  const pressGamepadButton = (index) =>
    page.evaluate(async (buttonIndex) => {
      for (const pressed of [false, true, false]) {
        window.pad.buttons[buttonIndex].pressed = pressed;
        for (const requestFrame of [requestAnimationFrame, requestAnimationFrame])
          await new Promise((resolve) => requestFrame(resolve));
      }
    }, index);
  await pressGamepadButton(0);
  await app.waitUntilPlaying();
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await expect.poll(() => getPaddleX(app)).toBeLessThan(100);
  await expect(page.locator('.virtual-controls')).not.toHaveAttribute('data-shown');
  await pressGamepadButton(9);
  await expect(page.getByText('Paused')).toBeVisible();
});

test.describe('tilt', () => {
  async function chooseTilt(app) {
    await app.open('/bricks');
    await app.tap('Settings');
    await app.page.getByRole('radio', { name: 'Tilt' }).tap();
  }

  test('steers from the calibrated angle, flat or upright', async ({ app, page }) => {
    await setTilt(app, 0, 12);
    await chooseTilt(app);
    await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '50');
    await app.tap('Calibrate');
    await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
    await app.tap('Close');
    await app.tap('New game');
    await app.waitUntilPlaying();
    await setTilt(app, 0, 30);
    await expect.poll(() => getPaddleX(app)).toBeGreaterThan(400);
    await setTilt(app, 80, -40);
    await expect.poll(() => getPaddleX(app)).toBeLessThan(160);
  });

  for (const [cause, message, stub] of [
    [
      'refused',
      'Motion access was refused',
      () => (DeviceOrientationEvent.requestPermission = async () => 'denied'),
    ],
    ['missing', 'No tilt sensor was found', () => {}],
  ]) {
    test(`says when it is ${cause}, and stays on touch`, async ({ app, page }) => {
      await page.addInitScript(stub);
      await chooseTilt(app);
      await expect(page.getByText(message)).toBeVisible();
      await expect(page.getByRole('radio', { name: 'Tilt' })).not.toBeChecked();
    });
  }
});

test('continues exactly after a reload in mid-flight', async ({ app, page }) => {
  await app.startNewGame('bricks');
  // A closing page can update a stored run, but has no time to store a new one with its levels.
  await expect.poll(async () => (await app.getRecords())['run/bricks/auto']).toBeDefined();
  await app.touchscreen.tap(200, 760);
  await waitForServe(app);
  const motionSelectorSource =
    '({ ticks, balls, board, random }) => JSON.stringify({ ticks, balls, board, random })';
  await page.evaluate(
    `addEventListener('pagehide', () => (sessionStorage.left = (${motionSelectorSource})(document.querySelector('by-game-viewport').run.state)))`,
  );
  await page.reload();
  await page.evaluate(`new MutationObserver((_, observer) => {
    if (!document.querySelector('[role=timer]')) return;
    window.resumed = (${motionSelectorSource})(document.querySelector('by-game-viewport').run.state);
    observer.disconnect();
  }).observe(document.body, { childList: true, subtree: true })`);
  await app.tap('Continue');
  await app.waitUntilPlaying();
  const [stateAtPageHide, resumed] = await page.evaluate(() => [sessionStorage.left, window.resumed]);
  expect(JSON.parse(resumed)).toEqual(JSON.parse(stateAtPageHide));
});

test('keeps a manual save apart from the run, and asks before replacing a run', async ({ app, page }) => {
  await app.open('/bricks');
  for (const name of ['Continue', 'Save', 'Load']) await expect(app.getButton(name)).toBeDisabled();
  await app.tap('New game');
  await app.waitUntilPlaying();
  await app.touchscreen.tap(200, 760);
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThan(0);
  await app.tap('Pause');
  await app.tap('Save');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const score = await app.getState((state) => state.score);
  await expect(app.getButton('Load')).toHaveAccessibleDescription(
    new RegExp(`Level 1 · Score ${score}.*\\d:\\d\\d`),
  );

  await app.tap('New game');
  await expect(page.getByText('This replaces your game in progress.')).toBeVisible();
  await app.tap('New game');
  await expect.poll(() => app.getHudValue('Score')).toBe(0);
  await app.tap('Pause');
  await app.tap('Load');
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThanOrEqual(score);
});

test('skips empty slots, numbers only the levels played, and ends with the best scores', async ({
  app,
  page,
}) => {
  await app.open();
  await app.seedRecords(createSlotRecords({ 0: WALL, 5: WALL, 9: WALL }));
  await app.startNewGame('bricks');
  for (const level of [1, 2, 3]) {
    await expect.poll(() => app.getHudValue('Level')).toBe(level);
    await expect(async () => {
      await app.touchscreen.tap(200, 500);
      expect(await app.getState((state) => state.bricksBroken)).toBe(level * 4);
    }).toPass({ intervals: [200] });
  }
  await expect(page.getByRole('heading', { name: 'Best scores' })).toBeVisible();
  await expect(page.getByText('New best!')).toBeVisible();
  await app.tap('Menu');
  await expect(app.getButton('Continue')).toBeDisabled();
  await app.tap('Exit');
  await expect(page.getByText(/^Normal · Best \d/)).toBeVisible();
});

test('offers the built-in levels when all ten slots are empty', async ({ app, page }) => {
  await app.open();
  await app.seedRecords(createSlotRecords({}));
  await app.openClassicFromHome();
  await app.tap('New game');
  await expect(page.getByText('All ten slots are empty')).toBeVisible();
  await app.tap('Restore the built-in levels');
  await app.waitUntilPlaying();
});

test('closes one modal at a time on Back, and pauses on a canceled touch or a rotation', async ({
  app,
  page,
}) => {
  await app.open();
  await app.startNewGame('bricks');
  const goBack = () => page.evaluate(() => history.back());
  for (const interrupt of [
    () => app.touchscreen.down(200, 760).then(app.touchscreen.cancel),
    () => page.setViewportSize({ width: 844, height: 390 }),
  ]) {
    await interrupt();
    await app.tap('Continue');
    await app.waitUntilPlaying();
  }
  await goBack();
  await app.tap('Settings');
  await expect(page.getByRole('dialog')).toBeVisible();
  await goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Paused')).toBeVisible();
  await goBack();
  await expect(page.getByRole('heading', { name: 'Brickyard' })).toBeVisible();
  await expect(app.getButton('Continue')).toBeVisible();
});

test('lets the bot play at the demo route, and stores nothing of it', async ({ app }) => {
  await app.open('/bricks/demo');
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThan(0);
  expect(await app.getRecords()).toEqual({});
});

test('requests no frames or timers when paused, and suspends audio', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.wakeUps = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const original = window[name].bind(window);
      window[name] = (callback, ...rest) =>
        original((...values) => (window.wakeUps++, callback(...values)), ...rest);
    }
    window.AudioContext = new Proxy(AudioContext, { construct: (Native) => (window.audio = new Native()) });
  });
  await app.startNewGame('bricks');
  await expect.poll(() => page.evaluate('audio.state')).toBe('running');
  await expect(page.locator('.track-title p')).toBeAttached();
  await app.tap('Pause');
  await expect.poll(() => page.evaluate('audio.state')).toBe('suspended');
  await expect(async () => {
    const before = await page.evaluate('wakeUps');
    await page.waitForTimeout(1000);
    expect(await page.evaluate('wakeUps')).toBe(before);
  }).toPass();
});

test('does not retrace the navigation history on Back, nor stall after a reload in play', async ({
  app,
  page,
}) => {
  await app.open();
  for (const name of ['Editor', 'Back', 'Library', 'Back', 'Exit', 'Play']) await app.tap(name);
  await expect.poll(async () => (await app.getRecords())['run/campaign/bricks/auto']).toBeDefined();
  await page.reload();
  await expect(app.getButton('Continue')).toBeEnabled();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Brickyard' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
