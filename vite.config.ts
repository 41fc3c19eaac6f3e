import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { createChunksPlugin, PLAY_ENTRY_FILES } from './scripts/vite/chunks';
import { createLocalesPlugin } from './scripts/vite/locales';
import { createHtmlPlugins } from './scripts/vite/html';
import { createWorkersPlugin } from './scripts/vite/workers';
import { createManglePlugin } from './scripts/vite/mangled-properties';
import { unusedLibraryCodePlugin } from './scripts/vite/unused-library-code';
import { ON_DEMAND_ASSET_PREFIX } from './src/platform/browser/on-demand-assets';

const resolveFromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const manifest = JSON.parse(readFileSync(resolveFromRoot('manifest.webmanifest'), 'utf8'));

export default defineConfig({
  base: './',
  build: {
    target: ['es2022', 'safari16.4', 'chrome126'],
    modulePreload: { polyfill: false },
    minify: 'terser',
    // Vite's default works around bugs of Safari 10, with more distinct variable names.
    terserOptions: {
      ecma: 2020,
      safari10: false,
      compress: { passes: 2 },
      format: { wrap_func_args: false },
    },
    // No code inspects or writes to a module's namespace object.
    rollupOptions: { output: { freeze: false, generatedCode: { preset: 'es2015', symbols: false } } },
  },
  plugins: [
    createHtmlPlugins(manifest),
    createChunksPlugin(),
    createWorkersPlugin(),
    createManglePlugin(),
    unusedLibraryCodePlugin,
    createLocalesPlugin(resolveFromRoot('src/ui/i18n/locales/ru.xlf'), {
      home: [normalizePath(resolveFromRoot('src/app/main.ts'))],
      play: PLAY_ENTRY_FILES,
    }),
    VitePWA({
      manifest,
      registerType: 'prompt',
      injectRegister: false,
      // The operating system stores the installed icon, so the service worker need not precache it.
      includeManifestIcons: false,
      strategies: 'injectManifest',
      srcDir: 'src/platform/browser',
      filename: 'sw.ts',
      injectManifest: {
        rollupFormat: 'iife',
        globPatterns: ['**/*.{html,js,css,svg}'],
        globIgnores: [`${ON_DEMAND_ASSET_PREFIX}*`],
      },
    }),
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    minWorkers: 1,
    maxWorkers: availableParallelism(),
  },
});
