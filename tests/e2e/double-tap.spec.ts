import { selectRadio, getEditedLevel, openEditor } from './support/editor';
import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';
import { createViewOpener, waitUntilIdle } from './support/view-opener';
import { PHONE_VIEWPORTS, VIEWS } from './support/views';

test.use({ viewport: PHONE_VIEWPORTS[0], deviceScaleFactor: 1 });

/** Returns a function that taps `gapMs` after its previous tap, by event timestamps, and waits for the effect. */
function createTapSequence(app) {
  let timestampMs = Date.now();
  return async (position, gapMs = 0) => {
    await app.touchscreen.tap(...position, 0, (timestampMs += gapMs));
    await waitUntilIdle(app);
  };
}

const sendDoubleTap = (app, position) => app.touchscreen.doubleTap(position, 250, () => waitUntilIdle(app));

test('a double tap does not go through the sheets of the editor or of a menu', async ({ app, page }) => {
  const openView = await createViewOpener(app);
  const dialog = page.locator('dialog').last();

  await openView(VIEWS.slots);
  await sendDoubleTap(app, await getCenter(app.getButton('Duplicate')));
  await expect(dialog).toHaveAttribute('aria-label', 'Copy to which slot?');
  const source = await getEditedLevel(app);
  await sendDoubleTap(app, await getCenter(dialog.locator('.level-cards button').last()));
  await waitUntilIdle(app);
  expect(await page.locator('.toasts p').textContent()).toBe('Copied to slot 10');
  expect(await getEditedLevel(app)).toEqual(source);

  await openView(VIEWS['new level']);
  let pattern;
  await app.touchscreen.doubleTap(
    await getCenter(dialog.locator('.level-cards button').first()),
    250,
    async () => {
      await waitUntilIdle(app);
      pattern = await getEditedLevel(app);
    },
  );
  expect(await getEditedLevel(app)).toEqual(pattern);

  await openView(VIEWS['level select']);
  await sendDoubleTap(app, await getCenter(page.locator('.level-button').nth(1)));
  await expect(dialog).toHaveAttribute('aria-label', 'Start again?');
});

test('quick taps all count on a stepper, Undo and Redo, and once on another button', async ({ app }) => {
  await openEditor(app);
  await selectRadio(app, 'Grid');
  const { rows, bricks } = await getEditedLevel(app);
  for (const [name, expectedRows] of [
    ['Rows: less', rows - 3],
    ['Undo', rows],
    ['Redo', rows - 3],
    ['Undo', rows],
  ]) {
    const tap = createTapSequence(app);
    const position = await getCenter(app.getButton(name));
    for (const gapMs of [0, 110, 200]) await tap(position, gapMs);
    expect((await getEditedLevel(app)).rows, name).toBe(expectedRows);
  }
  await app.getButton('Flip over').scrollIntoViewIfNeeded();
  await sendDoubleTap(app, await getCenter(app.getButton('Flip over')));
  expect((await getEditedLevel(app)).bricks).not.toBe(bricks);
});

test('a quick tap counts on an adjacent control, and elsewhere on a new sheet', async ({ app, page }) => {
  await openEditor(app);
  const tap = createTapSequence(app);
  const line = page.getByRole('radio', { name: 'Line', exact: true });
  const { x, y, height } = await line.boundingBox();
  await tap([x - 15, y + height / 2]);
  await tap([x + 15, y + height / 2], 120);
  await expect(line).toBeChecked();

  await tap(await getCenter(app.getButton('New')), 120);
  await tap(await getCenter(app.getButton('Empty grid')), 120);
  expect((await getEditedLevel(app)).bricks).toMatch(/^\.+$/);
});

test('a drag right after a tap draws on the canvas that the tap uncovered', async ({ app, page }) => {
  await openEditor(app);
  await app.tap('New');
  await app.tap('Empty grid');
  const canvas = page.getByLabel('Level grid', { exact: true });
  await canvas.press('+');
  const [x, y] = await getCenter(app.getButton('Zoom out'));
  const timestampMs = Date.now();
  await app.touchscreen.tap(x, y, 0, timestampMs);
  await expect(app.getButton('Zoom out')).toHaveCount(0);
  await app.touchscreen.down(x, y, 0, timestampMs + 200);
  await app.touchscreen.move(...(await getCenter(canvas)), 0, timestampMs + 300);
  await app.touchscreen.up(0, timestampMs + 310);
  await expect.poll(async () => (await getEditedLevel(app)).bricks).toMatch(/[^.]/);
});

