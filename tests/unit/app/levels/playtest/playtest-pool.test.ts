import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { getPlaytestCache, runPlaytests } from '../../../../../src/app/levels/playtest/playtest-pool';
import { MAX_HEAT_MAPS, MAX_STORED_REPORTS } from '../../../../../src/storage/playtest-cache';

const RUN_COUNT = 2;
const createLevels = (count) =>
  Array.from({ length: count }, (_, index) => ({ title: '', author: '', seconds: index }));
const createReport = (level, runCount = RUN_COUNT) => ({
  runCount,
  difficultyScore: 1,
  medianSeconds: level.seconds,
  clearRate: 1,
  livesLost: 0,
  heatMap: '0',
});

let workers;
let storedText;

/** Each plugin has a cache of its own, as after a restart. */
function createPlugin(rulesVersion = 'a') {
  const createWorker = () => {
    const worker = {
      isTerminated: false,
      terminate: () => (worker.isTerminated = true),
      postMessage(level) {
        for (let runCount = 1; runCount <= RUN_COUNT; runCount++)
          setImmediate(() => {
            if (level.title === 'fails') worker.onerror({ message: 'mock error' });
            else if (!worker.isTerminated) worker.onmessage({ data: createReport(level, runCount) });
          });
      },
    };
    workers.push(worker);
    return worker;
  };
  return { levelType: { id: 'mock' }, playtester: { rulesVersion, runCount: RUN_COUNT, createWorker } };
}

const playtestLevels = (plugin, levels) =>
  runPlaytests(plugin, levels, { signal: new AbortController().signal });
const listCachedReports = (plugin, levels) =>
  levels.flatMap((level) => getPlaytestCache(plugin).findReport(level) ?? []);

beforeEach(() => {
  workers = [];
  storedText = null;
  vi.stubGlobal('navigator', { hardwareConcurrency: 16 });
  vi.stubGlobal('localStorage', { getItem: () => storedText, setItem: (_, text) => (storedText = text) });
});
afterEach(() => {
  expect(workers.every(({ isTerminated }) => isTerminated)).toBe(true);
  vi.unstubAllGlobals();
});

it('playtests every level in four workers, and finds the reports by content after a restart', async () => {
  await playtestLevels(createPlugin(), createLevels(15));
  expect(workers).toHaveLength(4);
  expect(listCachedReports(createPlugin(), createLevels(16))).toEqual(
    createLevels(15).map((level) => createReport(level)),
  );
});

it('finds a report after the title and the author change', async () => {
  const [level] = createLevels(1);
  await playtestLevels(createPlugin(), [level]);
  expect(listCachedReports(createPlugin(), [{ ...level, title: 'Reef', author: 'Ada' }])).toHaveLength(1);
});

it('discards the reports of another rulesVersion', async () => {
  await playtestLevels(createPlugin('a'), createLevels(1));
  expect(listCachedReports(createPlugin('b'), createLevels(1))).toEqual([]);
});

it('keeps only the complete reports after an abort', async () => {
  const controller = new AbortController();
  const onReport = ({ runCount }) => runCount === RUN_COUNT && controller.abort();
  await runPlaytests(createPlugin(), createLevels(15), { signal: controller.signal, onReport });
  expect(listCachedReports(createPlugin(), createLevels(15))).toHaveLength(1);
});

it('rejects if a worker fails', async () => {
  await expect(playtestLevels(createPlugin(), [{ title: 'fails' }])).rejects.toThrow('mock error');
});

it('stores only the latest reports and heat maps', () => {
  const levels = createLevels(MAX_STORED_REPORTS + 1);
  const cache = getPlaytestCache(createPlugin());
  for (const level of levels) cache.setReport(level, createReport(level));
  cache.flush();
  const reports = listCachedReports(createPlugin(), levels);
  expect([reports.length, reports[0].medianSeconds]).toEqual([MAX_STORED_REPORTS, 1]);
  expect(reports.filter(({ heatMap }) => heatMap)).toEqual(reports.slice(-MAX_HEAT_MAPS));
});

it.each(['{', '{"rulesVersion":"a","entries":[["hash",{}]]}'])(
  'replaces the corrupt cache %s',
  async (text) => {
    storedText = text;
    await playtestLevels(createPlugin(), createLevels(2));
    expect(JSON.parse(storedText).entries).toHaveLength(2);
  },
);

it('keeps the reports in memory if localStorage is unavailable', async () => {
  vi.stubGlobal('localStorage', undefined);
  const plugin = createPlugin();
  await playtestLevels(plugin, createLevels(2));
  expect(listCachedReports(plugin, createLevels(2))).toHaveLength(2);
});
