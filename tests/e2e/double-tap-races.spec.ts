import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';
import { setTitle } from './support/storage';
import { readLevelFixture } from './support/library';

/** Dispatches both clicks before any asynchronous work of the first completes. */
const clickTwice = (app, name) => app.getButton(name).evaluate((button) => (button.click(), button.click()));

test.beforeEach(({ app }) => app.open(`/level/${readLevelFixture('code-v1.txt').trim()}`));

test('a double tap on Play starts one game', async ({ app, page }) => {
  await clickTwice(app, 'Play');
  await app.waitUntilPlaying();
  await app.tap('Pause');
  await expect(page.locator('by-game-viewport')).toHaveCount(1);
  await app.tap('Back');
  await app.tap('Play');
  await app.waitUntilPlaying();
});

test('a double tap opens one sheet, which only a later tap on the backdrop closes', async ({ app, page }) => {
  await clickTwice(app, 'Share');
  await expect(app.getButton('Send link')).toBeVisible();
  await app.tap('Close');
  await expect(page.locator('dialog')).toHaveCount(0);

  await app.open('/jumper');
  await app.getButton('Settings').evaluate(async (button) => {
    const secondTap = new MouseEvent('click');
    button.click();
    // The sheet's code loads on demand.
    while (!document.querySelector('dialog')) await new Promise(requestAnimationFrame);
    document.querySelector('dialog').dispatchEvent(secondTap);
  });
  await expect(page.locator('dialog')).toBeVisible();
  await expect(async () => {
    await page.touchscreen.tap(5, 5);
    expect(await page.locator('dialog').count()).toBe(0);
  }).toPass();
});

test('a double tap on “Edit a copy” adds one copy', async ({ app, page }) => {
  await clickTwice(app, 'Edit a copy');
  await expect(page.getByLabel('Level grid', { exact: true })).toBeVisible();
  await setTitle(app, 'Changed');
  await app.tap('Save level');
  await expect(page.getByText('Level saved')).toBeVisible();
  await expect(page.getByText('changed elsewhere')).toHaveCount(0);
  expect((await app.getRecords())['set-index/kept'].value.levelIds).toHaveLength(1);
});

test('a double tap on Pause presses nothing in the menu that appears under it', async ({ app, page }) => {
  await app.startNewGame('falling-blocks');
  const hitElementName = await app.getButton('Pause').evaluate(async (button) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
    const { x, y } = document.querySelector('by-panel .segments label').getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20).localName;
  });
  expect(hitElementName).toBe('by-panel');
  await page.getByRole('radio', { name: 'Sprint' }).check();
});

test('an Undo toast is dismissed when a game or the editor opens', async ({ app, page }) => {
  const undoButton = page.locator('.toasts button');
  await app.tap('Keep');
  await expect(undoButton).toBeVisible();
  await app.tap('Play');
  expect(await undoButton.count()).toBe(0);
  await app.waitUntilPlaying();

  await app.open('/bricks/library/kept');
  await app.tap('Details');
  await page.getByLabel('Name', { exact: true }).fill('Mine');
  await app.tap('OK');
  await expect(undoButton).toBeVisible();
  await app.open('/bricks/editor');
  await page.locator('by-editor').waitFor({ state: 'attached' });
  expect(await undoButton.count()).toBe(0);
});

for (const name of ['Play', 'Share']) {
  test(`leaving while ${name} loads opens nothing over the next screen`, async ({ app, page }) => {
    const library = await app.getButton('Library').elementHandle();
    await app.getButton(name).evaluate((button, library) => (button.click(), library.click()), library);
    await page.getByRole('button', { name: 'Puzzles' }).tap();
    await expect(app.getButton('Details')).toBeVisible();
    await expect(page.locator('by-game-viewport, dialog')).toHaveCount(0);
  });
}

test('a finger that slides off Pause does not press it', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await app.touchscreen.drag(await getCenter(app.getButton('Pause')), [100, 500]);
  const ticks = await app.getState((state) => state.ticks);
  await expect.poll(() => app.getState((state) => state.ticks)).toBeGreaterThan(ticks + 10);
  await expect(page.locator('by-panel')).toHaveCount(0);
});

test('a second finger leaves a demo', async ({ app }) => {
  await app.open('/bricks/demo');
  await app.waitUntilPlaying();
  await app.touchscreen.down(100, 500);
  await app.touchscreen.tap(...(await getCenter(app.getButton('Exit'))), 1);
  await expect(app.getButton('New game')).toBeVisible();
});
