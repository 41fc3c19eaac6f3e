import { expect, test } from './support/fixtures';
import { getCard, tapAndDownload, readLevelFixture } from './support/library';
import { chooseBackup, expectSaveStatus, getFixturePath, seedSet, setTitle } from './support/storage';

const getHeader = ({ page }) => page.locator('by-editor header');
const getItems = ({ page }) => page.locator('main').getByRole('group');

async function openTrash(app) {
  await app.open('/bricks/library');
  await app.tap('Recently deleted');
  await expect(app.page.getByRole('heading', { name: 'Recently deleted' })).toBeVisible();
}

async function startPattern(app, name) {
  await app.tap('New');
  await app.tap(name);
  await expect(getHeader(app)).toContainText(name);
}

test('keeps a drawing through two patterns and a restart, and restores it', async ({ app, page }) => {
  await app.open('/bricks/editor');
  await setTitle(app, 'Drawing');
  for (const name of ['Creature', 'Emblem']) await startPattern(app, name);
  await app.tap('Revert');
  await expectSaveStatus(app, 'saved');
  await page.reload();
  await openTrash(app);
  await expect(getItems(app)).toHaveText([/Drawing\s*Discarded draft\s*\d+ \w+ \d{4}, \d\d:\d\d:\d\d/]);
  await app.tap('Restore');
  await expect(page.getByText('Restored: Slot 1')).toBeVisible();
  await expect(getItems(app)).toHaveCount(0);
  await app.open('/bricks/editor');
  await expect(getHeader(app)).toContainText(/Drawing.*Draft/s);
});

test('keeps a set that a restore displaces, until it is deleted for good', async ({ app, page }) => {
  await seedSet(app, ['a']);
  await app.open('/settings');
  await chooseBackup(app, getFixturePath('backup-1.json'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await app.tap('Restore');
  await expect(app.getButton('Undo last restore')).toBeVisible();
  await openTrash(app);
  await expect(getItems(app)).toHaveText([/Yard\s*Replaced by a backup · Levels: 1/]);
  await page.locator('.level-row').tap();
  await app.tap('Delete for good');
  await expect(page.getByText('Nothing has been deleted.')).toBeVisible();
});

test('New in a set adds a level, and a level of a set keeps versions', async ({ app, page }) => {
  await seedSet(app, ['First', 'Second']);
  await app.open('/bricks/editor/yard/1');
  await setTitle(app, 'First again');
  await app.tap('Save level');
  await expectSaveStatus(app, 'saved');
  await setTitle(app, 'Unsaved');
  await app.tap('Revert');
  await page.locator('.level-menu').tap();
  await app.tap('Earlier versions');
  await expect(page.locator('dialog .level-row')).toHaveText([/Unsaved.*\d\d:\d\d:\d\d\s*Draft/s, /First/]);
  await app.tap('Close');
  await page.locator('.level-menu').tap();
  await startPattern(app, 'Creature');
  await expectSaveStatus(app, 'saved');
  await app.tap('Back');
  await expect(page.locator('main .level-card b')).toHaveText(['First again', 'Creature', 'Second']);
});

for (const [action, doneText] of [
  ['Clear slot', 'Slot cleared'],
  ['Move later', 'Moved to slot 2'],
]) {
  test(`the toast and the header undo ${action} alike`, async ({ app, page }) => {
    await app.open('/bricks/editor');
    await setTitle(app, 'Own');
    await app.tap('Save level');
    for (const scope of [page.locator('.toasts'), getHeader(app)]) {
      await page.locator('.level-menu').tap();
      await app.tap(action);
      await expect(page.getByText(doneText)).toBeVisible();
      await app.tap('Close');
      await scope.getByRole('button', { name: 'Undo' }).tap();
      await expect(getHeader(app)).toContainText(/Own\s*Slot 1\s*Saved/);
      await expect(page.getByText(doneText)).toHaveCount(0);
      expect((await app.getRecords())['slot/0'].value.source.title).toBe('Own');
    }
  });
}

test('a set acts on the drafts that its cards show', async ({ app, page }) => {
  await seedSet(app, ['Saved title']);
  await app.open('/bricks/editor/yard/1');
  await setTitle(app, 'Shown title');
  await app.tap('Back');
  await getCard(app, 'Shown title').tap();
  await expect(page.getByRole('dialog', { name: 'Shown title' })).toBeVisible();
  await app.tap('Close');
  await app.tap('Export');
  expect(String((await tapAndDownload(app, 'Brickyard file (JSON)')).bytes)).toContain('Shown title');
  await app.tap('Details');
  await page.getByLabel('Name', { exact: true }).fill('   ');
  await app.tap('OK');
  await expect(page.getByText('Type a name.')).toBeVisible();
  await app.tap('Close');
  await app.tap('Play');
  await app.tap('New game');
  await app.waitUntilPlaying();
  expect(await app.getState((state) => state.level.title)).toBe('Shown title');
});

test('Edit a copy stores nothing until the first edit', async ({ app, page }) => {
  await app.open(`/level/${readLevelFixture('code-v1.txt').trim()}`);
  await app.tap('Edit a copy');
  await expectSaveStatus(app, 'new');
  await app.tap('Back');
  await app.tap('Edit a copy');
  await expectSaveStatus(app, 'new');
  expect(await app.getRecords()).toEqual({});
  await setTitle(app, 'Changed');
  await expectSaveStatus(app, 'draft');
  await page.reload();
  await app.tap('Back');
  await expect(page.locator('main .level-card b')).toHaveText(['Changed']);
});
