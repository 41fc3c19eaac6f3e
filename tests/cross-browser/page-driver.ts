import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';

const WAIT_OPTIONS = { timeout: 30_000, interval: 100 };
/** Longer than the interval in which the app takes two clicks for a double click. */
const CLICK_INTERVAL_MS = 400;

/** Runs in the page. */
function collectPageErrors() {
  window.pageErrors = [];
  addEventListener('error', ({ message }) => pageErrors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => pageErrors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => pageErrors.push(violatedDirective));
}

/** Runs in the page. Returns the center of a control once it is enabled, not animating and not covered. */
async function findControlCenter(name) {
  const control = [...document.querySelectorAll('button:enabled, a, label, [tabindex="0"]')].findLast(
    (element) => (element.getAttribute('aria-label') ?? element.textContent).trim() === name,
  );
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest' });
  const before = control.getBoundingClientRect();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const { x, y, width, height } = control.getBoundingClientRect();
  const center = [x + width / 2, y + height / 2];
  return y === before.y && control.contains(document.elementFromPoint(...center)) && center;
}

/** Drives the app in any engine, with real mouse and key events. */
export function createPageDriver(engine, site) {
  const earlierErrors = [];
  const tab = {
    /** Calls `pageFunction` in the page. Its arguments and its result are serialized as JSON. */
    async evaluate(pageFunction, ...args) {
      const call = `(async () => JSON.stringify([await (${pageFunction})(...${JSON.stringify(args)})]))()`;
      return JSON.parse(await engine.evaluate(call))[0];
    },
    /** Polls `pageFunction` until its result is truthy, and returns that. */
    waitUntil: (pageFunction, ...args) =>
      vi.waitFor(async () => {
        const result = await tab.evaluate(pageFunction, ...args);
        if (!result) throw new Error(`Timed out waiting for ${JSON.stringify(args)} in ${pageFunction}`);
        return result;
      }, WAIT_OPTIONS),
    waitForText: (text) => tab.waitUntil((expected) => document.body.innerText.includes(expected), text),
    findControlCenter: (name) => sleep(CLICK_INTERVAL_MS).then(() => tab.waitUntil(findControlCenter, name)),
    click: async (name) => engine.stroke([await tab.findControlCenter(name)]),
    async start() {
      await engine.goto(site.url);
      await tab.evaluate(collectPageErrors);
    },
    async reload() {
      earlierErrors.push(...(await tab.takePageErrors()));
      await engine.reload();
      await tab.evaluate(collectPageErrors);
    },
    /** Follows a link to a route, and waits until the previous screen is removed. */
    async open(route) {
      await tab.waitUntil(() => (window.lastScreen = document.querySelector('main > *'))?.localName);
      const hasNavigated = await tab.evaluate((href) => {
        if (href === (location.hash || '#/')) return false;
        const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
        link.click();
        link.remove();
        return true;
      }, `#${route}`);
      if (hasNavigated) await tab.waitUntil(() => !lastScreen.isConnected);
    },
    waitUntilPlaying: () =>
      tab.waitUntil(() =>
        Boolean(document.querySelector('by-game-viewport[running]:not(:has([role=timer]))')),
      ),
    /** Returns the uncaught errors and Content Security Policy violations since the last call. */
    takePageErrors: async () => [
      ...earlierErrors.splice(0),
      ...(await tab.evaluate(() => pageErrors.splice(0))),
    ],
  };
  return tab;
}
