import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';
import { PULL } from '../../src/games/bricks/rules/tuning';
import { getCellCenter, getEditedLevel, openEditor, selectRadio } from './support/editor';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

test('portals, a sliding row and the pull are set by touch, and work in the test', async ({ app, page }) => {
  await openEditor(app, { ...BLANK_LEVEL, bricks: '.ccc.'.padEnd(25, '.') });
  await selectRadio(app, 'Portal 1');
  await app.touchscreen.tap(...(await getCellCenter(app, [0, 2])));
  await expect(page.getByText('A portal has no twin.')).toBeVisible();
  await app.touchscreen.tap(...(await getCellCenter(app, [4, 2])));
  await expect(page.getByText('A portal has no twin.')).toBeHidden();

  await app.tap('Sliding rows');
  await app.tap('Range: more');
  await app.tap('Reverse');
  await app.tap('Done');
  await selectRadio(app, 'Details');
  await page.getByRole('switch', { name: 'Pull' }).tap();
  expect(await getEditedLevel(app)).toMatchObject({
    slidingRows: [{ row: 0, range: 10, speed: -50 }],
    allowsPull: true,
  });

  await app.tap('Test');
  await app.waitUntilPlaying();
  await expect.poll(() => app.getState(({ board }) => board.rowOffsets[0])).not.toBe(0);
  await app.touchscreen.tap(180, 520);
  await app.touchscreen.drag([180, 520], [184, 570], { steps: 2, ms: 80 });
  await expect.poll(() => app.getState(({ pullCharge }) => pullCharge)).toBeLessThan(PULL.cost);
});
