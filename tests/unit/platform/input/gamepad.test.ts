import { expect, it, vi } from 'vitest';
import { AXIS_MAX, Button } from '../../../../src/core/simulation/input';
import { GamepadButtonIndex } from '../../../../src/platform/input/controls';
import { GAMEPAD_START, readGamepads } from '../../../../src/platform/input/gamepad';
import { isGamepadConnected } from '../../../../src/platform/input/gamepad-connection';

const { South, RightTrigger } = GamepadButtonIndex;
const START_INDEX = 9;
const DPAD_UP_INDEX = 12;
const PRESSED_INDICES = [South, RightTrigger, START_INDEX, DPAD_UP_INDEX];

it.each([
  ['standard', Button.A | Button.B | Button.Up | GAMEPAD_START],
  ['', Button.A],
])('reads only the predictable buttons of a gamepad with mapping "%s"', (mapping, expectedButtons) => {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: PRESSED_INDICES.includes(index) }));
  vi.stubGlobal('navigator', { getGamepads: () => [{ mapping, buttons, axes: [1, 0] }] });
  isGamepadConnected.value = true;
  const gamepadState = {};
  readGamepads({ [South]: Button.A, [RightTrigger]: Button.B }, gamepadState);
  expect(gamepadState).toEqual({ buttons: expectedButtons, x: AXIS_MAX, y: 0 });
});
