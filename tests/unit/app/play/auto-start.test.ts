import { beforeEach, expect, it, vi } from 'vitest';
import { consumeAutoStartRequest, navigateAndStart } from '../../../../src/app/play/auto-start';
import { preferences } from '../../../../src/storage/preferences';
import { route } from '../../../../src/ui/router';

vi.mock('../../../../src/platform/audio/audio-output', () => ({ resumeAudio: vi.fn() }));
vi.mock('../../../../src/platform/input/tilt', () => ({ requestTilt: async () => 'refused' }));
vi.mock('../../../../src/ui/router', async () => {
  const { Signal } = await import('../../../../src/core/signal');
  const route = new Signal('/');
  return { route, navigate: (path) => (route.value = path) };
});

beforeEach(() => {
  route.value = '/';
  preferences.value = { ...preferences.value, gameSettings: {} };
});

it('returns a request once, without a sensor request unless tilt is selected', () => {
  navigateAndStart('bricks', '/bricks', 'continue');
  expect(consumeAutoStartRequest()).toEqual({ action: 'continue', path: '/bricks', tiltAccess: undefined });
  expect(consumeAutoStartRequest()).toBeUndefined();
});

it('keeps the result of the sensor request until the game screen has loaded', async () => {
  preferences.value = { ...preferences.value, gameSettings: { 'bricks.steering': 'tilt' } };
  navigateAndStart('bricks', '/bricks', 'new');
  expect(await consumeAutoStartRequest().tiltAccess).toBe('refused');
});

it('cancels the request if the route changes before the game screen has loaded', () => {
  navigateAndStart('bricks', '/bricks', 'new');
  route.value = '/';
  route.value = '/jumper';
  expect(consumeAutoStartRequest()).toBeUndefined();
});
