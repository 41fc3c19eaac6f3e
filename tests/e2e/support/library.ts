import { readFileSync } from 'node:fs';
import { expect } from './fixtures';

export const readLevelFixture = (name) =>
  readFileSync(new URL(`../../compatibility/fixtures/${name}`, import.meta.url), 'utf8');

export const getCard = (app, title) => app.page.locator('main .level-card', { hasText: title });

/** Imports files, given as `{ name: text }`, through the picker. */
export async function importFiles(app, files) {
  await app.tap('Import');
  const fileChooserPromise = app.page.waitForEvent('filechooser');
  await app.tap('Choose files');
  const entries = Object.entries(files);
  await (
    await fileChooserPromise
  ).setFiles(entries.map(([name, text]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })));
}

/** Taps the button named `label`, and returns the downloaded file. */
export async function tapAndDownload(app, label) {
  const downloadPromise = app.page.waitForEvent('download');
  await app.tap(label);
  const download = await downloadPromise;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function waitForDialog(app, title) {
  const dialog = app.page.getByRole('dialog', { name: title, exact: true });
  await expect(dialog).toBeVisible();
  return dialog;
}
