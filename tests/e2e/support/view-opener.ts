import { chooseFile, dispatchClick, getTopLayer } from './view-steps';
import { getFixturePath } from './storage';

/** Runs in the page. Resolves when storage is idle and no screen, sheet or panel is still opening. */
async function waitUntilIdleInPage() {
  const countElements = () => document.querySelectorAll('dialog, by-panel, by-game-viewport, button').length;
  // A button is busy for as long as its sheet or its test game is open.
  const BUSY_SELECTOR = 'body:not(:has(dialog, .covered)) [data-busy], by-shell[data-busy], .input-locked';
  for (let previousCount; ; ) {
    await new Promise((resolve) => {
      if (window.storageFault) return resolve();
      indexedDB.open('brickyard-arcade').onsuccess = ({ target: { result: database } }) => {
        database.transaction('records', 'readwrite').oncomplete = resolve;
        database.close();
      };
    });
    for (const animation of document.getAnimations())
      if (['rise', 'appear'].includes(animation.animationName)) animation.finish();
    await new Promise(requestAnimationFrame);
    const count = document.querySelector(BUSY_SELECTOR) ? NaN : countElements();
    if (count && count === previousCount) return;
    previousCount = count;
  }
}

export const waitUntilIdle = ({ page }) => page.evaluate(waitUntilIdleInPage);

/** Restores the backup of release 1.1.0. Returns a function that resets the database to it and opens a view. */
export async function createViewOpener(app) {
  const { page } = app;
  await app.open('/settings');
  await chooseFile('Restore', getFixturePath('backup-1.json'))(app);
  await app.tap('Restore');
  await app.getButton('Undo last restore').waitFor();
  const initialRecords = await app.getRecords();
  let needsReload = true;

  return async function openView([route, ...steps]) {
    if (await page.evaluate('window.isPatched')) await page.reload();
    // Leaving a screen closes its sheets and completes its writes.
    await app.open(route === '/bricks/help' ? '/settings' : '/bricks/help');
    await waitUntilIdle(app);
    needsReload ||= JSON.stringify(await app.getRecords()) !== JSON.stringify(initialRecords);
    if (needsReload) {
      await app.replaceRecords(initialRecords);
      await page.reload();
      needsReload = false;
    }
    await app.open(route);
    await waitUntilIdle(app);
    for (const step of steps) {
      if (typeof step === 'function') await step(app);
      else await dispatchClick(getTopLayer(app).getByRole('button', { name: step, exact: true }));
      await waitUntilIdle(app);
    }
  };
}
