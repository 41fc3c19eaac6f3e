import type { Scores } from '../../../storage/scores';

export interface LevelProgress {
  isUnlocked: boolean;
  isCleared: boolean;
  bestTicks?: number;
}

/** Looks progress up by id if `levelIds` is given, and otherwise by index among the game's own levels. */
export function getLevelProgress(
  { progress, bestTicksByLevelId }: Scores,
  levelIndex: number,
  levelIds?: readonly string[],
): LevelProgress {
  if (!levelIds)
    return {
      isUnlocked: levelIndex <= progress.maxLevelIndex,
      isCleared: levelIndex < progress.maxLevelIndex,
      bestTicks: progress.bestTicks[levelIndex],
    };
  const bestTicks: number | undefined = bestTicksByLevelId[levelIds[levelIndex]];
  return { isUnlocked: levelIndex === 0 || bestTicks !== undefined, isCleared: bestTicks > 0, bestTicks };
}
