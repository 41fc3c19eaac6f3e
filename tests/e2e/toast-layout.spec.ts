import { openEditor } from './support/editor';
import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';
import { waitForFrames } from './support/play';
import { GAME_IDS } from './support/screen-tour';
import { createViewOpener, waitUntilIdle } from './support/view-opener';
import { PHONE_VIEWPORTS, TESTED_VIEWS, VIEWS } from './support/views';

const TOASTS = [
  { text: 'Level saved', hasUndo: false },
  { text: 'Copied to slot 10', hasUndo: true },
  { text: 'Not stored: this lasts only until you close the app.', hasUndo: true },
];

const PLAY_TOASTS = [
  { text: 'Loaded', hasUndo: true },
  { text: 'No tilt sensor was found, so you steer by touch.', hasUndo: false },
];

/** Runs in the page. Shows a copy of a real toast's `markup`, since most views cannot raise one themselves. */
function showToast({ markup, text, hasUndo }) {
  const template = Object.assign(document.createElement('template'), { innerHTML: markup });
  const toast = template.content.firstElementChild;
  toast.querySelector('p').textContent = text;
  if (!hasUndo) toast.querySelector('button').remove();
  toast.id = 'test-toast';
  document.getElementById(toast.id)?.remove();
  document.querySelector('.toasts').prepend(toast);
}

const removeToast = (page) => page.evaluate(() => document.getElementById('test-toast').remove());

/** Runs in the page. Lists what the toast or the storage notice covers, by hit tests with the toast hidden. */
function findCoveredControls() {
  const CONTROL_SELECTOR = 'button, a, label, input, select, textarea, [tabindex="0"], .notice';
  const STEP_PX = 8;
  const toast = document.querySelector('.toasts > *');
  const notice = document.querySelector('by-storage-notices .notice');
  const isScrolled = scrollY > 0;
  const covered = new Set();
  for (const message of [toast, notice].filter((element) => element?.checkVisibility())) {
    const { left, top, right, bottom } = message.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) covered.add('(off screen)');
    if (getComputedStyle(message).clipPath !== 'none') covered.add('(hidden)');
    for (let x = left + 1; x < right; x += STEP_PX) {
      for (let y = top + 1; y < bottom; y += STEP_PX) {
        const stack = document.elementsFromPoint(x, y).filter((element) => !message.contains(element));
        // A scrolled page continues behind a docked toast's opaque row, as behind the screen's edge.
        if (isScrolled && stack[0]?.matches('.toasts')) continue;
        const control = stack.find((element) => element.matches(CONTROL_SELECTOR));
        if (control) covered.add(control.ariaLabel ?? control.textContent.trim());
      }
    }
    // These take no pointer events, so hit tests miss them.
    for (const element of document.querySelectorAll(
      'by-game-viewport[running] :is(by-hud > div, .virtual-control, .hint:not([data-under-toast]))',
    )) {
      const box = element.getBoundingClientRect();
      if (box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1)
        covered.add(element.className || element.localName);
    }
  }
  return [...covered];
}

/** Runs in the page. Returns whether the toast overlaps an element that matches `selector`. */
function isToastOver(selector) {
  const { left, top, right, bottom } = document.querySelector('.toasts > *').getBoundingClientRect();
  return [...document.querySelectorAll(selector)].some((element) => {
    const box = element.getBoundingClientRect();
    return box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1;
  });
}

/** Runs in the page. */
function getControlPositions() {
  const layer = [...document.querySelectorAll('body, dialog')].at(-1);
  return [...layer.querySelectorAll('button, input, [tabindex="0"]')]
    .filter((control) => !control.closest('.toasts, by-playtest'))
    .map((control) => Math.round(control.getBoundingClientRect().top));
}

async function copyToastMarkup(app, openView) {
  await openView(VIEWS['set with a toast']);
  return app.page.locator('.toasts > *').evaluate((toast) => toast.outerHTML.replace(/ style=".*?"/, ''));
}

