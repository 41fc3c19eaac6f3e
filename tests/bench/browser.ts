import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { getLaunchOptions, PHONE_DEVICE } from '../support/browser';
import { createAppDriver } from '../e2e/support/app-driver';
import { installProbe } from './probe';

export const CPU_THROTTLE_RATE = 4;

export const sumValues = (values) => values.reduce((total, value) => total + value, 0);
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Each measurement has a new browser, so that no cache carries over. */
export async function withBrowser(callback) {
  const browser = await chromium.launch(getLaunchOptions());
  try {
    const context = await browser.newContext({ ...PHONE_DEVICE, deviceScaleFactor: 3 });
    // Let the browser finish starting.
    await sleep(1000);
    return await callback(context);
  } finally {
    await browser.close();
  }
}

/** Opens a subject, which is `{ site, isReady }`, and waits until it is usable. */
export async function openPage(
  context,
  { site, isReady },
  { throttle = CPU_THROTTLE_RATE, network, clearCache } = {},
) {
  const page = await context.newPage();
  page.on('pageerror', (error) => console.error('Page error:', error.message));
  await page.addInitScript(`(${installProbe})(${isReady})`);
  const app = await createAppDriver(page, site);
  const { cdp } = app.touchscreen;
  const evaluate = async (expression) => {
    const response = await cdp.send('Runtime.evaluate', {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    if (response.exceptionDetails) throw new Error(response.exceptionDetails.exception.description);
    return response.result.value;
  };
  const setThrottle = (rate) => cdp.send('Emulation.setCPUThrottlingRate', { rate });

  if (network || clearCache) await cdp.send('Network.enable');
  if (clearCache) await cdp.send('Network.clearBrowserCache');
  if (network) await cdp.send('Network.emulateNetworkConditions', network);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  await setThrottle(throttle);
  await page.goto(site.url, { waitUntil: 'commit' });
  for (
    const deadlineMs = Date.now() + 60_000;
    !(await evaluate('window.probe?.usableMs').catch(() => 0));
    await sleep(100)
  ) {
    if (Date.now() > deadlineMs) throw new Error(`Timed out waiting for ${site.url} to become usable`);
  }
  return { ...app, cdp, evaluate, setThrottle };
}
