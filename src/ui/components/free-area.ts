export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Layout rounding can make adjacent boxes overlap by a fraction of a pixel. */
const TOLERANCE_PX = 0.5;

export function areRectsOverlapping(a: Rect, b: Rect): boolean {
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > TOLERANCE_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > TOLERANCE_PX
  );
}

/**
 * Returns the topmost rectangle of the given size that is inside `bounds` and overlaps none of `obstacles`,
 * as near to the horizontal center as possible. Returns undefined if there is none.
 */
export function findFreeArea(
  { width, height }: { width: number; height: number },
  bounds: Rect,
  obstacles: readonly Rect[],
): Rect | undefined {
  const centeredLeft = (bounds.left + bounds.right - width) / 2;
  const tops = [bounds.top, ...obstacles.map(({ bottom }) => bottom)]
    .filter((top) => top >= bounds.top && top + height <= bounds.bottom)
    .sort((a, b) => a - b);
  const lefts = [centeredLeft, ...obstacles.flatMap(({ left, right }) => [left - width, right])]
    .filter((left) => left >= bounds.left && left + width <= bounds.right)
    .sort((a, b) => Math.abs(a - centeredLeft) - Math.abs(b - centeredLeft));
  for (const top of new Set(tops)) {
    for (const left of new Set(lefts)) {
      const area = { left, top, right: left + width, bottom: top + height };
      if (!obstacles.some((obstacle) => areRectsOverlapping(area, obstacle))) return area;
    }
  }
  return undefined;
}
