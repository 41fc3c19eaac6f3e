import { TICKS_PER_SECOND } from '../../src/core/simulation/rules';
import { findAxeViolations } from './support/axe';
import { expect, test } from './support/fixtures';
import { findLayoutErrors } from './support/layout-errors';
import { GAME_IDS, visitAllScreens } from './support/screen-tour';

const BROWSER_LOCALES = { en: 'en-GB', ru: 'ru-RU', ja: 'ja-JP', 'zh-Hans': 'zh-CN' };

const FONT_SIZES_PX = [16, 32];

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

for (const [language, locale] of Object.entries(BROWSER_LOCALES)) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });

    // Axe is slow, and what it checks is the same in every language.
    const shouldRunAxe = language === 'en';

    test(`every screen fits, offline and at 200%${shouldRunAxe ? ', with no axe violation' : ''}`, async ({
      app,
      page,
    }) => {
      test.slow();
      const errors = [];
      await app.open();
      await app.goOffline();
      await page.reload();
      await visitAllScreens(app, language, async (name) => {
        if (shouldRunAxe) errors.push(...(await findAxeViolations(page)).map((error) => `${name}: ${error}`));
        for (const fontSizePx of FONT_SIZES_PX) {
          const layoutErrors = await page.evaluate(findLayoutErrors, fontSizePx);
          errors.push(...layoutErrors.map((error) => `${name} at ${fontSizePx} px: ${error}`));
        }
      });
      expect(errors).toEqual([]);
    });
  });
}

test('the language changes in settings, offline, and is remembered', async ({ app, page }) => {
  await app.open('/settings');
  await app.goOffline();
  for (const [name, title] of [
    ['Русский', 'Настройки'],
    ['简体中文', '设置'],
    ['日本語', '設定'],
  ]) {
    await page.getByRole('radio', { name }).tap();
    await expect(page.locator('h1')).toHaveText(title);
  }
  await expect.poll(async () => JSON.stringify(await app.getRecords())).toContain('"language":"ja"');
  await page.reload();
  await expect(page.locator('h1')).toHaveText('設定');
  await page.getByRole('radio', { name: '自動' }).tap();
  await expect(page.locator('h1')).toHaveText('Settings');
});

test('menus work by keyboard alone, and always show the focus', async ({ app, page }) => {
  const focused = page.locator(':focus');
  /** Tabs to a control, asserting a focus ring at each stop, and presses a key on it. */
  async function activateByKeyboard(role, name, key = 'Enter') {
    const target = page.locator('dialog, body').last().getByRole(role, { name });
    await target.waitFor();
    for (let pressCount = 0; !(await target.and(focused).count()); pressCount++) {
      expect(pressCount, `Tab presses to reach ${name}`).toBeLessThan(30);
      await page.keyboard.press('Tab');
      // Tab leaves the page after its last control.
      if (await focused.count()) await expect(focused).toHaveCSS('outline-width', '3px');
    }
    await page.keyboard.press(key);
  }

  await app.open();
  await activateByKeyboard('link', 'Falling Blocks');
  await activateByKeyboard('radio', 'Marathon', 'ArrowRight');
  await expect(page.getByRole('radio', { name: 'Sprint' })).toBeChecked();
  await activateByKeyboard('button', 'Settings');
  await activateByKeyboard('switch', 'Left-handed layout', 'Space');
  await expect(page.getByLabel('Left-handed layout')).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(app.getButton('Settings')).toBeFocused();
  await activateByKeyboard('button', 'New game');
  await app.waitUntilPlaying();
  await page.keyboard.press('Escape');
  await expect(app.getButton('Continue')).toBeFocused();
  await activateByKeyboard('button', 'Save');
  await expect(page.getByRole('status').getByText('Saved')).toBeVisible();
  await activateByKeyboard('button', 'Exit');
  await activateByKeyboard('link', 'Classic');
  await activateByKeyboard('button', 'Library');
  await activateByKeyboard('button', 'Puzzles');
  await activateByKeyboard('button', 'Details');
  await expect(page.getByRole('dialog', { name: 'Details' })).toBeVisible();
});

/** Returns the running game's control positions, whether it can shake, and its speed as a fraction. */
async function measurePlayBehavior(page) {
  const { ticks, seconds, ...rest } = await page
    .locator('by-game-viewport[running]')
    .evaluate(async (play) => {
      const { viewServices, controller } = play;
      const { session } = controller;
      const { tick, advance } = session;
      const totals = { ticks: -session.alpha, seconds: 0 };
      await new Promise((resolve) => {
        session.tick = () => (totals.ticks++, tick.call(session));
        session.advance = (elapsedMs, speed) => {
          // Clamps a slow frame, as the session does.
          const frameMs = Math.min(elapsedMs, 50);
          totals.seconds += (frameMs / 1000) * session.status.timeScale;
          advance.call(session, frameMs, speed);
          if (totals.seconds > 0.1) resolve();
        };
      });
      Object.assign(session, { tick, advance });
      viewServices.shake(8);
      return {
        ticks: totals.ticks + session.alpha,
        seconds: totals.seconds,
        reducedMotion: viewServices.reducedMotion,
        shakes: play.querySelector('.playfield').getAnimations().length > 0,
        onLeft: [...play.querySelectorAll('.virtual-control')].map(
          (control) => control.offsetLeft + control.offsetWidth / 2 < innerWidth / 2,
        ),
      };
    });
  return { ...rest, speed: Number((ticks / seconds / TICKS_PER_SECOND).toFixed(2)) };
}

for (const id of GAME_IDS) {
  test(`${id} follows reduced motion, the left-handed layout and a slower speed`, async ({ app, page }) => {
    await app.open(`/${id}`);
    if (id === 'falling-blocks') {
      await app.tap('Settings');
      await page.getByRole('radio', { name: 'Buttons' }).tap();
      await app.tap('Close');
    }
    await app.tap('New game');
    const baseline = await measurePlayBehavior(page);
    expect(baseline).toMatchObject({ reducedMotion: false, shakes: true, speed: 1 });
    // The jumper has no virtual control to mirror.
    expect(baseline.onLeft.length > 0).toBe(id !== 'jumper');

    await app.tap('Pause');
    await app.tap('Settings');
    await page.getByLabel('Left-handed layout').check();
    await page.getByLabel('Game speed (%)').fill('50');
    // The system's setting and the app's have the same effect.
    if (id === 'jumper') await page.emulateMedia({ reducedMotion: 'reduce' });
    else await page.getByLabel('Reduce motion').check();
    await app.tap('Close');
    await app.tap('Continue');
    const onLeft = baseline.onLeft.map((isLeft) => !isLeft);
    expect(await measurePlayBehavior(page)).toEqual({
      reducedMotion: true,
      shakes: false,
      speed: 0.5,
      onLeft,
    });
  });
}
