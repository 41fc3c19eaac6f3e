import { expect, test } from './support/fixtures';
import { connectGamepad } from './support/play';

test.use({ viewport: { width: 360, height: 640 } });

test('a slider ignores a scroll that starts on it, and follows a drag, a tap and keys', async ({
  app,
  page,
}) => {
  await app.open('/settings');
  const slider = page.getByLabel('Sound volume');
  const readStoredVolume = async () => (await app.getRecords())['preferences/app']?.value.soundVolume;
  const getPosition = async (fraction) => {
    const { x, y, width, height } = await slider.boundingBox();
    return [x + width * fraction, y + height / 2];
  };

  await app.touchscreen.drag(await getPosition(0.8), await getPosition(0));
  await expect.poll(readStoredVolume).toBe(0);
  await slider.tap();
  await expect.poll(readStoredVolume).toBe(50);
  await slider.press('ArrowRight');
  await expect.poll(readStoredVolume).toBe(55);

  const [x, y] = await getPosition(0.05);
  await app.touchscreen.drag([x, y], [x + 25, y - 150]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await expect(slider).toHaveValue('55');
  expect(await readStoredVolume()).toBe(55);
});

test('a gamepad moves a slider', async ({ app, page }) => {
  await app.open('/settings');
  await page.getByLabel('Sound volume').focus();
  await page.evaluate(async () => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    navigator.getGamepads = () => [{ connected: true, mapping: 'standard', axes: [0, 0], buttons }];
  });
  await connectGamepad(page);
  await page.evaluate(async () => {
    const DPAD_LEFT = 14;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    navigator.getGamepads()[0].buttons[DPAD_LEFT] = { pressed: true, value: 1 };
  });
  await expect(page.getByLabel('Sound volume')).toHaveValue('75');
});
