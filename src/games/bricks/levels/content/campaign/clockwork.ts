import { BUILT_IN_LEVELS } from '../built-in-levels';
import { defineWorld } from './define-world';

// prettier-ignore
export const CLOCKWORK_LEVELS = defineWorld('clockwork', {
  'padlock': BUILT_IN_LEVELS[7],
});
