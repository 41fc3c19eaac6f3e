import type { Size } from './render-surface';

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the top left corner. */
export type Rect = Point & Size;
