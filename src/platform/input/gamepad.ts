import { AXIS_MAX, Button } from '../../core/simulation/input';
import { isGamepadConnected } from './gamepad-connection';

/** The bit of the Start button in `GamepadState.buttons`, above the `Button` bits. */
export const GAMEPAD_START = 1 << 16;

const DEAD_ZONE = 0.2;
/** Without the standard mapping, only the first stick and this many buttons have a predictable role. */
const UNMAPPED_BUTTON_COUNT = 4;
const FIXED_BINDINGS: Record<number, number> = {
  9: GAMEPAD_START,
  12: Button.Up,
  13: Button.Down,
  14: Button.Left,
  15: Button.Right,
};

export interface GamepadState {
  buttons: number;
  x: number;
  y: number;
}

function normalizeAxis(value = 0): number {
  const magnitude = Math.max(0, Math.abs(value) - DEAD_ZONE) / (1 - DEAD_ZONE);
  // `| 0` converts -0 to 0.
  return Math.round(Math.sign(value) * magnitude * AXIS_MAX) | 0;
}

/** Writes the combined state of all connected gamepads to `out`. */
export function readGamepads(bindings: Readonly<Record<number, number>>, out: GamepadState): void {
  out.buttons = out.x = out.y = 0;
  if (!isGamepadConnected.value) return;
  for (const gamepad of navigator.getGamepads()) {
    if (!gamepad) continue;
    const buttonCount = Math.min(
      gamepad.buttons.length,
      gamepad.mapping === '' ? UNMAPPED_BUTTON_COUNT : Infinity,
    );
    for (let index = 0; index < buttonCount; index++) {
      if (gamepad.buttons[index].pressed) out.buttons |= bindings[index] ?? FIXED_BINDINGS[index] ?? 0;
    }
    out.x ||= normalizeAxis(gamepad.axes[0]);
    out.y ||= normalizeAxis(gamepad.axes[1]);
  }
}
