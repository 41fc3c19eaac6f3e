import { clamp } from '../../../core/math/scalar';
import type { LevelPlugin } from '../../../games/types';
import type { Level } from '../../../levels/level';
import type { PlaytestReport } from '../../../levels/playtest-report';
import { PlaytestCache } from '../../../storage/playtest-cache';

const WORKER_COUNT_RANGE = [2, 4] as const;
const FLUSH_INTERVAL_MS = 5000;

const caches = new Map<LevelPlugin['playtester'], PlaytestCache>();

export function getPlaytestCache({ levelType, playtester }: LevelPlugin): PlaytestCache {
  const cache = caches.get(playtester) ?? new PlaytestCache(levelType.id, playtester.rulesVersion);
  caches.set(playtester, cache);
  return cache;
}

interface PlaytestOptions {
  /** Terminates the workers. Complete reports stay in the cache. */
  signal: AbortSignal;
  /** Receives every report, partial ones included. A complete one is in the cache by then. */
  onReport?(report: PlaytestReport): void;
}

/**
 * Playtests `levels` in a pool of workers, and caches their reports. Resolves when all are done or `signal` aborts,
 * and rejects if a worker fails.
 */
export async function runPlaytests(
  plugin: LevelPlugin,
  levels: readonly Level[],
  { signal, onReport }: PlaytestOptions,
): Promise<void> {
  if (signal.aborted || !levels.length) return;
  const { playtester } = plugin;
  const cache = getPlaytestCache(plugin);
  // One core is left for the page.
  const maxWorkerCount = clamp((navigator.hardwareConcurrency || 0) - 1, ...WORKER_COUNT_RANGE);
  const workers: Worker[] = [];
  const flushTimer = setInterval(() => cache.flush(), FLUSH_INTERVAL_MS);
  let nextIndex = 0;
  let completedCount = 0;
  try {
    await new Promise<unknown>((resolve, reject) => {
      signal.addEventListener('abort', resolve, { once: true });
      const postNextLevel = (worker: Worker): void => {
        const level = levels[nextIndex++];
        worker.onmessage = ({ data: report }: MessageEvent<PlaytestReport>) => {
          const isComplete = report.runCount === playtester.runCount;
          if (isComplete) cache.setReport(level, report);
          onReport?.(report);
          if (!isComplete) return;
          if (++completedCount === levels.length) resolve(undefined);
          else if (nextIndex < levels.length) postNextLevel(worker);
        };
        worker.postMessage(level);
      };
      while (workers.length < Math.min(maxWorkerCount, levels.length)) {
        const worker = playtester.createWorker();
        workers.push(worker);
        worker.onerror = ({ message }) => reject(new Error(`Playtest worker failed: ${message}`));
        postNextLevel(worker);
      }
    });
  } finally {
    for (const worker of workers) worker.terminate();
    clearInterval(flushTimer);
    cache.flush();
  }
}
