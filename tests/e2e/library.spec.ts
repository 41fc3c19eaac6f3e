import { expect, test } from './support/fixtures';
import { getCard, tapAndDownload, importFiles, readLevelFixture, waitForDialog } from './support/library';

const GARDEN_TEXT = readLevelFixture('Garden');

async function openGarden(app, text = GARDEN_TEXT) {
  await app.open('/bricks/library');
  await importFiles(app, { Garden: text });
  await getCard(app, 'Garden').tap();
  await expect(app.page.getByRole('heading', { name: 'Garden' })).toBeVisible();
}

test('imports by picker and by drop, and reports what was wrong', async ({ app, page }) => {
  await app.open('/bricks/library');
  await importFiles(app, {
    Cut: GARDEN_TEXT.replace('..dddddddddd..', '..dd').slice(0, -99),
    Letter: 'Dear Ada',
  });
  const report = await waitForDialog(app, 'Import report');
  await expect(report).toContainText('Levels imported: 2');
  await expect(report).toContainText('Level 3, line 84 Left out: it is cut off.');
  await expect(report).toContainText('Level 1, line 8 A short row');
  await expect(report).toContainText('This is not a level set');
  await app.tap('OK');

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'kiln.json'));
    return transfer;
  }, readLevelFixture('kiln-v1.json'));
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(getCard(app, 'Kiln')).toBeVisible();
  await page.reload();
  await expect(getCard(app, 'Kiln')).toContainText('by Ada Mason');
  await getCard(app, 'Cut').tap();
  await expect(getCard(app, 'Печь & <kiln> 窯')).toBeVisible();
});

test('plays a set with a save of its own, which Undo brings back with the set', async ({ app, page }) => {
  await openGarden(app);
  await app.tap('Play');
  await app.tap('New game');
  await app.waitUntilPlaying();
  await app.tap('Pause');
  await app.tap('Levels');
  await expect(await waitForDialog(app, 'Levels')).toContainText('Garden gate');
  await app.tap('Close');
  await app.tap('Exit');

  await app.tap('Delete');
  await expect(getCard(app, 'Puzzles')).toBeVisible();
  await expect(getCard(app, 'Garden')).toHaveCount(0);
  expect(Object.keys(await app.getRecords()).filter((key) => /^(set|run)/.test(key))).toEqual([]);
  await app.tap('Undo');
  await getCard(app, 'Garden').tap();
  await app.tap('Play');
  await expect(app.getButton('Continue')).toBeEnabled();
  await app.open('/bricks');
  await expect(page.getByRole('button', { name: 'Editor' })).toBeVisible();
  await expect(app.getButton('Continue')).toBeDisabled();
});

test('exports an imported set unchanged, and warns of what LBreakout cannot represent', async ({ app }) => {
  await openGarden(app);
  await app.tap('Export');
  const { name, bytes } = await tapAndDownload(app, 'LBreakout file');
  expect([name, String(bytes)]).toEqual(['Garden', GARDEN_TEXT.replace('1.02', '1.00')]);

  await app.open('/bricks/library/slots');
  await expect(getCard(app, 'Rainbow')).toBeVisible();
  await app.tap('Export');
  expect(JSON.parse((await tapAndDownload(app, 'Brickyard file (JSON)')).bytes).levels).toHaveLength(10);
  await app.tap('Export');
  await app.tap('LBreakout file');
  await expect(await waitForDialog(app, 'What changes in LBreakout')).toContainText('the boss are left out');
  expect(String((await tapAndDownload(app, 'Export anyway')).bytes).match(/^Level:$/gm)).toHaveLength(10);
});

test('copies a level to a slot, keeps the slots as a set, and deletes a level of it', async ({
  app,
  page,
}) => {
  await openGarden(app);
  await getCard(app, 'Garden gate').tap();
  await app.tap('Copy to…');
  await (await waitForDialog(app, 'Copy to…')).locator('.level-card').nth(1).tap();
  await expect(page.getByText('Copied to slot 2')).toBeVisible();

  await app.open('/bricks/library/slots');
  await app.tap('Keep as a set');
  await page.getByLabel('Name').fill('Week one');
  await app.tap('OK');
  await expect(page.getByRole('heading', { name: 'Week one' })).toBeVisible();
  await getCard(app, 'Garden gate').tap();
  await app.tap('Delete');
  await expect(page.getByText('Levels: 9')).toBeVisible();
  await app.tap('Undo');
  await expect(page.locator('main .level-card').nth(1)).toContainText('Garden gate');
});

test('returns to the library when Keep as a set is undone', async ({ app, page }) => {
  await app.open('/bricks/library/slots');
  await app.tap('Keep as a set');
  await app.tap('OK');
  await expect(page.getByRole('heading', { name: 'My levels' })).toBeVisible();
  await app.tap('Undo');
  await expect(getCard(app, 'Puzzles')).toBeVisible();
  await expect(getCard(app, 'My levels')).toHaveCount(0);
});

test('reverts a new level of a set to its pattern, never to a blank level', async ({ app, page }) => {
  await openGarden(app);
  await getCard(app, 'Garden gate').tap();
  await app.tap('Edit');
  await page.locator('.level-menu').tap();
  await app.tap('New');
  await app.tap('Emblem');
  await expect(page.locator('by-editor header')).toContainText('Emblem');
  await expect(app.getButton('Revert')).toBeDisabled();
  await app.tap('Back');
  await expect(getCard(app, 'Emblem')).toBeVisible();
  await expect(getCard(app, 'Emblem')).not.toContainText('Draft');
});

test('virtualizes a set of 5,000 levels, with each card at its position', async ({ app, page }) => {
  const [, level] = GARDEN_TEXT.split('Level:');
  const levels = Array.from({ length: 5000 }, (_, index) => `Level:${level.replace('gate', index + 1)}`);
  await openGarden(app, levels.join(''));
  const [first, third] = await Promise.all(
    [0, 2].map((index) => page.locator('.level-card').nth(index).boundingBox()),
  );
  await page.evaluate((top) => scrollTo(0, top), (third.y - first.y) * 1000);
  await expect(getCard(app, 'Garden 2001')).toBeInViewport();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(getCard(app, 'Garden 5000')).toBeInViewport();
  expect(await page.locator('.level-card').count()).toBeLessThan(30);
});

test('a set’s page marks the level that has a draft', async ({ app }) => {
  await app.open('/bricks/editor');
  await app.paintStroke();
  await app.open('/bricks/library/slots');
  await expect(getCard(app, 'Rainbow')).toContainText('Draft');
  await expect(getCard(app, 'Draft')).toHaveCount(1);
});
