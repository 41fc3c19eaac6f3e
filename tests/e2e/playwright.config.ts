import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { getShellLaunchOptions, PHONE_DEVICE } from '../support/browser';

const HIGH_DENSITY_SPECS =
  /(bricks-rendering|canvases|editor|editor-gestures|editor-image-import|sharing)\.spec\.ts$/;

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // A browser is idle while a test waits for an animation or a tap, so one more than the cores fills them.
  workers: Math.min(3, availableParallelism() + 1),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { ...PHONE_DEVICE, launchOptions: getShellLaunchOptions() },
  // Without a GPU, rasterizing dominates a test's duration, so only pixel-dependent specs use a phone's density.
  projects: [
    { testMatch: HIGH_DENSITY_SPECS },
    { testIgnore: HIGH_DENSITY_SPECS, use: { deviceScaleFactor: 1 } },
  ],
});
