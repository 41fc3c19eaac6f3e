import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_REGISTRY } from '../../src/games/registry';
import { openPage, withBrowser } from './browser';

/** Returns the size of the JavaScript heap, split into compiled code and data. */
async function measureHeap(cdp) {
  const chunks = [];
  const onChunk = ({ chunk }) => chunks.push(chunk);
  cdp.on('HeapProfiler.addHeapSnapshotChunk', onChunk);
  await cdp.send('HeapProfiler.takeHeapSnapshot');
  cdp.off('HeapProfiler.addHeapSnapshotChunk', onChunk);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const sizes = { dataKb: 0, codeKb: 0 };
  for (let offset = 0; offset < nodes.length; offset += fields.length) {
    const type = types[nodes[offset + fields.indexOf('type')]];
    if (type !== 'native')
      sizes[type === 'code' ? 'codeKb' : 'dataKb'] += nodes[offset + fields.indexOf('self_size')] / 1000;
  }
  return sizes;
}

async function measureFootprint({ cdp }) {
  await sleep(500);
  for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
  const { metrics } = await cdp.send('Performance.getMetrics');
  const getMetric = (name) => metrics.find((entry) => entry.name === name).value;
  return {
    ...(await measureHeap(cdp)),
    nodes: getMetric('Nodes'),
    listeners: getMetric('JSEventListeners'),
  };
}

/** Returns the memory use after a warm-up round, which fills caches, and after each of two more rounds. */
function measureGrowth(subject, workload, setUp = async () => {}) {
  return withBrowser(async (context) => {
    const tab = await openPage(context, subject, { throttle: 1 });
    await setUp(tab);
    const footprints = [];
    for (let round = 0; round < 3; round++) {
      await workload(tab);
      footprints.push(await measureFootprint(tab));
    }
    return footprints;
  });
}

const ROUTES = [
  '/bricks/editor',
  '/bricks/library',
  '/settings',
  '/bricks',
  ...GAME_REGISTRY.map(({ id }) => `/${id}/demo`),
  '/',
];

/** Each round is 100 navigations. */
export function measureScreenChanges(subject) {
  return measureGrowth(subject, async ({ evaluate }) => {
    for (let change = 0; change < 100; change++) {
      await evaluate(`void (location.hash = '${ROUTES[change % ROUTES.length]}')`);
      await sleep(250);
    }
  });
}

/** Each round is 15 minutes of the brick game, with sound and autosave, at 12× clock speed. */
export function measureLongPlay(subject) {
  const enableFastForward = async () => {
    const viewport = document.querySelector('by-game-viewport');
    const { controller, loadedGame, run } = viewport;
    const { advance } = controller.session;
    run.state.unlimitedLives = true;
    // The levels repeat, so that the run never ends.
    run.state.levels = Array(8).fill(run.state.levels).flat();
    controller.session.inputSource = (await loadedGame.game.loadBot())(1, 1);
    controller.session.advance = (elapsedMs) => advance.call(controller.session, elapsedMs, 12);
  };
  const playFifteenMinutes = async ({ getState }) => {
    const getTicks = () => getState((current) => current.ticks);
    for (const endTick = (await getTicks()) + 15 * 3600; (await getTicks()) < endTick; ) await sleep(1000);
  };
  return measureGrowth(subject, playFifteenMinutes, async (tab) => {
    await tab.startNewGame('bricks');
    await tab.evaluate(`(${enableFastForward})()`);
  });
}
