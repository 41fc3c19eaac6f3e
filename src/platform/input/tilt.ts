import { clamp, wrapToRange } from '../../core/math/scalar';
import { Signal } from '../../core/signal';

export type TiltAccess = 'granted' | 'denied' | 'unavailable';

/** The result of the latest `requestTilt`. `prompting` lasts until the player answers iOS's prompt. */
export const tiltStatus = new Signal<TiltAccess | 'prompting' | 'unknown'>('unknown');

const RADIANS_PER_DEGREE = Math.PI / 180;
const SENSOR_TIMEOUT_MS = 1500;

/**
 * Returns the angle by which the screen's right edge is below its left, in degrees. Raw `gamma` is
 * unsuitable: it diverges as the device approaches upright, and changes sign beyond it.
 */
export function getTiltDegrees(beta: number, gamma: number, screenAngle: number): number {
  const gravityX = Math.cos(beta * RADIANS_PER_DEGREE) * Math.sin(gamma * RADIANS_PER_DEGREE);
  const gravityY = Math.sin(beta * RADIANS_PER_DEGREE);
  const slope =
    gravityX * Math.cos(screenAngle * RADIANS_PER_DEGREE) +
    gravityY * Math.sin(screenAngle * RADIANS_PER_DEGREE);
  return Math.asin(clamp(slope, -1, 1)) / RADIANS_PER_DEGREE;
}

/** `screenAngle` is 0, 90, 180 or 270. */
export function watchTilt(onTilt: (degrees: number, screenAngle: number) => void, signal: AbortSignal): void {
  addEventListener(
    'deviceorientation',
    ({ beta, gamma }) => {
      // A device with no sensor sends one event of nulls.
      if (beta === null || gamma === null) return;
      // iOS 16.4 swaps the two landscape angles in screen.orientation, but not in window.orientation.
      const screenAngle = wrapToRange(window.orientation ?? screen.orientation.angle, 360);
      onTilt(getTiltDegrees(beta, gamma, screenAngle), screenAngle);
    },
    { signal },
  );
}

async function detectTiltAccess(): Promise<TiltAccess> {
  const api = window.DeviceOrientationEvent as { requestPermission?: () => Promise<string> } | undefined;
  if (!api) return 'unavailable';
  if (api.requestPermission) {
    const previousStatus = tiltStatus.value === 'prompting' ? 'unknown' : tiltStatus.value;
    tiltStatus.value = 'prompting';
    if ((await api.requestPermission().catch(() => 'denied')) === 'denied') return 'denied';
    tiltStatus.value = previousStatus;
  }
  const controller = new AbortController();
  return new Promise<TiltAccess>((resolve) => {
    watchTilt(() => resolve('granted'), controller.signal);
    setTimeout(resolve, SENSOR_TIMEOUT_MS, 'unavailable');
  }).finally(() => controller.abort());
}

/** Call from a tap handler, before any await: the iOS permission prompt requires user activation. */
export async function requestTilt(): Promise<TiltAccess> {
  return (tiltStatus.value = await detectTiltAccess());
}
