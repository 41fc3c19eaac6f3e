import { BUILT_IN_LEVELS } from '../built-in-levels';
import { defineWorld } from './define-world';

// prettier-ignore
export const GARDEN_LEVELS = defineWorld('garden', {
  'mending-heart': BUILT_IN_LEVELS[5],
});
