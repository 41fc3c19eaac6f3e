// Positions between the previous tick and the latest one. Results are integers, which V8 passes to the
// drawing calls without allocating heap numbers.
import type { Frame } from '../types';

type FrameTime = Readonly<Pick<Frame, 'alpha'>>;

/** Returns the integer nearest to the value at `frame.alpha` between `previous` and `current`. */
export function interpolate(previous: number, current: number, frame: FrameTime): number {
  return Math.round(previous + (current - previous) * frame.alpha) | 0;
}

export function interpolateX(entity: { x: number; previousX: number }, frame: FrameTime): number {
  return interpolate(entity.previousX, entity.x, frame);
}

export function interpolateY(entity: { y: number; previousY: number }, frame: FrameTime): number {
  return interpolate(entity.previousY, entity.y, frame);
}
