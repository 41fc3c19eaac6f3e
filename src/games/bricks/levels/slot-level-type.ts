import type { SlotLevelType } from '../../../levels/base-level-type';
import { baseBrickLevelType } from './base-level-type';
import { BUILT_IN_LEVELS } from './content/built-in-levels';
import type { BrickLevel } from './level';

export const slotBrickLevelType: SlotLevelType<BrickLevel> = {
  ...baseBrickLevelType,
  builtInLevels: BUILT_IN_LEVELS,
};
