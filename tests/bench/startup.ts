import { openPage, sumValues, withBrowser } from './browser';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export function measureStartup(subject) {
  const { site } = subject;
  return withBrowser(async (context) => {
    const cold = await openPage(context, subject, { network: SLOW_4G });
    const coldMs = await cold.evaluate('probe.usableMs');
    const urls = await cold.evaluate(
      'performance.getEntries().filter((e) => e.responseEnd <= probe.usableMs).map((e) => e.name)',
    );
    const metrics = { coldMs, firstScreenKb: sumValues([...new Set(urls)].map(site.bytesOf)) / 1000 };
    if (!subject.offline) return metrics;

    await cold.waitUntilOfflineReady();
    await cold.page.close();
    // With the server unreachable and the HTTP cache empty, only the worker can answer.
    site.down = true;
    const offline = await openPage(context, subject, { clearCache: true }).finally(() => (site.down = false));
    return { ...metrics, offlineMs: await offline.evaluate('probe.usableMs') };
  });
}
