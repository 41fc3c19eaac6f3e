import { expect, it } from 'vitest';
import { createStamps } from '../../../../../src/games/bricks/editor/stamps';
import { BLANK_LEVEL, isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { computeReachability } from '../../../../../src/games/bricks/levels/reachability';
import { pasteContent } from '../../../../../src/levels/editing/selection-edits';

it('ships twelve stamps, each of which makes a valid, fully reachable level of a blank one', () => {
  const stamps = createStamps();
  expect(new Set(stamps.map(({ name }) => name)).size).toBe(12);
  for (const { name, grid } of stamps) {
    const { level } = pasteContent(brickLevelType, BLANK_LEVEL, grid);
    expect(grid.layers.bricks, name).toHaveLength(grid.columns * grid.rows);
    expect(isValidLevel(level), name).toBe(true);
    expect(level.bricks.replaceAll('.', ''), name).toBe(grid.layers.bricks.replaceAll('.', ''));
    expect(computeReachability(level), name).not.toContain('unreachable');
  }
});
