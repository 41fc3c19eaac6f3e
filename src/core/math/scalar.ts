export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** Returns `value` moved towards `target` by at most `maxDelta`. */
export function moveTowards(value: number, target: number, maxDelta: number): number {
  return clamp(target, value - maxDelta, value + maxDelta);
}

/** Returns `value` modulo `size`, in [0, `size`), for a negative `value` too. */
export function wrapToRange(value: number, size: number): number {
  return value - Math.floor(value / size) * size;
}

export function getMagnitude(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
