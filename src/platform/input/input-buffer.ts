import { addMove, createInput, NO_POINTER, pressButton, type Input } from '../../core/simulation/input';

export type InputDevice = 'touch' | 'keyboard' | 'gamepad';

/** Buffers device events between ticks, so that a press shorter than a tick is not lost. */
export class InputBuffer {
  x = 0;
  y = 0;
  /** Persists across ticks until it is assigned again. */
  pointer = NO_POINTER;
  private readonly heldByDevice = { touch: 0, keyboard: 0, gamepad: 0 };
  private readonly pending = createInput();

  /** Sets the bitmask of buttons that `device` holds. Newly set bits are recorded as presses. */
  setHeldButtons(device: InputDevice, buttons: number): void {
    for (let newButtons = buttons & ~this.heldByDevice[device]; newButtons; newButtons &= newButtons - 1)
      this.press(newButtons & -newButtons);
    this.heldByDevice[device] = buttons;
  }

  /** Records a press without a hold, such as a tap on the field. */
  press(button: number): void {
    pressButton(this.pending, button);
  }

  /** Queues a game-specific move. `move` must differ from every `Button` value. */
  queueMove(move: number): void {
    addMove(this.pending, move);
  }

  /** Writes one tick's input to `out`, and clears the pending presses and moves. */
  flushTo(out: Input): void {
    const { heldByDevice, pending } = this;
    out.x = this.x;
    out.y = this.y;
    out.pointer = this.pointer;
    out.held = heldByDevice.touch | heldByDevice.keyboard | heldByDevice.gamepad;
    out.pressed = pending.pressed;
    for (let index = 0; index < pending.moveCount; index++) addMove(out, pending.moves[index]);
    this.clearPending();
  }

  /** Discards the presses and moves that no tick has consumed. */
  clearPending(): void {
    this.pending.pressed = this.pending.moveCount = 0;
  }
}
