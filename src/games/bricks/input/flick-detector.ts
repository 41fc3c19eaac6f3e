import type { PointerState } from '../../../platform/input/controls';

/** A flick moves down by `minDistancePx` within `maxDurationMs`, and by less than that horizontally. */
export const FLICK_TUNING = { minDistancePx: 24, maxDurationMs: 250 };

/** A touch dragged off a virtual control can flick only after moving this far horizontally. */
const CONTROL_CLEARANCE_PX = 44;

/** Detects a downward flick of a pointer that may also be steering. */
export class FlickDetector {
  /** The start of the current downward movement. */
  private readonly origin = { x: 0, y: 0, timeMs: 0 };
  private hasFlicked = false;
  private previousY = 0;
  private isSuppressed?: boolean;

  startGesture(pointer: Readonly<PointerState>): void {
    this.isSuppressed = pointer.isFromControl;
    this.reset(pointer);
  }

  private reset({ x, y, timeMs }: Readonly<PointerState>): void {
    this.origin.x = x;
    this.origin.y = this.previousY = y;
    this.origin.timeMs = timeMs;
    this.hasFlicked = false;
  }

  /** Returns true if this move of `pointer` completes a flick. One stroke is one flick, however long. */
  detectFlick(pointer: Readonly<PointerState>): boolean {
    const { origin } = this;
    const dy = pointer.y - origin.y;
    const isFlick =
      !this.isSuppressed &&
      pointer.y > this.previousY &&
      dy > Math.abs(pointer.x - origin.x) &&
      pointer.timeMs - origin.timeMs <= FLICK_TUNING.maxDurationMs;
    this.previousY = pointer.y;
    this.isSuppressed &&= Math.abs(pointer.x - pointer.startX) < CONTROL_CLEARANCE_PX * pointer.unitsPerPixel;
    if (!isFlick) this.reset(pointer);
    if (!isFlick || this.hasFlicked) return false;
    return (this.hasFlicked = dy >= FLICK_TUNING.minDistancePx * pointer.unitsPerPixel);
  }
}
