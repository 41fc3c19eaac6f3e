import { defineConfig } from 'vite';

/** Bundles the CLI and its libraries into one file, so that the package has no runtime dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist-cli',
    rollupOptions: { output: { entryFileNames: 'brickyard.js', inlineDynamicImports: true } },
  },
});
