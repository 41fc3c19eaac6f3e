import { expect, test } from './support/fixtures';
import { openMenu, setPageHidden, setTilt, startGame, waitForFrames } from './support/play';

const TILT_PREFERENCES = { gameSettings: { 'bricks.steering': 'tilt' } };
const getPaddleX = (app) => app.getState((state) => Math.round(state.paddle.x));

function rotateScreen(app, angle) {
  const [width, height, type] = angle ? [640, 360, 'landscapePrimary'] : [360, 640, 'portraitPrimary'];
  const metrics = { width, height, deviceScaleFactor: 2, mobile: true, screenOrientation: { type, angle } };
  return app.touchscreen.cdp.send('Emulation.setDeviceMetricsOverride', metrics);
}

test.use({ viewport: { width: 360, height: 640 } });

test('a drag from the fast-forward button steers, and a resting finger holds the button', async ({
  app,
  page,
}) => {
  await app.startNewGame('bricks');
  const button = page.locator('.virtual-control');
  await app.touchscreen.drag([86, 598], [146, 598], { lift: false });
  // 280 + 60 px × 560/360 units a pixel × sensitivity 1.25.
  await expect.poll(() => getPaddleX(app)).toBe(397);
  await expect(button).not.toHaveClass(/held/);
  await app.touchscreen.up();

  await app.touchscreen.drag([46, 598], [54, 598], { lift: false });
  await waitForFrames(page);
  await expect(button).toHaveClass(/held/);
  await app.touchscreen.down(250, 598, 1);
  await app.touchscreen.move(90, 598);
  await waitForFrames(page);
  await expect(button, 'another finger is steering').toHaveClass(/held/);
  expect(await getPaddleX(app)).toBe(397);
});

test('a resize event that changes nothing keeps the steering finger', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await app.touchscreen.down(200, 598);
  await page.evaluate(() => dispatchEvent(new Event('resize')));
  await app.touchscreen.move(260, 598);
  await expect.poll(() => getPaddleX(app)).toBe(397);
});

test('no tick runs behind the permission prompt, and tilt moves the paddle meanwhile', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    DeviceOrientationEvent.requestPermission = () =>
      new Promise((resolve) => (window.answerPrompt = resolve));
  });
  await setTilt(app, 0, 12);
  await openMenu(app, 'bricks', TILT_PREFERENCES);
  await app.tap('New game');
  await expect(page.locator('by-game-viewport[running]')).toBeVisible();
  await waitForFrames(page, 100);
  expect(await app.getState((state) => state.ticks)).toBe(0);
  // The view draws the paddle at `frame.pointer`.
  expect(await page.evaluate(() => document.querySelector('by-game-viewport').controller.frame.pointer)).toBe(
    420,
  );
  await page.evaluate(() => window.answerPrompt('granted'));
  await expect(page.locator('.hint')).toContainText('Tilt to steer');
  await expect.poll(() => getPaddleX(app)).toBe(420);
});

test('the hint teaches dragging if motion access is refused', async ({ app, page }) => {
  await page.addInitScript(() => (DeviceOrientationEvent.requestPermission = async () => 'denied'));
  await startGame(app, 'bricks', TILT_PREFERENCES);
  await expect(page.locator('.hint')).toContainText('Drag anywhere');
});

test('each orientation has its own calibration, and rotating does not pause a tilt game', async ({
  app,
  page,
}) => {
  const meter = page.getByRole('meter');
  await setTilt(app, 6, 12);
  await openMenu(app, 'bricks', { ...TILT_PREFERENCES, tiltCenterDegrees: 12 });
  await app.tap('Settings');
  await rotateScreen(app, 90);
  await setTilt(app, 12, 12);
  await expect(meter).toHaveAttribute('aria-valuenow', '50');
  await app.tap('Calibrate');
  await expect(meter).toHaveAttribute('aria-valuenow', '0');
  await expect
    .poll(async () => (await app.getRecords())['preferences/app'].value)
    .toMatchObject({ tiltCenterDegrees: 12, tiltCenterDegreesByAngle: { 90: expect.closeTo(12) } });

  await app.tap('Close');
  await app.tap('New game');
  await app.waitUntilPlaying();
  await setTilt(app, 18, 0);
  await expect.poll(() => getPaddleX(app)).toBe(350);
  await rotateScreen(app, 0);
  await expect(page.getByRole('timer')).toBeVisible();
  await setTilt(app, 0, 6);
  await app.waitUntilPlaying();
  await expect.poll(() => getPaddleX(app)).toBe(210);
});

test('the demo is silent while the page is hidden', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audioContext = this;
      }
    };
  });
  const getAudioState = () => page.evaluate(() => window.audioContext?.state);
  await app.open('/bricks/demo');
  await app.waitUntilPlaying();
  await app.touchscreen.tap(180, 400);
  await expect.poll(getAudioState).toBe('running');
  await setPageHidden(page, true);
  await expect.poll(getAudioState).toBe('suspended');
  await setPageHidden(page, false);
  await expect.poll(getAudioState).toBe('running');
});
