import { expect, it, vi } from 'vitest';
import { runFrameLoop } from '../../../../src/platform/browser/frame-loop';

it.each([
  [60, 1234.56],
  [144, 1234.56],
  [60, 2 ** 31 - 5000],
])(
  'at %i Hz from %f ms, reports integer milliseconds that sum to the elapsed time',
  (refreshRateHz, startMs) => {
    const durationSeconds = 10;
    let frameCallback;
    vi.stubGlobal('requestAnimationFrame', (callback) => void (frameCallback = callback));
    const deltasMs = [];
    runFrameLoop((elapsedMs) => deltasMs.push(elapsedMs), new AbortController().signal);
    for (let frame = 0; frame <= refreshRateHz * durationSeconds; frame++)
      frameCallback(startMs + (frame * 1000) / refreshRateHz);

    expect(deltasMs.shift()).toBe(0);
    expect(new Set(deltasMs)).toEqual(
      new Set([Math.floor(1000 / refreshRateHz), Math.ceil(1000 / refreshRateHz)]),
    );
    expect(deltasMs.reduce((total, deltaMs) => total + deltaMs)).toBe(durationSeconds * 1000);
  },
);
