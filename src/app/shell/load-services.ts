import { loadPlayMessages } from '../../ui/i18n/locale';

let servicesPromise: Promise<void> | undefined;

/**
 * Loads and starts services.ts once. Rejects if its chunk fails to load, which a browser may cache until the page
 * is reloaded. Every screen but home awaits it, since without it no toast or storage warning is shown
 * and no failed write is retried.
 */
export function loadServices(): Promise<void> {
  // Messages load first, so that no notice appears in English.
  servicesPromise ??= loadPlayMessages()
    .then(() => import('./services'))
    .then(
      ({ startServices }) => startServices(),
      (error) => {
        servicesPromise = undefined;
        throw error;
      },
    );
  return servicesPromise;
}

/** Like `loadServices`, but ignores a failure, which the next screen reports. */
export function preloadServices(): void {
  loadServices().catch(() => undefined);
}
