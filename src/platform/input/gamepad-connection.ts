import { Signal } from '../../core/signal';

/** Polling allocates, so it starts only after a `gamepadconnected` event. */
export const isGamepadConnected = new Signal(false);

export function watchGamepads(): void {
  const updateConnected = (): boolean => (isGamepadConnected.value = navigator.getGamepads().some(Boolean));
  addEventListener('gamepadconnected', updateConnected);
  addEventListener('gamepaddisconnected', updateConnected);
}
