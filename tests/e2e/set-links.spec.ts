import { SET_CODE_V1 } from '../support/set-code-sample';
import { createAppDriver } from './support/app-driver';
import { expect, test } from './support/fixtures';
import { getCard, importFiles, readLevelFixture, tapAndDownload, waitForDialog } from './support/library';

const LEVEL_TITLE = 'Обжиг 窯 🔥';

/** Returns the code of the set whose page is open. */
async function getSetCode(app) {
  await app.tap('Share');
  const code = await app.page.getByLabel('Set code').inputValue();
  await app.tap('Close');
  return code;
}

test('a second profile keeps a set from its link, and updates it to a newer edition', async ({
  app,
  page,
  browser,
  site,
}, info) => {
  await app.open('/bricks/library');
  await importFiles(app, { kiln: readLevelFixture('kiln-v1.json') });
  await getCard(app, 'Kiln').tap();
  const firstCode = await getSetCode(app);
  await getCard(app, LEVEL_TITLE).tap();
  await app.tap('Delete');
  await expect(getCard(app, LEVEL_TITLE)).toHaveCount(0);
  const secondCode = await getSetCode(app);
  await app.tap('Export');
  const secondFile = await tapAndDownload(app, 'Brickyard file (JSON)');
  await app.open(`/set/${secondCode}`);
  await expect(page.locator('.set-cover')).toContainText('This is your own set.');

  const context = await browser.newContext({ ...info.project.use, serviceWorkers: 'block' });
  const friend = await createAppDriver(await context.newPage(), site);
  const cover = friend.page.locator('.set-cover');
  await friend.open(`/set/${firstCode}`);
  await friend.tap('Keep');
  await expect(cover).toContainText('It is in your library.');
  await friend.open(`/set/${secondCode}`);
  await friend.tap('Update');
  await expect(cover).toContainText('It is in your library.');
  await friend.tap('Undo');
  await expect(friend.getButton('Update')).toBeVisible();

  await friend.open('/bricks/library');
  await importFiles(friend, { kiln: secondFile.bytes });
  await waitForDialog(friend, 'Kiln');
  await friend.tap('Update');
  await expect(getCard(friend, 'Kiln').locator('.corner-badge')).toHaveText(['1']);
  await friend.open(`/set/${firstCode}`);
  await expect(cover).toContainText('Your library has a newer edition');
  await friend.tap('Play');
  await expect(friend.page.locator('by-game-viewport')).toBeVisible();
  await friend.open(`/set/${SET_CODE_V1.slice(0, 90)}`);
  await expect(friend.page.locator('by-shared-set')).toContainText('This code is cut off');
  await context.close();
});
