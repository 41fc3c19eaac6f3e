import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createAppDriver } from './support/app-driver';
import { expect, test } from './support/fixtures';
import { launchProfile } from './support/profile';
import { createNextBuild, DIST_DIRECTORY } from './support/site';

const IPHONE_USER_AGENT =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Mobile/15E148 Safari/604.1';

test('is installable under a sub-path, with the manifest of the repository', async ({ site }, info) => {
  const { context, app } = await launchProfile(info.outputPath('profile'), site);
  await app.open();
  await expect(app.page.getByText('Ready to play offline')).toBeVisible();
  const { cdp } = app.touchscreen;
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await expect(app.getButton('Install')).toBeVisible();

  const source = JSON.parse(readFileSync(join(DIST_DIRECTORY, '../manifest.webmanifest'), 'utf8'));
  expect(JSON.parse((await cdp.send('Page.getAppManifest')).data)).toMatchObject(source);
  for (const { src } of [...source.icons, ...(source.screenshots ?? []), { src: 'icons/apple-touch.png' }]) {
    expect((await fetch(site.url + src)).headers.get('content-type'), src).toMatch(/^image/);
  }
  await context.close();
});

test('plays every game offline, even those never opened', async ({ app }) => {
  await app.open();
  await app.goOffline();
  await app.page.reload();
  for (const id of ['bricks', 'falling-blocks', 'platformer', 'asteroids', 'jumper']) {
    await app.startNewGame(id);
    const initialState = JSON.stringify(await app.getState());
    await expect.poll(async () => JSON.stringify(await app.getState())).not.toBe(initialState);
  }
});

test.describe('in a Safari tab on iOS', () => {
  test.use({ userAgent: IPHONE_USER_AGENT, viewport: { width: 360, height: 640 } });

  test('shows the installation steps, and how to transfer levels', async ({ app }) => {
    await app.open();
    const getButtonTop = async (name) => (await app.getButton(name).boundingBox()).y;
    expect(await getButtonTop('Settings')).toBeCloseTo(await getButtonTop('Install'), -1);
    await app.tap('Install');
    await expect(app.page.getByText('Choose “Add to Home Screen”.')).toBeVisible();
    await app.tap('Close');
    await app.tap('Editor');
    await app.paintStroke();
    await expect(app.page.getByRole('alert')).toContainText('separate storage');
    await app.tap('Details');
    const [download] = await Promise.all([app.page.waitForEvent('download'), app.tap('Back up')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('"draft/0"');
  });
});

const expectNextBuild = ({ page }) => expect(page.locator('script[src*="next-"]')).toBeAttached();

test('offers an update at the menu, and brings it to every tab without losing a run or a draft', async ({
  app,
  context,
  site,
}, info) => {
  await app.open();
  await app.waitUntilOfflineReady();
  const [playerTab, authorTab] = [
    await createAppDriver(await context.newPage(), site),
    await createAppDriver(await context.newPage(), site),
  ];
  await playerTab.startNewGame('bricks');
  await authorTab.open('/bricks/editor');
  await authorTab.paintStroke();
  const draft = (await authorTab.getRecords())['draft/0'].value;

  await playerTab.page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => (window.replaced = true)),
  );

  site.deploy(createNextBuild(info.outputPath('next')));
  await app.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(app.getButton('Update')).toBeVisible();
  await expect(playerTab.getButton('Update')).toBeHidden();
  await app.tap('Update');
  await expectNextBuild(app);

  await expect.poll(() => playerTab.page.evaluate('window.replaced')).toBe(true);
  await playerTab.waitUntilPlaying();
  const ticks = await playerTab.getState((state) => state.ticks);
  await playerTab.tap('Pause');
  await expectNextBuild(playerTab);
  await playerTab.tap('Continue');
  await playerTab.waitUntilPlaying();
  expect(await playerTab.getState((state) => state.ticks)).toBeGreaterThanOrEqual(ticks);

  await authorTab.page.evaluate(() => (location.hash = '#/settings'));
  await expectNextBuild(authorTab);
  await authorTab.open('/bricks/editor');
  await expect(authorTab.getButton('Save level')).toBeEnabled();
  expect((await authorTab.getRecords())['draft/0'].value).toEqual(draft);
});
