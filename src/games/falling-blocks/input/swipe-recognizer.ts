import type { PointerState } from '../../../platform/input/controls';
import { CELL_SIZE } from '../view/layout';
import { Move } from '../rules/moves';

/** Lengths are in CSS pixels, so that gestures do not depend on the scale of the field. */
const SWIPE_TUNING = {
  /** The minimum drag distance per column or row, which applies when cells are smaller than this. */
  minStepPx: 20,
  /** The fraction of a step that triggers a shift. Above 0.5, for hysteresis at column boundaries. */
  shiftThresholdFraction: 0.7,
  tapSlopPx: 13,
  maxTapMs: 450,
  /** The distance constant of the exponential average that determines the drag direction. */
  directionDecayPx: 12,
  /** The minimum ratio of horizontal to vertical travel for a shift, before and after a soft drop. */
  horizontalRatio: 1,
  horizontalRatioInDrop: 3,
  /** A release is a flick if vertical travel, decayed with time constant `flickDecayMs`, exceeds this. */
  minFlickPx: 20,
  flickDecayMs: 60,
  /** An upward swipe of this length holds the piece, regardless of its speed. */
  holdSwipePx: 56,
  /** After this many rows, the soft drop continues while the pointer is stationary. */
  continuousDropRows: 3,
};

/** Converts one touch, from press to release, into moves. Each movement is either horizontal or vertical. */
export class SwipeRecognizer {
  private x: number;
  private y: number;
  private timeMs: number;
  private readonly stepPx: number;
  private isTapCandidate = true;
  private recentTravelX = 0;
  private recentTravelY = 0;
  private flickX = 0;
  private flickY = 0;
  /** Travel in CSS pixels not yet converted to moves. Negative values are left and up. */
  private pendingX = 0;
  private pendingY = 0;
  private droppedRowCount = 0;

  /** @param sensitivity Columns moved per cell width of pointer travel. */
  constructor(
    pointer: Readonly<PointerState>,
    sensitivity: number,
    private readonly sendMove: (move: number) => void,
  ) {
    this.x = pointer.x;
    this.y = pointer.y;
    this.timeMs = pointer.timeMs;
    this.stepPx = Math.max(CELL_SIZE / pointer.unitsPerPixel, SWIPE_TUNING.minStepPx) / sensitivity;
  }

  get isSoftDropping(): boolean {
    return this.droppedRowCount >= SWIPE_TUNING.continuousDropRows && this.pendingY > -SWIPE_TUNING.tapSlopPx;
  }

  handleMove({ x, y, timeMs, startX, startY, unitsPerPixel }: Readonly<PointerState>): void {
    const dx = (x - this.x) / unitsPerPixel;
    const dy = (y - this.y) / unitsPerPixel;
    const flickDecay = Math.exp((this.timeMs - timeMs) / SWIPE_TUNING.flickDecayMs);
    const directionDecay = Math.exp(-Math.hypot(dx, dy) / SWIPE_TUNING.directionDecayPx);
    this.x = x;
    this.y = y;
    this.timeMs = timeMs;
    this.flickX = this.flickX * flickDecay + dx;
    this.flickY = this.flickY * flickDecay + dy;
    this.recentTravelX = this.recentTravelX * directionDecay + Math.abs(dx);
    this.recentTravelY = this.recentTravelY * directionDecay + Math.abs(dy);
    if (Math.hypot(x - startX, y - startY) > SWIPE_TUNING.tapSlopPx * unitsPerPixel)
      this.isTapCandidate = false;

    const ratio =
      this.droppedRowCount > 0 ? SWIPE_TUNING.horizontalRatioInDrop : SWIPE_TUNING.horizontalRatio;
    if (this.recentTravelX > this.recentTravelY * ratio) this.dragHorizontally(dx);
    else this.dragVertically(dy);
  }

  handleRelease(pointer: Readonly<PointerState>, fieldWidth: number): void {
    this.handleMove(pointer);
    const isFlick = Math.abs(this.flickY) > Math.max(SWIPE_TUNING.minFlickPx, Math.abs(this.flickX));
    if (this.isTapCandidate) {
      if (pointer.timeMs - pointer.startMs > SWIPE_TUNING.maxTapMs) return;
      this.sendMove(pointer.startX < fieldWidth / 2 ? Move.Counterclockwise : Move.Clockwise);
    } else if (isFlick && this.flickY > 0) this.sendMove(Move.HardDrop);
    // An upward movement after a soft drop only stops the drop; it does not hold the piece.
    else if (this.droppedRowCount === 0 && (isFlick || this.pendingY < -SWIPE_TUNING.holdSwipePx))
      this.sendMove(Move.Hold);
  }

  private dragHorizontally(dx: number): void {
    this.pendingX += dx;
    while (
      !this.isTapCandidate &&
      Math.abs(this.pendingX) >= this.stepPx * SWIPE_TUNING.shiftThresholdFraction
    ) {
      this.sendMove(this.pendingX < 0 ? Move.Left : Move.Right);
      this.pendingX -= Math.sign(this.pendingX) * this.stepPx;
      this.pendingY = this.droppedRowCount = 0;
    }
  }

  private dragVertically(dy: number): void {
    this.pendingY += dy;
    // Discard the remaining horizontal travel, so that it cannot cause a shift during the drop.
    if (Math.abs(this.pendingY) > SWIPE_TUNING.tapSlopPx) this.pendingX = 0;
    for (; !this.isTapCandidate && this.pendingY >= this.stepPx; this.pendingY -= this.stepPx) {
      this.sendMove(Move.SoftDrop);
      this.droppedRowCount++;
    }
  }
}
