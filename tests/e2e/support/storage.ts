import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BLANK_LEVEL } from '../../../src/games/bricks/levels/level';
import { expect } from './fixtures';

export const getFixturePath = (name) =>
  fileURLToPath(new URL(`../../compatibility/fixtures/${name}`, import.meta.url));

/** Returns the backup that `tap` downloads. */
export async function downloadBackup({ page }, tap) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

export async function chooseBackup(app, file) {
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.tap('Restore')]);
  await chooser.setFiles(file);
}

export async function setTitle({ page }, title) {
  await page.getByRole('radio', { name: 'Details' }).tap();
  await page.getByLabel('Title', { exact: true }).fill(title);
}

export function expectSaveStatus({ page }, status) {
  return expect(page.locator(`by-editor header i.${status}`)).toBeAttached();
}

/** Stores the set `yard`, as release 1.1.0 did, with a level of one brick for each of `titles`. */
export async function seedSet(app, titles) {
  const levels = titles.map((title) => ({
    ...BLANK_LEVEL,
    title,
    bricks: `d${BLANK_LEVEL.bricks.slice(1)}`,
  }));
  await app.open();
  await app.seedRecords({
    'set/yard': { version: 1, stamp: 1, value: { set: { name: 'Yard', levels }, addedAt: 1 } },
  });
}

/** Makes the app's transactions (`outage`) or its writes (`full`) throw, or ends that if `fault` is undefined. */
export function setStorageFault({ page }, fault) {
  return page.evaluate(installFault, fault);
}

export function installFault(fault) {
  const isInstalled = 'storageFault' in window;
  window.storageFault = fault;
  if (isInstalled) return;
  const methods = {
    outage: [IDBDatabase, 'transaction', 'UnknownError'],
    full: [IDBObjectStore, 'put', 'QuotaExceededError'],
  };
  for (const [name, [{ prototype }, method, errorName]] of Object.entries(methods)) {
    const original = prototype[method];
    prototype[method] = function (...values) {
      if (window.storageFault === name) throw new DOMException(name, errorName);
      return original.apply(this, values);
    };
  }
}
