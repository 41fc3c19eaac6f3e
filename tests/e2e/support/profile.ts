import { chromium } from '@playwright/test';
import { getLaunchOptions, PHONE_DEVICE } from '../../support/browser';
import { createAppDriver } from './app-driver';

/** Launches a browser with a persistent profile, which can install the app or be killed and restarted. */
export async function launchProfile(profileDirectory, site) {
  const context = await chromium.launchPersistentContext(profileDirectory, {
    ...getLaunchOptions(),
    ...PHONE_DEVICE,
  });
  const app = await createAppDriver(context.pages()[0], site);
  return { context, app };
}
