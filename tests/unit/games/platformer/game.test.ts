import { describe, expect, it } from 'vitest';
import { EMPTY_PROGRESS } from '../../../../src/core/simulation/progress';
import { game } from '../../../../src/games/platformer/game';
import { getMessages } from '../../../../src/games/platformer/messages';
import { createState } from './fixture';

describe('progress', () => {
  const getProgressAfter = (changes, previousProgress) =>
    game.updateProgress({ ...createState(), ...changes }, previousProgress);

  it('unlocks the next level at the goal, and keeps the shorter time', () => {
    expect(getProgressAfter({}, EMPTY_PROGRESS).maxLevelIndex).toBe(0);
    expect(getProgressAfter({ clearTimesTicks: [9000, 0, 0] }, EMPTY_PROGRESS)).toEqual({
      maxLevelIndex: 1,
      bestTicks: [9000, 0, 0],
      ghosts: [],
    });
    const previousProgress = { maxLevelIndex: 2, bestTicks: [8000, 9500, 7000] };
    expect(getProgressAfter({ levelIndex: 1, clearTimesTicks: [9000, 9000, 0] }, previousProgress)).toEqual({
      maxLevelIndex: 2,
      bestTicks: [8000, 9000, 7000],
    });
  });

  it('keeps the times of levels that were appended after the run was saved', () => {
    const previousProgress = { maxLevelIndex: 4, bestTicks: [8000, 9500, 7000, 6000] };
    expect(getProgressAfter({}, previousProgress)).toEqual(previousProgress);
  });

  it('records no times with assist', () => {
    const progress = getProgressAfter(
      { isAssistEnabled: true, levelIndex: 2, clearTimesTicks: [1, 1, 1] },
      EMPTY_PROGRESS,
    );
    expect(progress).toEqual({ maxLevelIndex: 3, bestTicks: [0, 0, 0], ghosts: [] });
  });
});

it('titles the built-in levels in level select, and leaves other titles unchanged', () => {
  const { levelSelectTitle, levelTitle } = getMessages();
  expect([0, 1, 2].map(levelSelectTitle)).toEqual(['Moss Yard', 'Barge Canal', 'The Great Kiln']);
  expect(levelTitle('constructor')).toBe('constructor');
});
