import { addMove, Button, type Input } from '../../../core/simulation/input';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { COLUMN_COUNT } from '../rules/tuning';

const HORIZONTAL_BUTTONS = Button.Left | Button.Right;

/**
 * Delayed auto shift: a held direction repeats after `delayMs` (DAS), every `intervalMs` (ARR).
 * The direction pressed last wins, and the charge carries over to the next piece.
 */
export class AutoRepeat {
  private direction = 0;
  private heldTicks = 0;
  private repeatCount = 0;
  private readonly delayTicks: number;

  constructor(
    delayMs: number,
    private readonly intervalMs: number,
  ) {
    this.delayTicks = secondsToTicks(delayMs / 1000);
  }

  /** Call once per tick. Appends the repeats that are due after the moves already in `input`. */
  updateInput(input: Input): void {
    const heldMask = input.held & HORIZONTAL_BUTTONS;
    this.heldTicks++;
    for (let index = 0; index < input.moveCount; index++) {
      if (input.moves[index] & heldMask) this.startCharge(input.moves[index]);
    }
    if (!(this.direction & heldMask)) this.startCharge(heldMask & Button.Left || heldMask);
    if (!this.direction || this.heldTicks < this.delayTicks) return;

    const chargedMs = ((this.heldTicks - this.delayTicks) * 1000) / TICKS_PER_SECOND;
    const dueCount =
      this.intervalMs === 0 ? COLUMN_COUNT : 1 + Math.floor(chargedMs / this.intervalMs) - this.repeatCount;
    this.repeatCount += dueCount;
    for (let remainingCount = Math.min(dueCount, COLUMN_COUNT); remainingCount > 0; remainingCount--)
      addMove(input, this.direction);
  }

  private startCharge(direction: number): void {
    this.direction = direction;
    this.heldTicks = this.repeatCount = 0;
  }
}
