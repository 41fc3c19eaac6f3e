// Draws campaign levels in mid-play with the game's own view, on one image. It needs no build.
// Run `npm run campaign:sheet -- [options] [world or level id]...`
//   --progress <0 to 1>  how far the fair bot plays, as a fraction of its run (default: 0.3)
//   --output <path>      default: test-results/contact-sheet.png
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { getShellLaunchOptions } from '../../tests/support/browser';
import { selectLevels } from './select-levels';

const { values: options, positionals: ids } = parseArgs({
  options: {
    progress: { type: 'string', default: '0.3' },
    output: { type: 'string', default: 'test-results/contact-sheet.png' },
  },
  allowPositionals: true,
});
const progress = Number(options.progress);
if (!(progress >= 0 && progress <= 1))
  throw new RangeError(`--progress must be from 0 to 1, but is "${options.progress}"`);
const entries = selectLevels(ids);

const server = await createServer({
  configFile: false,
  appType: 'custom',
  logLevel: 'warn',
  optimizeDeps: { noDiscovery: true },
  server: { host: '127.0.0.1', hmr: false, watch: null },
});
server.middlewares.use((_request, response) => response.setHeader('Content-Type', 'text/html').end());
await server.listen();
const browser = await chromium.launch(getShellLaunchOptions());
try {
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  // A string, because vite-node would rewrite `import()` in a function.
  await page.evaluate(
    `import('/scripts/campaign/contact-sheet-page.ts').then(({ drawContactSheet }) =>
      drawContactSheet(${JSON.stringify(entries)}, ${progress}))`,
  );
  await page.locator('main').screenshot({ path: options.output });
  console.log(`Wrote ${options.output}`);
} finally {
  await browser.close();
  await server.close();
}
