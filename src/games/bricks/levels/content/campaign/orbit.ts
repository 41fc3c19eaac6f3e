import { BUILT_IN_LEVELS } from '../built-in-levels';
import { defineWorld } from './define-world';

// prettier-ignore
export const ORBIT_LEVELS = defineWorld('orbit', {
  'flying-saucer': BUILT_IN_LEVELS[8],
});
