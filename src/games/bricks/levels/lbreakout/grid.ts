import type { Grid } from '../level';

/** Spans the field without gaps. The bricks are taller than LBreakout's, to fill a portrait screen. */
export const LBREAKOUT_GRID: Grid = {
  rows: 18,
  columns: 14,
  offsetX: 0,
  offsetY: 0,
  gapX: 0,
  gapY: 0,
  brickWidth: 40,
  brickHeight: 27,
};
