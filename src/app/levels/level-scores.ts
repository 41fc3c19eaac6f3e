// The scores of single levels played from the editor, the library or a link. They are shared as the score to beat.
import type { LevelPlugin } from '../../games/types';
import type { Level } from '../../levels/level';
import { hashLevel } from '../../levels/level-hash';
import { previewLevels } from '../play/level-preview';

/** The best score on each level since the page loaded, by `getScoreKey`. */
const bestScores = new Map<string, number>();

/** A change of title or author keeps the score. */
function getScoreKey(level: Level): string {
  return hashLevel({ ...level, title: '', author: '' });
}

/** Returns 0 if `level` has not been played. */
export function getBestScore(level: Level): number {
  return bestScores.get(getScoreKey(level)) ?? 0;
}

/** Plays `level` alone, and records its score. `exitLabel` is as for `previewLevels`. */
export async function playLevel({ levelType }: LevelPlugin, level: Level, exitLabel: string): Promise<void> {
  const { stats } = await previewLevels(levelType.id, [level], exitLabel);
  bestScores.set(getScoreKey(level), Math.max(stats.score, getBestScore(level)));
}
