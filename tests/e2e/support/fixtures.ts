import { test as base, expect } from '@playwright/test';
import { createAppDriver } from './app-driver';
import { serveSite } from './site';

export { expect };

/** Collects uncaught errors, ResizeObserver loops, Content Security Policy violations and cross-origin requests. */
export function collectPageErrors(context, site) {
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  // Playwright does not report an error event that has no exception.
  void context.addInitScript(() =>
    addEventListener('error', ({ error, message }) => error || console.error(message)),
  );
  context.on(
    'console',
    (message) =>
      /Content Security Policy|ResizeObserver loop/i.test(message.text()) && errors.push(message.text()),
  );
  context.on(
    'request',
    (request) => new URL(request.url()).origin !== site.origin && errors.push(request.url()),
  );
  return errors;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  async site({}, use) {
    const site = await serveSite();
    await use(site);
    site.stop();
  },
  async app({ page, context, site }, use) {
    const errors = collectPageErrors(context, site);
    await use(await createAppDriver(page, site));
    expect(errors).toEqual([]);
  },
});
