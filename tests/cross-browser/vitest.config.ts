import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/cross-browser/smoke.ts'],
    reporters: 'verbose',
    testTimeout: 180_000,
    // A browser may have to be installed first.
    hookTimeout: 600_000,
    // Firefox is driven over a WebSocket, which Node 20 keeps behind a flag.
    pool: 'forks',
    poolOptions: { forks: { execArgv: ['--experimental-websocket'] } },
  },
});
