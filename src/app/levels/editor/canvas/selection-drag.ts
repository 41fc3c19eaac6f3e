// How a pointer drags a selection or a selection box.
import { clamp } from '../../../../core/math/scalar';
import { getSelectionRect, type GridSelection } from '../../../../levels/editing/selection';
import { isNearRect, type CellPosition } from '../../../../levels/editing/tile-grid';
import type { Point } from '../../../../platform/graphics/rect';
import type { Size } from '../../../../platform/graphics/render-surface';

/** A touch this close to a selection drags it. */
const TOUCH_MARGIN_CELLS = 1;
/** The view scrolls while the pointer is within `marginPx` of an edge, at full speed on the edge. */
const EDGE_SCROLL = { marginPx: 28, maxPxPerMs: 0.5, maxFrameMs: 50 };

/**
 * Returns `selection` if a press at `position` drags it. A finger drags a floating selection from anywhere on the
 * canvas, so that it need not cover it.
 */
export function findDraggedSelection(
  selection: GridSelection | undefined,
  position: CellPosition,
  pointerType: string,
): GridSelection | undefined {
  if (!selection) return undefined;
  const isTouch = pointerType === 'touch';
  const isHit = isNearRect(getSelectionRect(selection), position, isTouch ? TOUCH_MARGIN_CELLS : 0);
  return isHit || (isTouch && selection.isFloating) ? selection : undefined;
}

/** Returns the camera's velocity along one axis, in CSS pixels per millisecond. */
function getScrollVelocity(position: number, length: number): number {
  const { marginPx, maxPxPerMs } = EDGE_SCROLL;
  return clamp((clamp(position, marginPx, length - marginPx) - position) / marginPx, -1, 1) * maxPxPerMs;
}

/** Scrolls the view on each frame while a dragging pointer is near an edge of the canvas. */
export class EdgeScroller {
  private point: Point = { x: 0, y: 0 };
  private velocity: Point = { x: 0, y: 0 };
  private isRunning = false;

  /** `scrollView` moves the camera by `offset`. It returns false to stop: the drag has ended, or the view cannot move. */
  constructor(private readonly scrollView: (point: Point, offset: Point) => boolean) {}

  /** `point` is in CSS pixels, within a canvas of `size`. */
  followPointer(point: Point, size: Size): void {
    this.point = point;
    this.velocity = { x: getScrollVelocity(point.x, size.width), y: getScrollVelocity(point.y, size.height) };
    if (this.isRunning || !(this.velocity.x || this.velocity.y)) return;
    this.isRunning = true;
    requestAnimationFrame((timeMs) => this.requestStep(timeMs));
  }

  private requestStep(previousTimeMs: number): void {
    requestAnimationFrame((timeMs) => {
      const elapsedMs = Math.min(timeMs - previousTimeMs, EDGE_SCROLL.maxFrameMs);
      this.isRunning = this.scrollView(this.point, {
        x: this.velocity.x * elapsedMs,
        y: this.velocity.y * elapsedMs,
      });
      if (this.isRunning) this.requestStep(timeMs);
    });
  }
}
