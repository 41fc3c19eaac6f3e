/** From a page to the service worker. Pages of release 1.1.0 also send `SKIP_WAITING`. */
export interface WorkerRequest {
  type: 'SKIP_WAITING' | 'CHECK_CACHE' | 'REFILL_CACHE';
}

/** The reply to `CHECK_CACHE` and `REFILL_CACHE`. */
export interface CacheStatus {
  isComplete: boolean;
}
