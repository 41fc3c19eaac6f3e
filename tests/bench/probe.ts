/** Runs in the page before its own scripts: counts frames and timers, and records when it is usable. */
export function installProbe(isReady) {
  // A seeded generator, so that every run has the same random sequence.
  let seed = 1;
  Math.random = () => ((seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 0) / 2 ** 32;

  const [frame, timeout] = [requestAnimationFrame.bind(window), setTimeout.bind(window)];
  const probeState = (window.probe = { frames: 0, timers: 0, frame, timeout });
  window.requestAnimationFrame = (callback) => (probeState.frames++, frame(callback));
  for (const name of ['setTimeout', 'setInterval']) {
    const native = window[name].bind(window);
    window[name] = (callback, ...rest) =>
      native((...args) => (probeState.timers++, callback(...args)), ...rest);
  }
  window.AudioContext = new Proxy(AudioContext, {
    construct: (Native, args) => (probeState.audio = new Native(...args)),
  });

  probeState.afterPaint = () => new Promise((resolve) => frame(() => timeout(resolve)));
  (function poll() {
    if (isReady()) probeState.afterPaint().then(() => (probeState.usableMs = performance.now()));
    else timeout(poll, 10);
  })();

  const timestamps = new Float64Array(8192);
  let [timestampCount, requestId] = [0, 0];
  const recordTimestamp = (frameMs) => {
    timestamps[timestampCount++] = frameMs;
    requestId = frame(recordTimestamp);
  };
  probeState.startStamping = () => ((timestampCount = 0), (requestId = frame(recordTimestamp)));
  probeState.stopStamping = () => (
    cancelAnimationFrame(requestId), [...timestamps.subarray(0, timestampCount)]
  );
}
