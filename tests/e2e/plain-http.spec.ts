import { getLaunchOptions } from '../support/browser';
import { expect, test as base } from './support/fixtures';

/** 127.0.0.1 is a secure context. Under a host name the same server is not, like a computer on the LAN. */
const HOST_NAME = 'computer.test';
const defaultLaunchOptions = getLaunchOptions();

const test = base.extend({
  async site({ site }, use) {
    const replaceHost = (originalUrl) => originalUrl.replace('127.0.0.1', HOST_NAME);
    await use({ ...site, origin: replaceHost(site.origin), url: replaceHost(site.url) });
  },
});

test.use({
  launchOptions: {
    ...defaultLaunchOptions,
    args: [
      ...defaultLaunchOptions.args,
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`,
    ],
  },
});

test('over plain http it plays, saves and shares, and says that tilt needs https', async ({ app, page }) => {
  await app.open('/bricks');
  expect(await page.evaluate('isSecureContext')).toBe(false);
  await app.tap('Settings');
  await page.getByRole('radio', { name: 'Tilt' }).tap();
  await expect(page.getByText('Tilt needs https')).toBeVisible();
  await app.tap('Close');

  await app.startNewGame('bricks');
  await app.tap('Pause');
  await app.tap('Save');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await app.tap('Editor');
  await app.paintStroke();
  await app.tap('Save level');
  await expect(page.getByText('Level saved')).toBeVisible();

  await app.tap('Share');
  const download = page.waitForEvent('download');
  await app.getButton('Picture').tap();
  expect((await download).suggestedFilename()).toMatch(/\.png$/);
  await app.tap('Send link');
  await expect(page.getByRole('textbox', { name: 'Copy this text' })).toHaveValue(/^http:.+#\/level\/\w+$/);
});
