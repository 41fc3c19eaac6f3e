import { createAppDriver } from './support/app-driver';
import { expect, test } from './support/fixtures';
import { chooseBackup, downloadBackup, getFixturePath, seedSet, setTitle } from './support/storage';

const STORAGE_ERROR_TEXT = 'This device is not storing your changes';

test('restores a backup into an empty profile, shows it first, and can undo it', async ({ app, page }) => {
  await app.open('/settings');
  await chooseBackup(app, { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('hello') });
  await expect(page.getByText('not a Brickyard backup')).toBeVisible();
  await app.tap('OK');

  await chooseBackup(app, getFixturePath('backup-1.json'));
  await expect(page.getByRole('dialog')).toContainText(/Library sets\s*1\s*Saved games\s*6/);
  expect(await app.getRecords()).toEqual({});
  await app.tap('Restore');
  await expect(page.getByLabel('Music volume')).toHaveValue('35');
  const { records } = await downloadBackup(app, () => app.tap('Back up'));
  expect(new Map(records).get('set-index/k3x9').value.name).toBe('My set');
  await app.tap('Back');
  await expect(app.getButton('Continue')).toBeVisible();

  await page.reload();
  await app.tap('Settings');
  await app.tap('Undo last restore');
  await expect(page.getByRole('dialog')).toBeVisible();
  await app.tap('Restore');
  await expect(page.getByLabel('Music volume')).toHaveValue('60');
  const backupAfterUndo = await downloadBackup(app, () => app.tap('Back up'));
  expect(backupAfterUndo.records.filter(([key]) => !key.startsWith('trash'))).toEqual([]);
});

test('continues in memory on a full disk, offers a backup, and stores once space is free', async ({
  app,
  page,
  site,
}) => {
  const setQuota = (quotaSize) =>
    app.touchscreen.cdp.send('Storage.overrideQuotaForOrigin', { origin: site.origin, quotaSize });
  await setQuota(1);
  await app.open('/bricks/editor');
  await setTitle(app, 'Too much');
  await expect(page.getByRole('alert')).toContainText(STORAGE_ERROR_TEXT);
  await app.tap('Save level');
  await expect(page.getByText('Not stored', { exact: true })).toBeAttached();
  await expect(page.getByText('Saved', { exact: true })).toHaveCount(0);

  await app.tap('Back up');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(JSON.stringify(await downloadBackup(app, () => app.tap('Back up')))).toContain('Too much');
  await setQuota(undefined);
  await app.tap('Try again');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await app.getRecords())['slot/0'].value.source.title).toBe('Too much');
});

test('reopens a connection that the browser closed', async ({ app, page, site }) => {
  await app.open('/bricks/editor');
  await expect(app.getButton('Test')).toBeVisible();
  await app.touchscreen.cdp.send('Storage.clearDataForOrigin', {
    origin: site.origin,
    storageTypes: 'indexeddb',
  });
  await setTitle(app, 'After the loss');
  await expect.poll(async () => (await app.getRecords())['draft/0']?.value.title).toBe('After the loss');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('plays without IndexedDB, and shows a warning', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await app.open();
  await expect(page.getByRole('alert')).toContainText(STORAGE_ERROR_TEXT);
  await app.tap('Back up');
  await expect(page.getByRole('dialog')).toBeVisible();
  await app.tap('Back up');
  await expect(page.getByText('this backup holds only this visit’s changes')).toBeVisible();
  for (const dialogCount of [2, 1]) {
    await expect(page.locator('dialog')).toHaveCount(dialogCount);
    await app.tap('Close');
  }
  await app.tap('Play');
  await app.waitUntilPlaying();
});

test('keeps a draft that Revert drops, for Undo after leaving and among the versions after a reload', async ({
  app,
  page,
}) => {
  await app.open('/bricks/editor');
  await setTitle(app, 'Dropped');
  await app.tap('Revert');
  await expect(page.locator('header i.saved')).toBeVisible();
  for (const name of ['Back', 'Editor']) await app.tap(name);
  await expect(app.getButton('Undo')).toBeEnabled();
  await page.reload();
  await page.getByRole('button', { name: /Slot 1/ }).tap();
  await app.tap('Earlier versions');
  await page.getByRole('dialog', { name: 'Earlier versions' }).locator('button:has(by-lazy-canvas)').tap();
  await expect(page.locator('by-editor header')).toContainText('Dropped');
});

test('reports a corrupt and a newer record, keeps both, and opens the rest', async ({ app, page }) => {
  await app.open();
  const newerRecord = { version: 99, stamp: 1, value: 'from the future' };
  await app.seedRecords({ 'slot/0': { version: 1, stamp: 1, value: 'torn' }, 'slot/1': newerRecord });
  await app.open('/bricks/editor');
  await app.tap('Details');
  await expect(page.getByRole('dialog')).toContainText(/slot\/0\s*damaged\s*slot\/1\s*from a newer version/);
  await app.tap('Close');
  await app.paintStroke();
  await app.tap('Save level');
  await expect
    .poll(async () =>
      Object.values(await app.getRecords()).filter(({ value }) => value === 'torn' || value.source),
    )
    .toHaveLength(2);
  expect((await app.getRecords())['slot/1']).toEqual(newerRecord);
});

test('requests persistent storage once there is user content', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await app.open('/bricks/editor');
  await expect(app.getButton('Test')).toBeVisible();
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await app.paintStroke();
  await expect.poll(() => page.evaluate('window.asked')).toBe(true);
});

test('asks which run to keep when another tab has played it', async ({ app, page, context, site }) => {
  await app.startNewGame('bricks');
  await app.tap('Pause');
  const otherTab = await createAppDriver(await context.newPage(), site);
  await otherTab.open('/bricks');
  await otherTab.tap('Continue');
  await otherTab.waitUntilPlaying();
  await otherTab.touchscreen.tap(200, 760);
  await expect.poll(() => otherTab.getHudValue('Score')).toBeGreaterThan(0);
  await otherTab.tap('Pause');
  const otherTabTicks = await otherTab.getState((state) => state.ticks);
  const getStoredTicks = async () => (await app.getRecords())['run/bricks/auto'].value.state.ticks;
  await expect.poll(getStoredTicks).toBe(otherTabTicks);

  await app.tap('Continue');
  await expect(page.getByRole('dialog', { name: 'Changed in another tab' })).toBeVisible();
  expect(await getStoredTicks()).toBe(otherTabTicks);
  await app.tap('The other tab');
  await app.tap('Continue');
  await expect.poll(() => app.getHudValue('Score')).toBeGreaterThan(0);
});

test('keeps the work on a library level whose set another tab deletes', async ({
  app,
  page,
  context,
  site,
}) => {
  await seedSet(app, ['Doomed']);
  await app.open('/bricks/editor/yard/1');
  await setTitle(app, 'Rescued');
  await expect(page.locator('header i.draft')).toBeVisible();
  const otherTab = await createAppDriver(await context.newPage(), site);
  await otherTab.open('/bricks/library/yard');
  await otherTab.tap('Delete');
  await expect(otherTab.getButton('Undo')).toBeVisible();

  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByText('Your work is in Recently deleted')).toBeVisible();
  await app.tap('Recently deleted');
  await app.tap('Restore');
  await expect(page.getByText('Restored: Yard')).toBeVisible();
  await app.open('/bricks/editor/yard/1');
  await expect(page.locator('by-editor header')).toContainText(/Rescued\s*1\/1 Yard\s*Draft/);
});
