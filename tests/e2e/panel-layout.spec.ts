import { readTranslations } from '../support/translations';
import { finishAnimations } from './support/axe';
import { expect, test } from './support/fixtures';
import { GAME_IDS } from './support/screen-tour';
import { waitUntilIdle } from './support/view-opener';

const VIEWPORTS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 568, height: 320 },
];
const DEFAULT_MODES = {
  bricks: 'normal',
  'falling-blocks': 'marathon',
  platformer: 'adventure',
  asteroids: 'arcade',
  jumper: 'endless',
};
const MIN_FONT_PX = 11;

/** A leaderboard of five scores for each game, as release 1.1.0 stored it. */
function createScoreRecords() {
  const entries = [5, 4, 3, 2, 1].map((run) => ({ run, value: run * 11_111, day: 20_000 }));
  const progress = { reached: 1, bestTicks: [] };
  const createRecord = (mode) => ({ version: 1, stamp: 1, value: { boards: [{ mode, entries }], progress } });
  return Object.fromEntries(GAME_IDS.map((id) => [`scores/${id}`, createRecord(DEFAULT_MODES[id])]));
}

/** Runs in the page. Lists the panel's controls that are partly off the screen, and text that is too small. */
function findPanelErrors(minFontPx) {
  return [...document.querySelectorAll('by-panel :is(button, label, small)')].flatMap((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const text = element.textContent.trim();
    if (parseFloat(getComputedStyle(element).fontSize) < minFontPx) return `small text: ${text}`;
    return !element.matches('small') && (top < 0 || bottom > innerHeight) ? `off screen: ${text}` : [];
  });
}

for (const [language, locale] of [
  ['en', 'en-GB'],
  ['ru', 'ru-RU'],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, deviceScaleFactor: 1 });

    test('every button of a menu or an end screen shows without scrolling', async ({ app, page }) => {
      const units = language === 'en' ? [] : readTranslations(language);
      const clickButton = (text) =>
        app.getButton(units.find(({ source }) => source === text)?.target ?? text).dispatchEvent('click');
      async function checkPanel(name) {
        await waitUntilIdle(app);
        await finishAnimations(page);
        for (const viewport of VIEWPORTS) {
          await page.setViewportSize(viewport);
          const errors = await page.evaluate(findPanelErrors, MIN_FONT_PX);
          expect.soft(errors, `${name} at ${viewport.width}×${viewport.height}`).toEqual([]);
        }
      }

      await app.open('/settings');
      await app.seedRecords(createScoreRecords());
      for (const id of GAME_IDS) {
        await app.open(`/${id}`);
        await waitUntilIdle(app);
        await clickButton('New game');
        await page.locator('by-game-viewport[running]').waitFor();
        await clickButton('Pause');
        await waitUntilIdle(app);
        await clickButton('Save');
        await page.locator('.load:enabled').waitFor();
        await checkPanel(`${id} pause`);
        await page.locator('by-game-viewport').evaluate(({ controller }) => controller.end());
        await expect(page.locator('.leaderboard li')).toHaveCount(5);
        await checkPanel(`${id} end`);
        await clickButton('Menu');
        await checkPanel(`${id} menu`);
      }
    });
  });
}
