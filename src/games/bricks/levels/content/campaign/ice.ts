import { BUILT_IN_LEVELS } from '../built-in-levels';
import { defineWorld } from './define-world';

// prettier-ignore
export const ICE_LEVELS = defineWorld('ice', {
  'night-visitor': BUILT_IN_LEVELS[6],
});
