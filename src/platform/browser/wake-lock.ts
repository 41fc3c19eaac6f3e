/** Keeps the screen on until `signal` aborts. Tilt and gamepad input do not reset the idle timer. */
export async function acquireWakeLock(signal: AbortSignal): Promise<void> {
  // The API is unavailable over plain HTTP, and rejects requests when the battery is low.
  const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  if (signal.aborted) await lock?.release();
  else signal.addEventListener('abort', () => void lock?.release());
}