test('a finger of a pinch is not the first tap of a double tap', async ({ app, page }) => {
  await openEditor(app);
  const position = await getCenter(app.getButton('New'));
  const timestampMs = Date.now();
  await app.touchscreen.down(...position, 0, timestampMs);
  await app.touchscreen.down(
    ...(await getCenter(page.getByLabel('Level grid', { exact: true }))),
    1,
    timestampMs + 10,
  );
  await app.touchscreen.up(1, timestampMs + 100);
  await app.touchscreen.up(0, timestampMs + 110);
  expect(await page.locator('dialog').count()).toBe(0);
  await app.touchscreen.tap(...position, 0, timestampMs + 300);
  await expect(page.locator('dialog')).toBeVisible();
});

test('a thumb that keeps tapping Jump leaves the results open until it stops', async ({ app, page }) => {
  await app.startNewGame('jumper');
  await page.locator('by-game-viewport').evaluate(({ controller }) => controller.end());
  const [x, y] = await getCenter(app.getButton('Play again'));
  await app.tap('Play again');
  await app.waitUntilPlaying();

  const tap = createTapSequence(app);
  await tap([x, y]);
  await page.locator('by-game-viewport').evaluate(({ controller }) => controller.end());
  await page.locator('by-panel.end:not(.input-locked)').waitFor();
  for (const [index, gapMs] of [200, 600, 350, 500, 650].entries()) {
    await tap([x + (index % 2 ? 60 : -60), y], gapMs);
    expect(await page.locator('by-panel.end').count(), `Tap ${index}`).toBe(1);
  }
  await tap([x, y], 900);
  await app.waitUntilPlaying();
});

test('a Space key that keeps being pressed leaves the results open', async ({ app, page }) => {
  await page.clock.install();
  await app.startNewGame('jumper');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.locator('by-game-viewport').evaluate(({ controller }) => controller.end());
  await page.locator('by-panel.end').waitFor();
  for (const gapMs of [200, 500, 500]) {
    await page.clock.runFor(gapMs);
    await page.keyboard.press('Space');
  }
  await expect(app.getButton('Play again')).not.toBeFocused();
  await page.clock.runFor(800);
  await expect(app.getButton('Play again')).toBeFocused();
});

test('the click of a tap on Pause does not close the notice that appears under it', async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Disk full', 'QuotaExceededError');
    };
  });
  await app.startNewGame('bricks');
  const notice = page.locator('by-storage-notices .notice');
  await notice.waitFor({ state: 'attached' });
  const position = await getCenter(app.getButton('Pause'));
  // The notice is already under the finger when it lifts, however soon the click follows.
  await app.touchscreen.down(...position);
  await page.keyboard.press('Escape');
  await app.touchscreen.up();
  await waitUntilIdle(app);
  await expect(notice).toBeVisible();

  await app.tap('Continue');
  await app.waitUntilPlaying();
  await sendDoubleTap(app, position);
  await waitUntilIdle(app);
  await expect(notice).toBeVisible();
  await notice.getByRole('button', { name: 'Close' }).tap();
  await expect(notice).toHaveCount(0);
});

test('a click does not reach a button that appeared while the finger was down', async ({ app, page }) => {
  await openEditor(app);
  const { bricks } = await getEditedLevel(app);
  await app.tap('New');
  await waitUntilIdle(app);
  const position = await getCenter(app.getButton('Empty grid'));
  await app.tap('Close');
  const timestampMs = Date.now();
  await app.touchscreen.down(...position, 0, timestampMs);
  await app.getButton('New').dispatchEvent('click');
  await waitUntilIdle(app);
  await app.touchscreen.up(0, timestampMs + 50);
  await waitUntilIdle(app);
  expect(await page.locator('dialog').count()).toBe(1);
  expect((await getEditedLevel(app)).bricks).toBe(bricks);
});
