import { expect } from '@playwright/test';
import { COUNTDOWN_STEP_MS } from '../../../src/app/play/run-controller';
import { getCenter, TOUCH_PRESSURE, createTouchscreen } from './touchscreen';

/**
 * Runs in the page. Playwright taps and clicks faster than a person, so the app would take two of them for a
 * double tap. This postdates each `pointerdown` and backdates each `pointerup`, which lengthens the interval
 * to the adjacent taps without waiting. Touches with `touchPressure` keep their timestamps.
 */
function adjustTapTimestamps(touchPressure) {
  const OFFSET_MS = 10_000;
  const touchPointerIds = new Set();
  const shiftTimestamp = (event) => {
    const isDown = event.type === 'pointerdown';
    if (isDown && event.pressure === touchPressure) touchPointerIds.add(event.pointerId);
    if (touchPointerIds.has(event.pointerId)) return;
    Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + (isDown ? OFFSET_MS : -OFFSET_MS) });
  };
  addEventListener('pointerdown', shiftTimestamp, true);
  addEventListener('pointerup', shiftTimestamp, true);
}

/** Runs in the page. The clock of Playwright 1.45 returns fractions from `Date.now()`, which no browser does. */
function roundDateNow() {
  const { now } = Date;
  Date.now = () => Math.floor(now());
}

/** Returns a driver for one tab, with access to the run's state and the database. */
export async function createAppDriver(page, site) {
  await page.addInitScript(adjustTapTimestamps, TOUCH_PRESSURE);
  const getTopLayer = async () =>
    (await page.locator('dialog').count()) ? page.locator('dialog').last() : page;
  let hasClock = false;
  const app = {
    page,
    touchscreen: await createTouchscreen(page),
    open: (route = '/') => page.goto(`${site.url}#${route}`),
    getButton: (name) => page.getByRole('button', { name, exact: true }),
    /** Taps a button of the topmost sheet, or else of the page. */
    async tap(name) {
      // A background tab gets few frames, and Playwright waits for several before each tap.
      if (page.context().pages().length > 1) await page.bringToFront();
      await (await getTopLayer()).getByRole('button', { name, exact: true }).tap();
    },
    /** Installs `page.clock`. Time still passes, and `waitUntilPlaying` then skips countdowns. */
    async installClock() {
      await page.clock.install();
      await page.addInitScript(roundDateNow);
      hasClock = true;
    },
    /** Advances the installed clock by `stepMs` at a time until `locator` is visible, as for a retry's timer. */
    fastForwardUntilVisible: (locator, stepMs) =>
      expect
        .poll(() => page.clock.fastForward(stepMs).then(() => locator.isVisible()), { intervals: [100] })
        .toBe(true),
    /** Waits until a run is ticking. */
    async waitUntilPlaying() {
      const viewport = page.locator('by-game-viewport[running]');
      if (hasClock) {
        await expect(viewport).toBeVisible();
        while (await viewport.getByRole('timer').count()) await page.clock.runFor(COUNTDOWN_STEP_MS);
      }
      await expect(viewport.filter({ hasNot: page.locator('[role=timer], [data-busy]') })).toBeVisible();
    },
    async startNewGame(id) {
      await app.open(`/${id}`);
      await app.tap('New game');
      await app.waitUntilPlaying();
    },
    /** Opens the menu of the brick game's ten slots by its link on home. */
    openClassicFromHome: () => page.getByRole('link', { name: /^Classic/ }).tap(),
    /** Returns the run's live state, or `selector(state)` evaluated in the page. */
    getState: (selector = (state) => state) =>
      page.evaluate(`(${selector})(document.querySelector('by-game-viewport').run.state)`),
    getHudValue: async (label) =>
      Number((await page.getByLabel(label, { exact: true }).textContent()).replace(/\s/g, '')),
    /** Drags a finger across the editor's grid, and waits until the stroke is stored as a draft. */
    async paintStroke(slotIndex = 0) {
      const [x, y] = await getCenter(page.getByLabel('Level grid', { exact: true }));
      const getDraftRevision = async () => (await app.getRecords())[`draft/${slotIndex}`]?.stamp;
      const previousRevision = await getDraftRevision();
      await app.touchscreen.drag([x - 60, y], [x + 60, y]);
      await expect.poll(getDraftRevision).not.toBe(previousRevision);
    },
    waitUntilOfflineReady: () =>
      expect.poll(() => page.evaluate('navigator.serviceWorker.controller?.state')).toBe('activated'),
    async goOffline() {
      await app.waitUntilOfflineReady();
      site.stop();
    },
    /** Every stored record, by key. */
    getRecords: () =>
      runStoreTransaction(page, 'readonly', (store) => {
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        return () => Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
      }),
    /** Writes raw records, as another build would have. */
    seedRecords: (records) =>
      runStoreTransaction(
        page,
        'readwrite',
        (store, entries) => entries.forEach(([key, record]) => store.put(record, key)),
        Object.entries(records),
      ),
    /** Deletes every stored record, and writes `records`. */
    async replaceRecords(records) {
      await runStoreTransaction(page, 'readwrite', (store) => void store.clear());
      await app.seedRecords(records);
    },
  };
  return app;
}

/** `callback` runs in the page. It may return a function that computes the result after the transaction completes. */
function runStoreTransaction(page, mode, callback, argument = undefined) {
  return page.evaluate(`new Promise((resolve, reject) => {
    const opening = indexedDB.open('brickyard-arcade', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('records', '${mode}');
      const answer = (${callback})(transaction.objectStore('records'), ${JSON.stringify(argument)});
      transaction.onabort = reject;
      transaction.oncomplete = () => (opening.result.close(), resolve(answer?.()));
    };
  })`);
}
