// Converts between a brick level and the editor's type-independent grid.
import type { TileGrid } from '../../../levels/editing/tile-grid';
import type { BrickLevel } from './level';

export function getGrid({ columns, rows, bricks, capsules }: BrickLevel): TileGrid {
  return { columns, rows, layers: { bricks, capsules } };
}

export function setGrid(
  level: BrickLevel,
  { columns, rows, layers: { bricks, capsules } }: TileGrid,
): BrickLevel {
  return { ...level, columns, rows, bricks, capsules };
}
