import { isDeepStrictEqual } from 'node:util';
import { expect, test } from './support/fixtures';
import { createViewOpener, waitUntilIdle } from './support/view-opener';
import { PHONE_VIEWPORTS, TESTED_VIEWS } from './support/views';

const GAPS_MS = [80, 150, 210, 250, 280, 300];
const LATE_EFFECT_TIMEOUT_MS = 1500;
/** `npm run test:taps` taps every control. Otherwise each view gets this many, evenly spaced. */
const CONTROLS_PER_VIEW = process.env.TAP_EVERY_CONTROL ? Infinity : 1;
/** A `select` and an external link open the browser's own UI. */
const CONTROL_SELECTOR = ':is(button, input, textarea):enabled, a[href^="#"], [tabindex="0"]';

/** Runs in the page. Returns the controls of the topmost sheet, or else of the screen. */
function findControls(selector) {
  const layer = [...document.querySelectorAll('body, dialog')].at(-1);
  return [...layer.querySelectorAll(selector)].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert]'),
  );
}

const CONTROLS_EXPRESSION = `(${findControls})(${JSON.stringify(CONTROL_SELECTOR)})`;

/** Runs in the page. Scrolls to `controls[index]` and returns its name and center. */
function scrollToControl(controls, index) {
  // A view can lose controls after they were counted, as when a toast expires.
  const control = controls[Math.min(index, controls.length - 1)];
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.ariaLabel ?? (control.closest('label') ?? control).textContent.trim();
  return { name, center: [x + width / 2, y + height / 2], isRepeatable: 'repeatable' in control.dataset };
}

/** Runs in the page. A game may end by itself, so its results count as playing. */
function getViewSnapshot() {
  const findAll = (selector) => [...document.querySelectorAll(selector)];
  return {
    route: location.hash,
    sheets: findAll('dialog').map((dialog) => dialog.ariaLabel),
    isPlaying: findAll('by-game-viewport[running], by-panel[data-phase]').length > 0,
    inputs: findAll('input, [aria-pressed]').map((input) => [input.checked, input.value, input.ariaPressed]),
  };
}

/** Returns every object with a `bricks` string inside `value`. */
function findLevels(value) {
  if (typeof value?.bricks === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(findLevels) : [];
}

async function readOutcome(app) {
  await waitUntilIdle(app);
  const levels = Object.entries(await app.getRecords())
    .map(([key, record]) => [key, findLevels(record)])
    // A run's copy of its levels is written when the game starts and deleted when it ends.
    .filter(([key, recordLevels]) => recordLevels.length && !key.startsWith('run'));
  return { levels: Object.fromEntries(levels), ...(await app.page.evaluate(getViewSnapshot)) };
}

/** Sends the second tap once the first has had its full effect, which is the worst case. */
async function sendDoubleTap(app, index, gapMs, extraWaitMs = 0) {
  const { name, center, isRepeatable } = await app.page.evaluate(
    `(${scrollToControl})(${CONTROLS_EXPRESSION}, ${index})`,
  );
  // double-tap.spec.ts checks that steppers and Undo act on every tap.
  if (isRepeatable) return { name };
  let afterSingleTap;
  await app.touchscreen.doubleTap(center, gapMs, async () => {
    if (extraWaitMs) await app.page.waitForTimeout(extraWaitMs);
    afterSingleTap = await readOutcome(app);
  });
  return { name, afterSingleTap, afterDoubleTap: await readOutcome(app) };
}

for (const [viewportIndex, viewport] of PHONE_VIEWPORTS.entries()) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport, deviceScaleFactor: 1, serviceWorkers: 'block' });

    test('a double tap has the outcome of a single tap, on every screen and sheet', async ({ app, page }) => {
      test.setTimeout(CONTROLS_PER_VIEW === Infinity ? 3_600_000 : 600_000);
      // A listener keeps the system's file picker closed.
      page.on('filechooser', () => undefined);
      const openView = await createViewOpener(app);
      let tapCount = 0;

      for (const [viewName, view] of Object.entries(TESTED_VIEWS)) {
        await openView(view);
        const controlCount = await page.evaluate(`${CONTROLS_EXPRESSION}.length`);
        expect(controlCount, `Controls in ${viewName}`).toBeGreaterThan(0);
        // From the last control, since the main actions come last. Each viewport takes different ones.
        const stride = Math.max(1, Math.ceil(controlCount / CONTROLS_PER_VIEW));
        const firstIndex = controlCount - 1 - Math.floor((viewportIndex * stride) / PHONE_VIEWPORTS.length);

        for (let index = firstIndex; index >= 0; index -= stride) {
          if (index !== firstIndex) await openView(view);
          const gapMs = GAPS_MS[tapCount++ % GAPS_MS.length];
          let result = await sendDoubleTap(app, index, gapMs);
          if (!isDeepStrictEqual(result.afterDoubleTap, result.afterSingleTap)) {
            // The first tap's effect may have been late. A second tap that acts does so on every attempt.
            await openView(view);
            result = await sendDoubleTap(app, index, gapMs, LATE_EFFECT_TIMEOUT_MS);
          }
          const { name, afterSingleTap, afterDoubleTap } = result;
          expect.soft(afterDoubleTap, `${viewName}: ${name}, ${gapMs} ms`).toEqual(afterSingleTap);
        }
      }
    });
  });
}
