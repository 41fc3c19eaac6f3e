import type { LevelSet } from '../../../../levels/level-set';
import type { BrickLevel } from '../level';
import { PUZZLE_LEVELS } from './puzzles';
import { SPECTACLE_LEVELS } from './spectacle';

/** The level sets included in the library by default. */
export const BUILT_IN_SETS: readonly LevelSet<BrickLevel>[] = [
  { name: 'Puzzles', levels: PUZZLE_LEVELS },
  { name: 'Spectacle', levels: SPECTACLE_LEVELS },
];
