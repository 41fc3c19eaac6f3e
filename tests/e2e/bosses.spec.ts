import { BLANK_LEVEL, BRICK_AREA_HEIGHT, FIELD_WIDTH } from '../../src/games/bricks/levels/level';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

test('a boss chosen in the editor attacks in its test, under a title that covers no brick', async ({
  app,
  page,
}) => {
  const source = { ...BLANK_LEVEL, title: 'Wide word '.repeat(8), author: 'W'.repeat(80) };
  await app.open();
  await app.seedRecords({ 'slot/0': { version: 1, stamp: 1, value: { source, versions: [] } } });
  await app.open('/bricks/editor/0');
  await page.reload();
  await page.getByRole('radio', { name: 'Details' }).tap();
  await page.getByRole('radio', { name: 'Hornet' }).tap();
  await app.tap('Test');
  await app.waitUntilPlaying();

  const banner = page.locator('.banner p');
  await expect(banner).toBeAttached();
  await banner.evaluate((element) => element.getAnimations().forEach((animation) => animation.cancel()));
  const field = await page.locator('.playfield').boundingBox();
  const bricksBottom = field.y + (field.width * BRICK_AREA_HEIGHT) / FIELD_WIDTH;
  expect((await banner.boundingBox()).y).toBeGreaterThanOrEqual(bricksBottom - 1);
  expect((await page.locator('.track-title').boundingBox()).y).toBeGreaterThanOrEqual(bricksBottom);

  await app.touchscreen.tap(180, 560);
  await expect
    .poll(() => app.getState(({ level, boss }) => [level.boss, boss.action]), { intervals: [100] })
    .toEqual(['hornet', 'warn']);
});
