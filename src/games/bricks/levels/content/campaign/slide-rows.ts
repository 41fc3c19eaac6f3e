import type { SlidingRow } from '../../level';

/**
 * Returns the motion of `firstRow` to `lastRow`, inclusive. Each row adds `rangeStep` to the range, and its speed
 * grows in proportion, so that all rows have the same period and stay in phase.
 */
export function slideRows(
  firstRow: number,
  lastRow: number,
  range: number,
  speed: number,
  rangeStep = 0,
): SlidingRow[] {
  return Array.from({ length: lastRow - firstRow + 1 }, (_, index) => {
    const rowRange = range + index * rangeStep;
    return { row: firstRow + index, range: rowRange, speed: (speed * rowRange) / range };
  });
}
