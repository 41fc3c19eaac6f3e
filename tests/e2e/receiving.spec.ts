import { createZip } from '../support/zip';
import { expect, test } from './support/fixtures';
import { getCard, importFiles, readLevelFixture, tapAndDownload, waitForDialog } from './support/library';
import { SVG_IMAGE } from './support/screen-tour';

const LEVEL_CODE = readLevelFixture('code-v1.txt').trim();
const LEVEL_TITLE = 'Обжиг 窯 🔥';
const KILN_JSON = readLevelFixture('kiln-v1.json');

/** Posts to the manifest's share target from a blank page, as Android's share sheet does. */
async function shareWithApp({ page }, actionUrl, { text = '', files = [] }) {
  await page.goto('about:blank');
  await page.setContent(`<form method="post" enctype="multipart/form-data" action="${actionUrl}">
    <textarea name="text">${text}</textarea><input type="file" name="files" multiple>
  </form>`);
  await page.locator('input').setInputFiles(files);
  await page.locator('form').evaluate((form) => form.submit());
}

/** Runs in the page. Scales and recompresses a PNG as a messenger does. Both images are in Base64. */
async function recompressImage(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]), { resizeHeight: 800, resizeQuality: 'medium' });
  const canvas = Object.assign(document.createElement('canvas'), {
    width: bitmap.width,
    height: bitmap.height,
  });
  canvas.getContext('2d').drawImage(bitmap, 0, 0);
  return canvas.toDataURL('image/jpeg', 0.6).split(',')[1];
}

test('imports the sets of a ZIP with one Undo, and only once', async ({ app, page }) => {
  const files = {
    'game.zip': createZip({
      'game/levels/Garden': readLevelFixture('Garden'),
      'game/kiln.json': KILN_JSON,
      'game/README': 'Hi',
    }),
  };
  await app.open('/bricks/library');
  await importFiles(app, files);
  await expect(page.getByText('Levels imported: 5')).toBeVisible();
  await expect(getCard(app, /Garden|Kiln/)).toHaveCount(2);
  await app.tap('Undo');
  await expect(getCard(app, /Garden|Kiln/)).toHaveCount(0);

  await importFiles(app, files);
  await expect(getCard(app, /Garden|Kiln/)).toHaveCount(2);
  await importFiles(app, files);
  await expect(await waitForDialog(app, 'Import report')).toContainText('Sets in the library already: 2');
  await expect(getCard(app, /Garden|Kiln/)).toHaveCount(2);
});

test('receives pictures, links and files from the system, also offline', async ({ app, page, site }) => {
  const manifest = await (await fetch(`${site.url}manifest.webmanifest`)).json();
  const share = (content) => shareWithApp(app, new URL(manifest.share_target.action, site.url), content);
  await app.open(`/level/${LEVEL_CODE}`);
  await app.tap('Share');
  await app.getButton('Picture').waitFor();
  const { bytes } = await tapAndDownload(app, 'Picture');
  const buffer = Buffer.from(await page.evaluate(recompressImage, bytes.toString('base64')), 'base64');
  const picture = { files: [{ name: 'level.jpg', mimeType: 'image/jpeg', buffer }] };
  await app.waitUntilOfflineReady();

  site.dropRequests(/qr-worker/);
  await share(picture);
  await expect(await waitForDialog(app, 'level.jpg')).toContainText('needs a connection the first time');
  site.dropRequests(undefined);
  await share(picture);
  await expect(page.locator('.shared-level')).toContainText(LEVEL_TITLE);

  site.stop();
  await share({ files: [{ name: 'disc.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(SVG_IMAGE) }] });
  await expect(await waitForDialog(app, 'disc.svg')).toContainText('No Brickyard QR code');
  await app.tap('Make a level from it');
  await waitForDialog(app, 'Picture to bricks');
  await app.tap('Use these bricks');
  await expect(page.locator('by-editor header')).toContainText('Kept levels');

  await share({ text: `Try this: https://example.org/#/level/${LEVEL_CODE}` });
  await expect(page.locator('.shared-level')).toContainText(LEVEL_TITLE);

  await share({
    files: [{ name: 'Garden', mimeType: 'text/plain', buffer: Buffer.from(readLevelFixture('Garden')) }],
  });
  await expect(await waitForDialog(app, 'Import')).toContainText('Garden');
  await expect(getCard(app, 'Garden')).toHaveCount(0);
  await app.tap('Import');
  await expect(getCard(app, 'Garden')).toBeVisible();

  await page.addInitScript((json) => {
    const files = [{ getFile: async () => new File([json], 'kiln.json') }];
    Object.defineProperty(window, 'launchQueue', { value: { setConsumer: (consume) => consume({ files }) } });
  }, KILN_JSON);
  await page.goto('about:blank');
  await page.goto(new URL(manifest.file_handlers[0].action, site.url).href);
  await expect(page.getByRole('dialog')).toContainText('kiln.json');
  await app.tap('Import');
  await expect(getCard(app, 'Kiln')).toBeVisible();
});
