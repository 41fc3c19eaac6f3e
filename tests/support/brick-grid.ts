// Builds and inspects brick levels as rows of symbols.
import { createEmptyLevel } from '../../src/games/bricks/levels/grid-layout';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { transformGrid } from '../../src/levels/editing/grid-edits';

export const getRows = (level, layer = 'bricks') =>
  level[layer].match(new RegExp(`.{${level.columns}}`, 'g'));

export function createLevel(...rows) {
  return { ...createEmptyLevel({ columns: rows[0].length, rows: rows.length }), bricks: rows.join('') };
}

/** Applies a function from one TileGrid to another to `level`. */
export const editGrid = (level, edit) => brickLevelType.setGrid(level, edit(brickLevelType.getGrid(level)));

export const flipLevel = (level, axis) =>
  editGrid(level, (grid) => transformGrid(grid, brickLevelType.layers, axis));
