// The registration is observed directly, since workbox-window's `Workbox` class stops listening after one
// update that it takes for another tab's.
import { messageSW } from 'workbox-window/messageSW.js';
import { Signal } from '../../core/signal';
import type { CacheStatus, WorkerRequest } from './service-worker-messages';

const INITIAL_RETRY_DELAY_MS = 2000;
const MAX_RETRY_DELAY_MS = 300_000;

/** `active`: a newer build has taken over, perhaps from another tab, and this page should reload. */
export const updateStatus = new Signal<'none' | 'waiting' | 'active'>('none');
/** True if the active worker found every file of its build in the cache at the last check. */
export const isOfflineReady = new Signal(false);

let registration: ServiceWorkerRegistration | undefined;
let hasInstallFailed = false;
let retryDelayMs = INITIAL_RETRY_DELAY_MS;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

export function acceptUpdate(): void {
  registration?.waiting?.postMessage({ type: 'SKIP_WAITING' } satisfies WorkerRequest);
}

export async function registerServiceWorker(): Promise<void> {
  // There is no service worker over plain HTTP or in development.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const container = navigator.serviceWorker;
  let hadController = Boolean(container.controller);
  container.addEventListener('controllerchange', () => {
    // The first install takes control too, and is not an update.
    if (hadController || updateStatus.value === 'waiting') updateStatus.value = 'active';
    hadController = true;
    requestCacheStatus(container.controller, 'CHECK_CACHE');
  });
  // An installed app seldom navigates, so it checks whenever it is shown.
  document.addEventListener('visibilitychange', checkWorker);
  addEventListener('online', checkWorker);
  await checkWorker();
}

/** Asks `worker` to check or refill its cache, and publishes the result. */
function requestCacheStatus(worker: ServiceWorker | null | undefined, type: WorkerRequest['type']): void {
  if (!worker) return;
  void messageSW(worker, { type } satisfies WorkerRequest).then(({ isComplete }: CacheStatus) => {
    isOfflineReady.value = isComplete;
    updateRetryTimer();
  });
}

/** Installs the worker or its update, and checks and refills the cache. */
async function checkWorker(): Promise<void> {
  if (document.hidden) return;
  const container = navigator.serviceWorker;
  try {
    // This comes first because the requests below can stall on a slow network.
    requestCacheStatus((await container.getRegistration())?.active, 'CHECK_CACHE');
    // A failed first install removes the registration, so each attempt registers again.
    registration = await container.register('./sw.js');
    // Browser automation that blocks service workers resolves with undefined.
    if (!registration) return;
    registration.onupdatefound = watchInstall;
    watchInstall();
    if (!registration.installing) await registration.update();
    if (registration.installing) return;
    hasInstallFailed = false;
    // Only now is the host known to serve the active worker's build, so that a refill cannot mix two builds.
    if (!registration.waiting) requestCacheStatus(registration.active, 'REFILL_CACHE');
  } catch (error) {
    // A SecurityError is permanent: storage is blocked, or the host sends the wrong MIME type.
    if ((error as Error).name !== 'SecurityError') updateRetryTimer();
  }
}

/** Offers a waiting worker, and tracks an installing one until it is installed or fails. */
function watchInstall(): void {
  if (registration?.waiting && registration.active) updateStatus.value = 'waiting';
  const worker = registration?.installing;
  if (!worker) return;
  worker.onstatechange = () => {
    worker.onstatechange = null;
    hasInstallFailed = worker.state === 'redundant';
    watchInstall();
    updateRetryTimer();
  };
}

/** Schedules `checkWorker` with exponential backoff while a download is outstanding, and otherwise cancels it. */
function updateRetryTimer(): void {
  // A waiting worker has cached its own build, which replaces the incomplete one.
  const needsRetry = hasInstallFailed || (!isOfflineReady.value && updateStatus.value !== 'waiting');
  if (!needsRetry) {
    clearTimeout(retryTimer);
    retryTimer = undefined;
    retryDelayMs = INITIAL_RETRY_DELAY_MS;
  } else if (retryTimer === undefined && navigator.onLine) {
    retryTimer = setTimeout(() => {
      retryTimer = undefined;
      retryDelayMs = Math.min(retryDelayMs * 2, MAX_RETRY_DELAY_MS);
      void checkWorker();
    }, retryDelayMs);
  }
}
