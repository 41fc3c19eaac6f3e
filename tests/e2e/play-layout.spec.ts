import { expect, test } from './support/fixtures';
import { setTilt, startGame, waitForFrames } from './support/play';

const VIEWPORTS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 568, height: 320 },
];

/** Runs in the page. Lists the controls, HUD texts and `obstacle` that `selector` covers, and whether it leaves the screen. */
function findOverlaps([selector, obstacle]) {
  const getTextBox = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  const overlay = document.querySelector(selector).getBoundingClientRect();
  const overlaps = [
    ...document.querySelectorAll(
      `by-game-viewport :is(button, .virtual-control, by-hud span, output, ${obstacle})`,
    ),
  ]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }))
    .filter((element) => {
      const box = element.closest('by-hud') ? getTextBox(element) : element.getBoundingClientRect();
      return (
        box.left < overlay.right &&
        box.right > overlay.left &&
        box.top < overlay.bottom &&
        box.bottom > overlay.top
      );
    })
    .map((element) => element.ariaLabel ?? element.textContent);
  const isOnScreen =
    overlay.left >= 0 && overlay.top >= 0 && overlay.right <= innerWidth && overlay.bottom <= innerHeight;
  return isOnScreen ? overlaps : [...overlaps, 'screen edge'];
}

/** Rotating pauses play, so this resumes it. The countdown need not finish for the layout to be final. */
async function resizeDuringPlay(page, viewport) {
  await page.keyboard.press('Escape');
  await page.setViewportSize(viewport);
  await page.locator('by-panel .primary').press('Enter');
  await expect(page.locator('by-game-viewport[running]')).toBeVisible();
  await waitForFrames(page);
}

test.use({ viewport: VIEWPORTS[0], deviceScaleFactor: 1 });

for (const [gameId, settings, expectedHint] of [
  ['bricks', {}, 'Drag anywhere to steer'],
  ['bricks', { steering: 'absolute' }, 'follows your finger'],
  ['bricks', { steering: 'tilt' }, 'Tilt to steer'],
  ['falling-blocks', {}, 'Drag to move'],
  ['falling-blocks', { touch: 'buttons' }, 'Arrows move'],
  ['platformer', {}, 'Slide to run'],
  ['asteroids', {}, 'the other fires'],
  ['asteroids', { steering: 'buttons', autoFire: true }, 'Arrows turn. The other thumb thrusts'],
  ['asteroids', { steering: 'tilt' }, 'Tilt to turn'],
  ['jumper', { mode: 'classic' }, 'Tap anywhere'],
]) {
  const gameSettings = Object.fromEntries(
    Object.entries(settings).map(([id, value]) => [`${gameId}.${id}`, value]),
  );

  // Russian has the longest texts.
  for (const changes of [{ language: 'en' }, { language: 'ru', isLeftHanded: true }]) {
    test(`the hint of ${gameId} ${JSON.stringify(settings)} in ${changes.language} covers no control or HUD`, async ({
      app,
      page,
    }) => {
      // Paused animations keep the hint and the track title in the page.
      await app.touchscreen.cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await setTilt(app, 0, 0);
      await startGame(app, gameId, { ...changes, gameSettings });
      await expect(page.locator('.track-title p')).toBeAttached();
      if (changes.language === 'en') await expect(page.locator('.hint')).toContainText(expectedHint);
      for (const viewport of VIEWPORTS) {
        if (viewport !== VIEWPORTS[0]) await resizeDuringPlay(page, viewport);
        await expect(page.locator('.virtual-controls')).toHaveAttribute('data-shown');
        expect(
          await page.evaluate(findOverlaps, ['.hint', '.track-title']),
          JSON.stringify(viewport),
        ).toEqual([]);
      }
    });
  }
}

test('another control scheme shows its hint after the default one was dismissed', async ({ app, page }) => {
  await startGame(app, 'bricks', {
    dismissedHints: ['bricks'],
    gameSettings: { 'bricks.steering': 'absolute' },
  });
  await expect(page.locator('.hint')).toContainText('follows your finger');
});

test('the track title of the brick game waits for the hint, and covers neither the field nor a control', async ({
  app,
  page,
}) => {
  await app.touchscreen.cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await startGame(app, 'bricks', { language: 'ru', isLeftHanded: true });
  await expect(page.locator('.track-title p')).toBeAttached();
  await expect(page.locator('.track-title')).toBeHidden();
  await page
    .locator('.hint')
    .evaluate((hint) => hint.getAnimations().forEach((animation) => animation.finish()));
  for (const viewport of VIEWPORTS) {
    if (viewport !== VIEWPORTS[0]) await resizeDuringPlay(page, viewport);
    await expect(page.locator('.track-title')).toBeVisible();
    expect(
      await page.evaluate(findOverlaps, ['.track-title', '.playfield']),
      JSON.stringify(viewport),
    ).toEqual([]);
  }
});

test('an 80-character title and author stay inside the field', async ({ app, page }) => {
  await startGame(app, 'bricks');
  for (const viewport of VIEWPORTS) {
    if (viewport !== VIEWPORTS[0]) await resizeDuringPlay(page, viewport);
    for (const text of ['W'.repeat(80), '砖'.repeat(80), 'Wide word '.repeat(8)]) {
      const margins = await page.evaluate((title) => {
        document.querySelector('by-game-viewport').viewServices.showBanner(title, `By ${title}`);
        const banner = document.querySelector('.banner p');
        banner.getAnimations().forEach((animation) => animation.cancel());
        const range = document.createRange();
        range.selectNodeContents(banner);
        const box = range.getBoundingClientRect();
        const field = document.querySelector('.playfield').getBoundingClientRect();
        return [
          box.left - field.left,
          box.top - field.top,
          field.right - box.right,
          field.bottom - box.bottom,
        ];
      }, text);
      expect(Math.min(...margins), `${text} at ${viewport.width} px`).toBeGreaterThanOrEqual(0);
    }
  }
});
