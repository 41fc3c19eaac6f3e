import type { BrickLevel } from '../../level';
import { BUILT_IN_LEVELS } from '../built-in-levels';

/** The only campaign level that loads with the home screen, which shows it to a new player. */
export const FIRST_LEVEL: BrickLevel = BUILT_IN_LEVELS[0];
