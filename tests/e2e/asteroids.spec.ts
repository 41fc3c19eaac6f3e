import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';
import { setTilt } from './support/play';

const getVirtualControl = (page, name) => page.getByRole('img', { name, exact: true });

/** The direction that the ship points in on an upright screen, in degrees clockwise from the top. */
const getHeadingDegrees = async (app) =>
  Math.round(((await app.getState(({ ship }) => ship.heading)) + 1) * 360) % 360;

async function selectControlScheme(app, label) {
  await app.open('/asteroids');
  await app.tap('Settings');
  await app.page.getByText(label, { exact: true }).tap();
  await app.page.keyboard.press('Escape');
}

test('two thumbs steer, fire, thrust and jump, offline', async ({ app, page }) => {
  await app.open();
  await app.goOffline();
  await app.open('/asteroids');
  await expect(page.getByRole('heading', { name: 'Rock Storm' })).toBeVisible();
  await app.startNewGame('asteroids');
  const { touchscreen } = app;

  // The stick is floating: this touch starts far from its rest position.
  await touchscreen.drag([120, 560], [70, 560], { lift: false });
  await expect.poll(async () => Math.abs((await getHeadingDegrees(app)) - 270)).toBeLessThanOrEqual(10);
  expect(await app.getState(({ ship }) => [ship.vx, ship.vy])).toEqual([0, 0]);

  await touchscreen.down(...(await getCenter(getVirtualControl(page, 'Fire'))), 1);
  let angle = 0;
  const rotateStick = async () => {
    angle += 0.5;
    await touchscreen.move(120 - 50 * Math.cos(angle), 560 + 50 * Math.sin(angle));
    return app.getState((state) => state.hitShotCount);
  };
  await expect.poll(rotateStick, { intervals: [100] }).toBeGreaterThan(0);
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThan(0);

  await touchscreen.move(...(await getCenter(getVirtualControl(page, 'Thrust'))), 1);
  await expect
    .poll(() => app.getState(({ ship }) => ship.isThrusting && Math.hypot(ship.vx, ship.vy) > 10))
    .toBe(true);
  await touchscreen.up(1);

  const tapHyperspace = async () => {
    await touchscreen.tap(...(await getCenter(getVirtualControl(page, 'Hyperspace'))), 1);
    return app.getState(({ ship }) => ship.phase);
  };
  await expect.poll(tapHyperspace, { intervals: [100] }).toBe('jumping');
});

test('rotating the phone keeps the run and the area of the field', async ({ app, page }) => {
  const getPlayfieldSize = async () => {
    const { width, height } = await page.getByLabel('Playfield').boundingBox();
    return [Math.round(width), Math.round(height)];
  };
  await app.startNewGame('asteroids');
  await expect.poll(() => app.getState((state) => state.wave)).toBe(1);
  await app.tap('Pause');
  const before = await app.getState();
  expect(await getPlayfieldSize()).toEqual([390, 585]);

  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(getPlayfieldSize).toEqual([585, 390]);
  expect(await app.getState()).toEqual(before);

  await app.tap('Continue');
  await app.waitUntilPlaying();
  // In landscape the field is not rotated, so screen-down is a quarter turn.
  await app.touchscreen.drag([90, 250], [90, 300], { lift: false });
  await expect.poll(async () => Math.abs((await getHeadingDegrees(app)) - 90)).toBeLessThanOrEqual(10);
});

test('the classic buttons and the keyboard turn the ship', async ({ app, page }) => {
  const getTurnDirection = () => app.getState(({ ship }) => Math.sign(ship.headingDelta));
  await selectControlScheme(app, 'Buttons');
  await app.startNewGame('asteroids');
  await app.touchscreen.down(...(await getCenter(getVirtualControl(page, 'Turn left'))));
  await expect.poll(getTurnDirection).toBe(-1);
  await app.touchscreen.up();
  await page.keyboard.down('ArrowRight');
  await expect.poll(getTurnDirection).toBe(1);
  await expect(getVirtualControl(page, 'Fire')).toBeHidden();
});

test('tilting the phone turns the ship', async ({ app }) => {
  const getTurnDirection = () => app.getState(({ ship }) => Math.sign(ship.headingDelta));
  await setTilt(app, 40, 0);
  await selectControlScheme(app, 'Tilt');
  await app.startNewGame('asteroids');
  await setTilt(app, 40, 25);
  await expect.poll(getTurnDirection).toBe(1);
  await setTilt(app, 40, -25);
  await expect.poll(getTurnDirection).toBe(-1);
});
