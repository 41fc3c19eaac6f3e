import { BUILT_IN_LEVELS } from '../built-in-levels';
import { defineWorld } from './define-world';
import { FIRST_LEVEL } from './first-level';

// prettier-ignore
export const BRICKYARD_LEVELS = defineWorld('brickyard', {
  'rainbow': FIRST_LEVEL,
  'toadstool': BUILT_IN_LEVELS[1],
  'short-fuse': BUILT_IN_LEVELS[2],
  'the-kiln': BUILT_IN_LEVELS[9],
});
