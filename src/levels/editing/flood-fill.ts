import type { GridSize } from './tile-grid';

/** Returns the indexes of `seeds` and of every cell that is 4-connected to one by steps that `isConnected` accepts. */
export function computeFloodRegion(
  { columns, rows }: GridSize,
  seeds: number[],
  isConnected: (from: number, to: number) => boolean,
): Set<number> {
  const region = new Set(seeds);
  // Iterating a Set also visits the elements that are added during the loop.
  for (const cell of region) {
    const column = cell % columns;
    const left = column > 0 ? cell - 1 : cell;
    const right = column < columns - 1 ? cell + 1 : cell;
    for (const next of [left, right, cell - columns, cell + columns]) {
      if (next >= 0 && next < columns * rows && isConnected(cell, next)) region.add(next);
    }
  }
  return region;
}
