import { setTimeout as sleep } from 'node:timers/promises';
import { openPage, sumValues, CPU_THROTTLE_RATE, withBrowser } from './browser';

export const PHASE_SECONDS = { warmUp: 3, timed: 8, sampled: 8 };

const FRAME_MS = 1000 / 60;

/** Returns the main thread's metrics per second while the callback ran. */
async function measureMainThread({ cdp, evaluate }, action) {
  const readMetrics = async () => ({
    ...Object.fromEntries(
      (await cdp.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
    ),
    wakeUps: await evaluate('probe.frames + probe.timers'),
    seconds: performance.now() / 1000,
  });
  const before = await readMetrics();
  await action();
  const after = await readMetrics();
  const getRate = (name) => (after[name] - before[name]) / (after.seconds - before.seconds);
  return {
    mainMs: getRate('TaskDuration') * 1000,
    scriptMs: getRate('ScriptDuration') * 1000,
    wakeUps: getRate('wakeUps'),
  };
}

/** Unthrottled, since Chromium's throttle is itself a busy loop. */
export async function measureIdle(tab) {
  await sleep(2500);
  const { wakeUps, mainMs } = await measureMainThread(tab, () => sleep(2000));
  return {
    idleWakeUps: wakeUps,
    idleMainMs: mainMs,
    idleAudio: Number(await tab.evaluate("probe.audio?.state === 'running'")),
  };
}

/** Sends 15 real touch moves a second, to the position that the page computes. */
async function sendTouchMoves({ evaluate, touchscreen }, seconds) {
  for (const endMs = performance.now() + seconds * 1000; performance.now() < endMs; ) {
    const interval = sleep(1000 / 15);
    touchscreen.move(...(await evaluate('aim()'))).catch(() => undefined);
    await interval;
  }
}

/** A scene has a start function, which leaves a touch down, an in-page target function, and a stop function. */
export function measurePlay(subject, scene, startProfiler = async () => async () => {}) {
  return withBrowser(async (context) => {
    const tab = await openPage(context, subject, { throttle: 1 });
    const { cdp, evaluate } = tab;
    await sleep(1500);
    await evaluate(`void (window.aim = ${scene.aim})`);
    await scene.start(tab);
    await sendTouchMoves(tab, PHASE_SECONDS.warmUp);

    await tab.setThrottle(CPU_THROTTLE_RATE);
    const stopProfiler = await startProfiler(tab);
    await evaluate('probe.startStamping()');
    const { mainMs, scriptMs } = await measureMainThread(tab, () => sendTouchMoves(tab, PHASE_SECONDS.timed));
    const frameTimestamps = await evaluate('probe.stopStamping()');
    await stopProfiler();
    const elapsedMs = frameTimestamps.at(-1) - frameTimestamps[0];
    const framesPerSecond = ((frameTimestamps.length - 1) * 1000) / elapsedMs;

    await tab.setThrottle(1);
    const sampling = {
      samplingInterval: 2048,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    };
    await cdp.send('HeapProfiler.startSampling', sampling);
    await sendTouchMoves(tab, PHASE_SECONDS.sampled);
    const { profile } = await cdp.send('HeapProfiler.stopSampling');
    const sumAllocatedBytes = (node) => node.selfSize + sumValues(node.children.map(sumAllocatedBytes));

    await scene.stop(tab);
    return {
      scriptMs: scriptMs / framesPerSecond,
      mainMs: mainMs / framesPerSecond,
      missedPercent: Math.max(0, 100 * (1 - (frameTimestamps.length - 1) / Math.round(elapsedMs / FRAME_MS))),
      allocatedKb: sumAllocatedBytes(profile.head) / 1000 / PHASE_SECONDS.sampled,
      allocations: profile.head,
      ...(await measureIdle(tab)),
    };
  });
}
