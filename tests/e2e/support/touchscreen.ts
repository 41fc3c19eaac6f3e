/** The `pressure` of these touches, which distinguishes them from Playwright's own. */
export const TOUCH_PRESSURE = 0.75;
const TAP_DURATION_MS = 30;

/** Real touch events, through the DevTools protocol. Positions are in CSS pixels. */
export async function createTouchscreen(page) {
  const cdp = await page.context().newCDPSession(page);
  const activeTouches = new Map();
  const dispatchTouchEvent = (type, touchPoints, timestampMs) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: timestampMs && timestampMs / 1000 });
  const createTouchDispatcher =
    (type) =>
    (x, y, id = 0, timestampMs = undefined) => {
      activeTouches.set(id, { x, y, id, force: TOUCH_PRESSURE });
      return dispatchTouchEvent(type, [...activeTouches.values()], timestampMs);
    };

  const touchscreen = {
    cdp,
    down: createTouchDispatcher('touchStart'),
    move: createTouchDispatcher('touchMove'),
    up(id = 0, timestampMs = undefined) {
      const releasedTouch = activeTouches.get(id);
      activeTouches.delete(id);
      return dispatchTouchEvent('touchEnd', [releasedTouch], timestampMs);
    },
    cancel() {
      activeTouches.clear();
      return dispatchTouchEvent('touchCancel', []);
    },
    /** The events carry explicit timestamps, so that a slow machine cannot turn a tap into a long press. */
    async tap(x, y, id = 0, timestampMs = Date.now()) {
      await touchscreen.down(x, y, id, timestampMs);
      await touchscreen.up(id, timestampMs + TAP_DURATION_MS);
    },
    /** Taps twice, `gapMs` apart by event timestamps, however long `betweenTaps` takes. */
    async doubleTap([x, y], gapMs, betweenTaps = undefined) {
      const timestampMs = Date.now();
      await touchscreen.tap(x, y, 0, timestampMs);
      await betweenTaps?.();
      await touchscreen.tap(x, y, 0, timestampMs + TAP_DURATION_MS + gapMs);
    },
    /** The drag lasts `ms` milliseconds by its event timestamps. */
    async drag([fromX, fromY], [toX, toY], { steps = 8, ms = 400, id = 0, lift = true } = {}) {
      const timestampMs = Date.now();
      await touchscreen.down(fromX, fromY, id, timestampMs);
      for (let step = 1; step <= steps; step++) {
        const progress = step / steps;
        await touchscreen.move(
          fromX + (toX - fromX) * progress,
          fromY + (toY - fromY) * progress,
          id,
          timestampMs + ms * progress,
        );
      }
      if (lift) await touchscreen.up(id, timestampMs + ms + 1);
    },
  };
  return touchscreen;
}

export async function getCenter(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
