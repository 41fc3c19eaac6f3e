import { BUILT_IN_LEVELS } from '../built-in-levels';
import { defineWorld } from './define-world';

// prettier-ignore
export const HARBOR_LEVELS = defineWorld('harbor', {
  'castle': BUILT_IN_LEVELS[3],
  'sunflower': BUILT_IN_LEVELS[4],
});
