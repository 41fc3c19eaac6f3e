/** The start of the path of the one asset that is not precached. The service worker caches it on first use. */
export const ON_DEMAND_ASSET_PREFIX = 'assets/qr-worker-';
