/**
 * Calls `onFrame` once a frame until `signal` aborts. `elapsedMs` is an integer, and 0 in the first frame.
 * Timestamps are rounded before subtraction, so rounding errors do not accumulate.
 */
export function runFrameLoop(onFrame: (elapsedMs: number) => void, signal: AbortSignal): void {
  let previousMs: number | undefined;
  let requestId = requestAnimationFrame(function handleFrame(timeMs) {
    requestId = requestAnimationFrame(handleFrame);
    const nowMs = Math.floor(timeMs);
    const elapsedMs = nowMs - (previousMs ?? nowMs);
    previousMs = nowMs;
    onFrame(elapsedMs);
  });
  signal.addEventListener('abort', () => cancelAnimationFrame(requestId));
}

/** Resolves after the next paint. */
export function waitForPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
