import { Button } from '../../core/simulation/input';

/** Returns `Controls.keyBindings` for the arrow keys and W, A, S and D. */
export function createDirectionKeyBindings(upButton: number, downButton: number): Record<string, number> {
  return {
    ArrowLeft: Button.Left,
    KeyA: Button.Left,
    ArrowRight: Button.Right,
    KeyD: Button.Right,
    ArrowUp: upButton,
    KeyW: upButton,
    ArrowDown: downButton,
    KeyS: downButton,
  };
}

/** The shared fields of virtual d-pad buttons. Each game adds an id, a position and a diameter. */
export const VIRTUAL_DPAD = {
  left: { action: Button.Left, icon: 'M15 5l-7 7 7 7', side: 'left', isDpadButton: true },
  right: { action: Button.Right, icon: 'M9 5l7 7-7 7', side: 'left', isDpadButton: true },
  down: { action: Button.Down, icon: 'M5 9l7 7 7-7', side: 'left', isDpadButton: true },
} as const;
