/**
 * Runs in the page. Starting at the next event of the given type, returns the time to the first paint, the time to
 * the first paint after `isDone` holds, and the longest frame interval until then.
 */
export function startActionTimer(eventType, isDone) {
  const { frame, afterPaint, timeout } = window.probe;
  return new Promise((resolve, reject) => {
    timeout(() => reject(new Error(`Timed out after 60 s waiting for ${isDone}`)), 60_000);
    const onEvent = async ({ timeStamp }) => {
      const getElapsedMs = () => performance.now() - timeStamp;
      const firstPaintPromise = afterPaint().then(getElapsedMs);
      let [lastMs, longestMs] = [0, 0];
      do {
        await new Promise(frame);
        longestMs = Math.max(longestMs, getElapsedMs() - lastMs);
        lastMs = getElapsedMs();
      } while (!isDone());
      await new Promise(timeout);
      resolve({ responseMs: await firstPaintPromise, doneMs: getElapsedMs(), longestMs });
    };
    addEventListener(eventType, onEvent, { once: true, capture: true });
  });
}

/** Times an action in a tab. `isDone` is an expression for the page, where `$` is `querySelector`. */
export async function measureAction({ evaluate }, action, isDone = 'true', eventType = 'pointerup') {
  await evaluate(`void (window.$ = (selector) => document.querySelector(selector))`);
  await evaluate(`void (window.timing = (${startActionTimer})('${eventType}', () => ${isDone}))`);
  await action();
  return evaluate('timing');
}
