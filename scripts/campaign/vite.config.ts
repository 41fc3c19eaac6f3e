import { defineConfig } from 'vite';

/** Bundles measure.ts, because the simulation is slower under vite-node, which resolves imports on each access. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'scripts/campaign/measure.ts', target: 'node20', outDir: 'node_modules/.cache/campaign' },
});
