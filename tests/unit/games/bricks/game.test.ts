import { expect, it } from 'vitest';
import { game } from '../../../../src/games/bricks/game';
import { BUILT_IN_LEVELS } from '../../../../src/games/bricks/levels/content/built-in-levels';

it('reports the current level as reached', () => {
  const state = game.rules.create(1, { levels: BUILT_IN_LEVELS, difficulty: 'normal', startLevelIndex: 4 });
  expect(game.getLevelResults(state)).toEqual([{ levelIndex: 4, clearTicks: 0 }]);
});