for (const viewport of PHONE_VIEWPORTS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, deviceScaleFactor: 1, serviceWorkers: 'block' });

    test('no toast or notice covers a control, on any screen or sheet', async ({ app, page }) => {
      test.slow();
      const openView = await createViewOpener(app);
      const markup = await copyToastMarkup(app, openView);
      const playViews = ['falling-blocks', 'platformer', 'asteroids'].map((id) => [
        `${id} play`,
        [`/${id}`, 'Continue'],
      ]);
      for (const [viewName, view] of [...Object.entries(TESTED_VIEWS), ...playViews]) {
        await openView(view);
        for (const toast of TOASTS) {
          await page.evaluate(showToast, { markup, ...toast });
          expect.soft(await page.evaluate(findCoveredControls), `${viewName}: ${toast.text}`).toEqual([]);
        }
        // A game adapts to a docked toast in the next frame.
        if (await page.locator('by-game-viewport').count()) await waitForFrames(page);
        const positions = await page.evaluate(getControlPositions);
        await removeToast(page);
        expect.soft(await page.evaluate(getControlPositions), `${viewName}: removal`).toEqual(positions);
      }
    });

    test('during play, a toast stays off the field unless the field fills the screen', async ({
      app,
      page,
    }) => {
      test.slow();
      const openView = await createViewOpener(app);
      const markup = await copyToastMarkup(app, openView);
      for (const gameId of GAME_IDS) {
        await app.open(`/${gameId}`);
        await page.locator('by-panel .primary').tap();
        const gameViewport = page.locator('by-game-viewport[running]');
        await gameViewport.evaluate(({ controller }) => void (controller.session.advance = () => undefined));
        const isOverlay = (await gameViewport.getAttribute('data-layout-mode')) === 'overlay';
        for (const toast of PLAY_TOASTS) {
          const label = `${gameId}: ${toast.text}`;
          await page.evaluate(showToast, { markup, ...toast });
          await waitForFrames(page);
          expect.soft(await page.evaluate(findCoveredControls), label).toEqual([]);
          expect
            .soft(await page.evaluate(isToastOver, isOverlay ? '.track-title p' : '.playfield'), label)
            .toBe(false);
          const { y, height } = await page.locator('#test-toast').boundingBox();
          // Undo must be above the touch zones.
          if (toast.hasUndo) expect.soft(y + height, label).toBeLessThan(viewport.height / 2);
        }
        const fieldBox = await page.locator('.playfield').boundingBox();
        if (isOverlay)
          expect.soft((await page.locator('.top').boundingBox()).y, `${gameId}: HUD`).toBe(fieldBox.y);
        await removeToast(page);
        await waitForFrames(page);
        expect.soft(await page.locator('.playfield').boundingBox(), `${gameId}: removal`).toEqual(fieldBox);
        await expect(page.locator('[data-under-toast]')).toHaveCount(0);
      }
    });

    test('“Level saved” moves no control and keeps the zoom', async ({ app, page }) => {
      await openEditor(app);
      await app.paintStroke();
      await page.getByLabel('Level grid', { exact: true }).press('+');
      await expect(app.getButton('Zoom out')).toBeVisible();
      const positions = await page.evaluate(getControlPositions);
      await app.getButton('Save level').dispatchEvent('click');
      await expect(page.locator('.toasts')).toHaveText('Level saved');
      await waitUntilIdle(app);
      expect(await page.evaluate(findCoveredControls)).toEqual([]);
      expect(await page.evaluate(getControlPositions)).toEqual(positions);
      await expect(app.getButton('Zoom out')).toBeVisible();
    });
  });
}

test.describe('a docked toast', () => {
  test.use({ viewport: PHONE_VIEWPORTS[0], deviceScaleFactor: 1 });

  test('waits for the finger to lift, and its row goes with the screen', async ({ app, page }) => {
    const openView = await createViewOpener(app);
    const markup = await copyToastMarkup(app, openView);
    await openView(VIEWS.editor);
    const positions = await page.evaluate(getControlPositions);
    await app.touchscreen.down(...(await getCenter(page.getByLabel('Level grid', { exact: true }))));
    await page.evaluate(showToast, { markup, ...TOASTS[2] });
    await waitUntilIdle(app);
    expect(await page.evaluate(getControlPositions)).toEqual(positions);
    await app.touchscreen.up();
    await expect(page.locator('.toasts')).toHaveAttribute('data-layout', 'docked');
    await expect(app.getButton('Test')).toBeInViewport({ ratio: 1 });

    await removeToast(page);
    await app.tap('Back');
    await expect(page.locator('body')).toHaveCSS('padding-top', '0px');
  });

  test('keeps the editor’s zoom', async ({ app, page }) => {
    const openView = await createViewOpener(app);
    await openView(VIEWS.editor);
    await page.getByLabel('Level grid', { exact: true }).press('+');
    await page.locator('.level-menu').tap();
    await app.tap('Duplicate');
    await page.getByRole('dialog', { name: 'Copy to which slot?' }).locator('button').last().tap();
    await expect(page.locator('.toasts')).toContainText('Copied to slot 10');
    await app.tap('Close');
    await expect(page.locator('.toasts')).toHaveAttribute('data-layout', 'docked');
    await waitUntilIdle(app);
    await expect(app.getButton('Zoom out')).toBeVisible();
  });

  test('replaces a floating one when the page scrolls, and leaves the page in position', async ({
    app,
    page,
  }) => {
    const openView = await createViewOpener(app);
    const markup = await copyToastMarkup(app, openView);
    await openView(['/bricks/library/puzzles']);
    await page.evaluate(showToast, { markup, ...TOASTS[0] });
    await expect(page.locator('.toasts')).toHaveAttribute('data-layout', 'floating');
    const getHeaderTop = async () => (await page.locator('header').boundingBox()).y;
    const expectedTop = (await getHeaderTop()) - 200;
    await page.evaluate(() => scrollBy(0, 200));
    await expect(page.locator('.toasts')).toHaveAttribute('data-layout', 'docked');
    expect(await getHeaderTop()).toBe(expectedTop);
    expect(await page.evaluate(findCoveredControls)).toEqual([]);
    await removeToast(page);
    await expect(page.locator('body')).toHaveCSS('padding-top', '0px');
    expect(await getHeaderTop()).toBe(expectedTop);
  });
});
