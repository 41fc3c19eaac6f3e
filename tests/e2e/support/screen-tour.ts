// Visits every screen and sheet in any language, for checks that apply to all of them.
import { readFileSync } from 'node:fs';
import { readTranslations } from '../../support/translations';
import { finishAnimations } from './axe';
import { clearLevelWithBot } from './campaign';
import { expect } from './fixtures';
import { readLevelFixture } from './library';

export const GAME_IDS = ['bricks', 'falling-blocks', 'platformer', 'asteroids', 'jumper'];

const LEVEL_CODE = readLevelFixture('code-v1.txt').trim();
export const SVG_IMAGE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><circle cx="45" cy="30" r="25" fill="#d42"/></svg>';

/** Returns actions that find controls by their English names. An action may name the screen that it opens. */
function createNavigator(app, language, visit) {
  const { page } = app;
  const units = language === 'en' ? [] : readTranslations(language);
  const translate = (text) => units.find(({ source }) => source === text)?.target ?? text;
  const topLayer = page.locator('dialog, body').last();
  const getControl = (text, role = 'button') =>
    topLayer.getByRole(role, { name: translate(text), exact: true });
  // The layout checks verify that each control is reachable. Waiting for animations would double the duration.
  const press = (locator) => locator.and(page.locator(':enabled')).first().dispatchEvent('click');
  const screenNavigator = {
    app,
    page,
    press,
    tap: (text, role = 'button') => press(getControl(text, role)),
    async visitScreen(name, selector) {
      await page.locator(selector).first().waitFor({ state: 'attached' });
      await visit(name);
    },
    /** Waits for the sheet that has this button, or else for any. */
    async visitDialog(name, text = 'Close') {
      await page
        .locator('dialog')
        .getByRole('button', { name: translate(text), exact: true })
        .first()
        .waitFor();
      await visit(name);
    },
    async openAndVisitDialog(name, text, expectedButton = 'Close') {
      await screenNavigator.tap(text);
      await screenNavigator.visitDialog(name, expectedButton);
      await screenNavigator.tap('Close');
    },
    async chooseFile(text, name, mimeType, content) {
      const chooser = page.waitForEvent('filechooser');
      await getControl(text).tap();
      await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(content) });
    },
  };
  return screenNavigator;
}

function showLongScore(hud) {
  const show = hud.updateStats.bind(hud);
  hud.updateStats = (stats) => show({ ...stats, score: 888_888 });
  hud.updateStats(hud.closest('by-game-viewport').controller.session.status.stats);
}

async function visitGameScreens({ app, page, tap, visitScreen, openAndVisitDialog }) {
  for (const id of GAME_IDS) {
    await app.open(`/${id}`);
    await visitScreen(`${id} menu`, 'by-panel.menu');
    await openAndVisitDialog(`${id} settings`, 'Settings');
    if (id === 'platformer') await openAndVisitDialog('level select', 'Levels');
    await tap('New game');
    await page.locator('by-game-viewport[running] by-hud').evaluate(showLongScore);
    await visitScreen(`${id} play`, 'by-game-viewport[running]');
    await tap('Pause');
    await tap('Save');
    await visitScreen(`${id} pause`, '.load:enabled');
    if (id === 'bricks') await openAndVisitDialog('start again', 'New game');
    // Each game's own tests play it to its end.
    await page.locator('by-game-viewport').evaluate(({ controller }) => controller.end());
    await visitScreen(`${id} end`, 'by-panel.end');
  }
  await tap('Menu');
  await openAndVisitDialog('scores', 'Scores');
}

async function visitCampaignScreens({ app, page, tap, press, visitScreen, visitDialog }) {
  await app.open('/bricks/campaign');
  await visitScreen('campaign map', '.world');
  await press(page.locator('.world button'));
  await visitDialog('campaign level', 'Play');
  await tap('Play');
  await tap('Pause');
  await visitScreen('campaign pause', 'by-panel .goals');
  await tap('Retry');
  await clearLevelWithBot(app);
  await visitScreen('campaign result', '.result-card');
}

