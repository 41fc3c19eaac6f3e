import { expect, it } from 'vitest';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { parseLevel } from '../../../src/levels/base-level-type';
import { createNextLevel, isBlankLevel } from '../../../src/levels/new-level';
import { mazeLevelType } from '../../support/maze-level-type';

it('inherits the grid and the theme, but no content', () => {
  const previous = { ...brickLevelType.builtInLevels[1], theme: 'garden', drifters: true };
  const { rows, columns, brickWidth, offsetY } = previous;
  const level = createNextLevel(brickLevelType, previous);
  expect(level).toMatchObject({ rows, columns, brickWidth, offsetY, theme: 'garden', drifters: false });
  expect([level, previous].map((candidate) => isBlankLevel(brickLevelType, candidate))).toEqual([
    true,
    false,
  ]);
});

it.each([brickLevelType, mazeLevelType])('returns a valid blank level of the type $id', (levelType) => {
  for (const previous of [undefined, ...levelType.builtInLevels]) {
    const level = createNextLevel(levelType, previous);
    expect([parseLevel(levelType, level).ok, isBlankLevel(levelType, level)]).toEqual([true, true]);
  }
});
