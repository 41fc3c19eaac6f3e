import { expect, test } from './support/fixtures';
import { createNextBuild } from './support/site';

const getReadyLabel = (page) => page.getByText('Ready to play offline');
const dispatchVisibilityChange = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const deleteCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Longer than the delay before the worker is registered, and than the first retry delays. */
const CLOCK_STEP_MS = 5000;

const waitForReadyLabel = (app) => app.fastForwardUntilVisible(getReadyLabel(app.page), CLOCK_STEP_MS);

test.beforeEach(({ app }) => app.installClock());

async function expectOfflineStart(app, site) {
  await waitForReadyLabel(app);
  site.stop();
  await app.page.reload();
  await waitForReadyLabel(app);
  await app.startNewGame('jumper');
}

test('refills a deleted cache on the next visit', async ({ app, page, site }) => {
  await app.open();
  await waitForReadyLabel(app);
  await deleteCaches(page);
  await page.reload();
  await expectOfflineStart(app, site);
});

test('hides the ready label while a file is missing, and retries the refill', async ({ app, page, site }) => {
  await app.open();
  await waitForReadyLabel(app);
  site.dropRequests(/jumper/);
  await deleteCaches(page);
  await dispatchVisibilityChange(page);
  await expect.poll(site.getDroppedCount).toBeGreaterThan(0);
  await expect(getReadyLabel(page)).toBeHidden();
  site.dropRequests(undefined);
  await expectOfflineStart(app, site);
});

test('offers the update when the cache is deleted and the host has a newer build', async ({
  app,
  page,
  site,
}, info) => {
  await app.open();
  await waitForReadyLabel(app);
  site.deploy(createNextBuild(info.outputPath('next')));
  await deleteCaches(page);
  await page.reload();
  await expect(app.getButton('Update')).toBeVisible();
  await expect(getReadyLabel(page)).toBeHidden();
  await Promise.all([page.waitForEvent('load'), app.tap('Update')]);
  await expectOfflineStart(app, site);
});

for (const pattern of [/jumper/, /\/sw\.js/]) {
  test(`retries a first install that failed at ${pattern}, without a reload`, async ({ app, page, site }) => {
    site.dropRequests(pattern);
    await app.open();
    await expect.poll(site.getDroppedCount).toBeGreaterThan(0);
    await page.evaluate(waitForInstallEnd);
    await expect(getReadyLabel(page)).toBeHidden();
    site.dropRequests(undefined);
    await expectOfflineStart(app, site);
  });
}

test('retries a failed update, and offers it', async ({ app, page, site }, info) => {
  await app.open();
  await waitForReadyLabel(app);
  site.deploy(createNextBuild(info.outputPath('next')));
  site.dropRequests(/jumper/);
  await dispatchVisibilityChange(page);
  await expect.poll(site.getDroppedCount).toBeGreaterThan(0);
  await page.evaluate(waitForInstallEnd);
  await expect(app.getButton('Update')).toBeHidden();
  site.dropRequests(undefined);
  await app.fastForwardUntilVisible(app.getButton('Update'), CLOCK_STEP_MS);
  await app.tap('Update');
  await expect(page.locator('script[src*="next-"]')).toBeAttached();
});

test('schedules no retry while the cache is complete, online or offline', async ({ app, page, site }) => {
  await app.open();
  await waitForReadyLabel(app);
  await page.evaluate(() => {
    const { serviceWorker } = navigator;
    const getRegistration = serviceWorker.getRegistration.bind(serviceWorker);
    window.checkCount = 0;
    serviceWorker.getRegistration = () => (window.checkCount++, getRegistration());
  });
  await page.clock.fastForward('10:00');
  expect(await page.evaluate('checkCount')).toBe(0);
  site.dropRequests(/\/sw\.js/);
  await dispatchVisibilityChange(page);
  await expect.poll(site.getDroppedCount).toBeGreaterThan(0);
  await page.evaluate(() =>
    navigator.serviceWorker.ready.then((registration) => registration.update()).catch(() => {}),
  );
  await page.clock.fastForward('10:00');
  expect(await page.evaluate('checkCount')).toBe(1);
});

/** Runs in the page. */
async function waitForInstallEnd() {
  const worker = (await navigator.serviceWorker.getRegistration())?.installing;
  if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
}
