import { expect } from '@playwright/test';
import { preferences, preferencesRecordType } from '../../../src/storage/preferences';

/** Stores `changes` over the default preferences, and loads the menu of `gameId`. */
export async function openMenu(app, gameId, changes = {}) {
  await app.open(`/${gameId}`);
  await expect(app.page.locator('by-panel .primary')).toBeVisible();
  await app.seedRecords({
    'preferences/app': {
      version: preferencesRecordType.version,
      stamp: 1,
      value: { ...preferences.value, ...changes },
    },
  });
  await app.page.reload();
}

/** Starts a new game, in any language. */
export async function startGame(app, gameId, changes = {}) {
  await openMenu(app, gameId, changes);
  await app.page.locator('by-panel .primary').tap();
  await app.waitUntilPlaying();
}

export async function setTilt(app, beta, gamma) {
  // Chrome grants these by default, but its headless shell does not.
  await app.page.context().grantPermissions(['accelerometer', 'gyroscope']);
  await app.touchscreen.cdp.send('DeviceOrientation.setDeviceOrientationOverride', {
    alpha: 0,
    beta,
    gamma,
  });
}

export function waitForFrames(page, frameCount = 3) {
  return page.evaluate(async (count) => {
    for (let index = 0; index < count; index++) await new Promise(requestAnimationFrame);
  }, frameCount);
}

/** Headless Chromium never hides a page, so this overrides `document.hidden` and sends the event. */
export function setPageHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

/** Announces the page's mocked gamepad, and waits until menu navigation, which loads on demand, has started. */
export async function connectGamepad(page) {
  const pendingRequest = page.waitForRequest(/gamepad-navigation/);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await page.evaluate(`import('${(await pendingRequest).url()}').then(() => undefined)`);
}
