/** The grid with the maximum rows and columns, laid out to fit the field. */
export const LARGEST_GRID = {
  rows: 40,
  columns: 28,
  offsetX: 0,
  offsetY: 0,
  gapX: 0,
  gapY: 0,
  brickWidth: 20,
  brickHeight: 14,
};
