// The service worker. The build injects the list of precached files.
import { PrecacheController, PrecacheRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { ON_DEMAND_ASSET_PREFIX } from './on-demand-assets';
import type { CacheStatus, WorkerRequest } from './service-worker-messages';
import { SHARE_TARGET_URL, storeSharedContent } from './share-inbox';

interface WorkerEvent extends MessageEvent<WorkerRequest | undefined> {
  waitUntil(promise: Promise<unknown>): void;
}

/** TypeScript's WebWorker library cannot be loaded together with its DOM library. */
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
};

const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(precache));
registerRoute(new NavigationRoute(precache.createHandlerBoundToURL('index.html')));
registerRoute(new URL(SHARE_TARGET_URL, location.href).href, receiveShare, 'POST');
registerRoute(
  ({ url }) => url.href.startsWith(new URL(ON_DEMAND_ASSET_PREFIX, location.href).href),
  loadOnDemandAsset,
);

/** The page reports it if nothing was stored. The redirect keeps a reload from posting the form again. */
async function receiveShare({ request }: { request: Request }): Promise<Response> {
  await storeSharedContent(request).catch(() => undefined);
  return Response.redirect(new URL('./#/import', location.href), 303);
}

/** Cache first. The file of a new build replaces that of the previous one. */
async function loadOnDemandAsset({ request }: { request: Request }): Promise<Response> {
  const cache = await caches.open(`brickyard-on-demand-${location.pathname}`);
  const cachedResponse = await cache.match(request, { ignoreVary: true });
  if (cachedResponse) return cachedResponse;
  const response = await fetch(request);
  // A captive portal or a host's fallback page answers with HTML.
  if (response.ok && response.headers.get('Content-Type')?.includes('javascript')) {
    await Promise.all((await cache.keys()).map((key) => cache.delete(key)));
    await cache.put(request, response.clone()).catch(() => undefined);
  }
  return response;
}

let pendingRestore: Promise<unknown> | undefined;

async function findMissingEntries(): Promise<[url: string, cacheKey: string][]> {
  const cache = await caches.open(precache.strategy.cacheName);
  const cachedKeys = new Set((await cache.keys()).map((request) => request.url));
  return [...precache.getURLsToCacheKeys()].filter(([, cacheKey]) => !cachedKeys.has(cacheKey));
}

/** Workbox fills its cache only on install, and any app on the origin can delete that cache. */
async function restoreCache(): Promise<void> {
  const cache = await caches.open(precache.strategy.cacheName);
  const downloads = (await findMissingEntries()).map(async ([url, cacheKey]) => {
    const response = await fetch(url, { cache: 'no-cache' });
    // The copy has no `redirected` flag, with which a navigation would reject the response.
    if (response.ok) await cache.put(cacheKey, new Response(response.body, response));
  });
  await Promise.allSettled(downloads);
}

async function reportCacheStatus({ data, ports }: WorkerEvent): Promise<void> {
  const status: CacheStatus = { isComplete: false };
  try {
    if (data?.type === 'REFILL_CACHE') {
      await (pendingRestore ??= restoreCache().finally(() => (pendingRestore = undefined)));
    }
    status.isComplete = !(await findMissingEntries()).length;
  } finally {
    ports[0]?.postMessage(status);
  }
}

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  event.waitUntil(event.data?.type === 'SKIP_WAITING' ? self.skipWaiting() : reportCacheStatus(event));
});
