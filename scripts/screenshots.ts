// Takes public/screenshots/, for the README and the install dialog, from the production build.
import { chromium } from '@playwright/test';
import { GAME_REGISTRY } from '../src/games/registry';
import { BUILT_IN_LEVELS } from '../src/games/bricks/levels/content/built-in-levels';
import { getLaunchOptions, PHONE_DEVICE } from '../tests/support/browser';
import { createAppDriver } from '../tests/e2e/support/app-driver';
import { openEditor } from '../tests/e2e/support/editor';
import { serveSite } from '../tests/e2e/support/site';
import { recordBotRun } from '../tests/support/recording';
import { resumeRecording } from '../tests/e2e/support/resume-recording';

const DESKTOP_DEVICE = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, isMobile: false };

/** A moment of the bot's play, after some seconds of it have filled the screen with effects. */
const createPlaySetup = (id, runOptions, seconds) => async (app) => {
  const game = await GAME_REGISTRY.find((entry) => entry.id === id).loadGame();
  await app.open();
  await resumeRecording(
    app,
    id,
    await recordBotRun(game, { seed: 7, content: BUILT_IN_LEVELS, ...runOptions }, 900, (seconds - 7.5) * 60),
  );
  await app.page.waitForTimeout(7500);
};

const SCREENSHOTS = [
  ['home', {}, (app) => app.open()],
  ['bricks', {}, createPlaySetup('bricks', { mode: 'normal', levelIndex: 5 }, 7.5)],
  ['editor', {}, (app) => openEditor(app, BUILT_IN_LEVELS[1])],
  ['falling-blocks', {}, createPlaySetup('falling-blocks', { mode: 'marathon' }, 40)],
  ['platformer', {}, createPlaySetup('platformer', { mode: 'adventure' }, 22)],
  ['asteroids', {}, createPlaySetup('asteroids', { mode: 'arcade' }, 50)],
  ['jumper', {}, createPlaySetup('jumper', { mode: 'endless' }, 42)],
  ['wide', DESKTOP_DEVICE, (app) => app.open()],
];

const site = await serveSite();
const browser = await chromium.launch(getLaunchOptions());
for (const [name, device, setUp] of SCREENSHOTS) {
  const page = await browser.newPage({ ...PHONE_DEVICE, ...device, bypassCSP: true });
  await setUp(await createAppDriver(page, site));
  // An Android phone's font, where it is installed.
  await page.addStyleTag({ content: ':root { font-family: Roboto, system-ui !important }' });
  if (!(await page.locator('by-game-viewport').count())) await page.waitForTimeout(1500);
  await page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 82 });
  await page.close();
}
await browser.close();
site.stop();
