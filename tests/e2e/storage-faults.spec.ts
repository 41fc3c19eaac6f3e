import { join } from 'node:path';
import { expect, test } from './support/fixtures';
import { createNextBuild } from './support/site';
import {
  chooseBackup,
  downloadBackup,
  expectSaveStatus,
  getFixturePath,
  installFault,
  setStorageFault,
  setTitle,
} from './support/storage';

test('stores a refused save by itself once storage works, and keeps Save level enabled until then', async ({
  app,
}) => {
  await app.open('/bricks/editor');
  await expectSaveStatus(app, 'saved');
  await setStorageFault(app, 'outage');
  await setTitle(app, 'During');
  await app.tap('Save level');
  await expectSaveStatus(app, 'unstored');
  await expect(app.getButton('Save level')).toBeEnabled();
  await setStorageFault(app, undefined);
  await expectSaveStatus(app, 'saved');
  expect((await app.getRecords())['slot/0'].value.source.title).toBe('During');
});

test('shows no built-in level in place of one that it could not read', async ({ app, page }) => {
  await app.open('/bricks/editor');
  await setTitle(app, 'Own');
  await expectSaveStatus(app, 'draft');
  await page.addInitScript(installFault, 'outage');
  await page.reload();
  await expect(page.locator('main')).toContainText('cannot be read right now');
  await setStorageFault(app, undefined);
  await app.tap('Try again');
  await expect(page.locator('by-editor header')).toContainText('Own');
});

test('home offers the saved run once an outage at startup has ended', async ({ app, page }) => {
  await app.installClock();
  await app.startNewGame('bricks');
  await app.tap('Pause');
  await expect.poll(async () => Object.keys(await app.getRecords())).toContain('run/bricks/auto');
  await app.tap('Exit');
  await expect(page.locator('by-home')).toBeVisible();
  await page.addInitScript(installFault, 'outage');
  await page.reload();
  await expect(app.getButton('Play')).toBeVisible();
  await setStorageFault(app, undefined);
  await app.fastForwardUntilVisible(app.getButton('Continue'), 2000);
});

test('asks which run to keep when storage returns under a game played in memory', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await app.tap('Pause');
  await app.tap('Exit');
  await page.getByRole('link', { name: 'Bricks' }).tap();
  await expect(app.getButton('Continue')).toBeEnabled();
  await page.addInitScript(installFault, 'outage');
  await page.reload();
  await app.tap('Go on without them');
  await app.tap('New game');
  await app.tap('Pause');
  await setStorageFault(app, undefined);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('dialog')).toContainText('Which do you want to keep?');
});

test('names why a backup is refused, and changes nothing', async ({ app, page }) => {
  await app.open('/settings');
  await app.seedRecords({ 'draft/3': 'anything' });
  for (const [file, text] of [
    [getFixturePath('deep-backup.json'), 'nested over 64 deep'],
    [{ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from('') }, 'This file is empty.'],
  ]) {
    await chooseBackup(app, file);
    await expect(page.getByRole('dialog')).toContainText(text);
    await app.tap('OK');
  }
  expect(await app.getRecords()).toEqual({ 'draft/3': 'anything' });
});

test('shows a refused Save as not stored, with a warning that the tap on Pause leaves open', async ({
  app,
  page,
}) => {
  await app.startNewGame('jumper');
  await setStorageFault(app, 'full');
  await app.tap('Pause');
  await app.tap('Save');
  await expect(page.locator('.load')).toContainText('Not stored');
  await expect(page.getByRole('alert')).toContainText('not storing your changes');
});

test('offers a backup before an update would lose pending changes', async ({ app, page, site }, info) => {
  await app.open();
  await app.waitUntilOfflineReady();
  await setStorageFault(app, 'full');
  await page.getByRole('link', { name: 'Jumper' }).tap();
  await app.tap('Music');
  site.deploy(createNextBuild(join(info.outputDir, 'next')));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await app.tap('Update');
  await expect(page.getByRole('dialog')).toBeVisible();
  const { records } = await downloadBackup(app, () => app.tap('Back up'));
  expect(new Map(records).get('preferences/app').value.isMusicEnabled).toBe(false);
  await app.tap('Restart and lose the changes');
  await expect(page.locator('script[src*="next-"]')).toBeAttached();
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  for (const route of ['/jumper', '/jumper/demo']) {
    test(`${route} says that its game did not load, and tries again`, async ({ app, page }) => {
      await page.route('**/jumper-*.js', (request) => request.abort());
      await app.open(route);
      await expect(page.getByRole('heading', { name: 'This screen did not load' })).toBeVisible();
      await page.unrouteAll();
      await app.tap('Try again');
      await expect(page.getByRole('heading', { name: 'Jumper' })).toBeAttached();
    });
  }
});
