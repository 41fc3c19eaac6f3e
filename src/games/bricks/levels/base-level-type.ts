import type { BaseLevelType } from '../../../levels/base-level-type';
import { BLANK_LEVEL, isPlayable, levelSchema, migrateLevelFromVersion1, type BrickLevel } from './level';

export const baseBrickLevelType: BaseLevelType<BrickLevel> = {
  id: 'bricks',
  isDefault: true,
  schema: { version: 2, schema: levelSchema, migrations: { 1: migrateLevelFromVersion1 } },
  blankLevel: BLANK_LEVEL,
  isPlayable,
};