async function visitEditorScreens({
  app,
  page,
  tap,
  press,
  visitScreen,
  visitDialog,
  openAndVisitDialog,
  chooseFile,
}) {
  await app.open('/bricks/editor');
  await visitScreen('editor', '.palette');
  await openAndVisitDialog('stamps', 'Stamps');
  await tap('More tools');
  await openAndVisitDialog('text', 'Text');
  await tap('More tools');
  await tap('Rows and columns');
  await visitScreen('editor rows and columns', '.commands .equal');
  await tap('Select', 'radio');
  await visitScreen('editor selection', '.commands .round');
  for (const [tab, selector] of [
    ['Capsules', '.palette'],
    ['Grid', '[data-panel=grid]'],
    ['Details', '[data-panel=details]'],
  ]) {
    await tap(tab, 'radio');
    await visitScreen(`editor ${tab}`, selector);
  }
  await press(page.locator('.level-menu'));
  await visitDialog('slots');
  await openAndVisitDialog('built-in levels', 'Built-in levels');
  await tap('Close');
  await tap('New');
  await visitDialog('new level');
  await chooseFile('Picture to bricks', 'disc.svg', 'image/svg+xml', SVG_IMAGE);
  await visitDialog('picture to bricks', 'Use these bricks');
  await tap('Use these bricks');
  await tap('Playtest');
  await visitScreen('playtest', 'by-playtest dd:has-text("%")');
  await tap('Revert');
  await press(page.locator('.level-menu'));
  await tap('Earlier versions');
  await visitScreen('earlier versions', 'dialog .level-row');
  await app.open('/bricks/library/recently-deleted');
  await visitScreen('recently deleted', 'main .level-row');
  await press(page.locator('.level-row'));
  await visitDialog('deleted item', 'Restore');
  await tap('Close');
}

async function visitLibraryScreens({
  app,
  page,
  tap,
  press,
  visitScreen,
  visitDialog,
  openAndVisitDialog,
  chooseFile,
}) {
  await app.open('/bricks/library');
  await visitScreen('library', '.level-card');
  await tap('Import');
  await visitDialog('import');
  await chooseFile('Choose files', 'notes.txt', 'text/plain', 'Not a level');
  await visitDialog('import report', 'OK');
  await tap('OK');
  await press(page.locator('.level-card').nth(1));
  await visitScreen('set', '.overview');
  await openAndVisitDialog('set details', 'Details');
  await openAndVisitDialog('export', 'Export');
  for (const [name, text, expectedButton] of [
    ['copy level', 'Copy to…', 'Add'],
    ['share', 'Share', 'Send link'],
  ]) {
    await press(page.locator('.level-card'));
    if (text === 'Share') await visitDialog('level sheet');
    await openAndVisitDialog(name, text, expectedButton);
  }
  await app.open(`/level/${LEVEL_CODE}`);
  await visitScreen('link page', '.shared-level');
  await tap('Play');
  await tap('Pause');
  await visitScreen('level preview pause', 'by-panel');
  await tap('Back');
  await app.open(`/level/${LEVEL_CODE.slice(0, 70)}`);
  await visitScreen('broken link', 'by-shared-level:not(:has(.shared-level)) h1');
  await app.open('/bricks/help');
  await visitScreen('help', 'by-help li');
}

async function visitSettingsScreens({ app, page, tap, visitScreen, visitDialog, chooseFile }) {
  await app.open('/settings');
  await visitScreen('settings', 'by-backup button');
  const download = page.waitForEvent('download');
  await tap('Back up');
  await chooseFile('Restore', 'backup.json', 'application/json', readFileSync(await (await download).path()));
  await visitDialog('restore', 'Restore');
  await tap('Close');
  await app.open('/');
  await visitScreen('home', '.home');
}

async function visitNotices({ app, page, visitScreen, openAndVisitDialog }) {
  await app.seedRecords({ 'scores/jumper': { version: 1, stamp: 1, value: 'corrupt' } });
  await page.addInitScript(() => Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' }));
  await page.reload();
  await visitScreen('home on iOS, with a notice', 'body:has(.home) .notice');
  await openAndVisitDialog('install on iOS', 'Install');
  await openAndVisitDialog('damaged data', 'Details');
}

/** Calls the visitor with the name of each screen and sheet. The app must be open in `language`. */
export async function visitAllScreens(app, language, visit) {
  await expect(app.page.locator('html')).toHaveAttribute('lang', language);
  const screenNavigator = createNavigator(app, language, async (name) => {
    await finishAnimations(app.page);
    await visit(name);
  });
  for (const visitSection of [
    visitGameScreens,
    visitCampaignScreens,
    visitEditorScreens,
    visitLibraryScreens,
    visitSettingsScreens,
    visitNotices,
  ])
    await visitSection(screenNavigator);
}
