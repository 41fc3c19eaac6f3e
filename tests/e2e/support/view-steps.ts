// The steps that open a view. Each is a function of `app`, or returns one.
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { writeJson } from '../../../src/levels/formats/json';
import { expect } from './fixtures';
import { importFiles } from './library';

export const getTopLayer = ({ page }) => page.locator('dialog, body').last();
export const dispatchClick = (locator) => locator.first().dispatchEvent('click');
export const clickSelector = (selector) => (app) => dispatchClick(getTopLayer(app).locator(selector));
export const selectTab = (name) => (app) => dispatchClick(app.page.getByRole('radio', { name, exact: true }));
/** For a sheet that opens after work with no busy indicator. */
export const waitForButton = (name) => (app) => app.getButton(name).waitFor();
export const endGame = ({ page }) =>
  page.locator('by-game-viewport[running]').evaluate(({ controller }) => controller.end());

export const chooseFile = (buttonName, file) => async (app) => {
  const chooser = app.page.waitForEvent('filechooser');
  const dialog = app.page.locator('dialog').last();
  const previousTitle = (await dialog.count()) ? await dialog.getAttribute('aria-label') : '';
  await app.tap(buttonName);
  await (await chooser).setFiles(file);
  await expect(dialog).not.toHaveAttribute('aria-label', previousTitle);
};

export async function storeUnreadableRecord(app) {
  await seedRecord('scores/jumper', 'truncated')(app);
  await app.page.reload();
  await app.page.locator('.notice').waitFor();
}

export const openRoute = (route) => (app) => app.open(route);
export const importSet = (set) => (app) => importFiles(app, { 'set.json': writeJson(brickLevelType, set) });

/** Calls `patch(argument)` in the page. The next view is opened in a reloaded page. */
export const patchPage =
  (patch, argument = undefined) =>
  async ({ page }) => {
    await page.evaluate(() => (window.isPatched = true));
    await page.evaluate(patch, argument);
  };

export const seedRecord = (key, value) => (app) =>
  app.seedRecords({ [key]: { version: 1, stamp: 1, value } });

/** Writes the next revision of a record, as another tab would. */
export const advanceRevision = (key) => async (app) => {
  const record = (await app.getRecords())[key];
  await app.seedRecords({ [key]: { ...record, stamp: record.stamp + 1 } });
};

/** The share sheet always fails, as after the user activation has expired. */
export const emulateIphone = (isInstalled) =>
  patchPage((standalone) => {
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' });
    Object.assign(navigator, {
      standalone,
      share: () => Promise.reject(new DOMException('', 'NotAllowedError')),
    });
  }, isInstalled);
