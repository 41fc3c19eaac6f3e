import type { BrickLevel } from '../../level';
import type { ThemeId } from '../../theme-ids';
import { BRICKYARD_LEVELS } from './brickyard';
import { CLOCKWORK_LEVELS } from './clockwork';
import { GARDEN_LEVELS } from './garden';
import { HARBOR_LEVELS } from './harbor';
import { ICE_LEVELS } from './ice';
import { ORBIT_LEVELS } from './orbit';

/** The levels of every world by id, in the order of play. A first game must not import this module. */
export const LEVELS_BY_WORLD_ID: Record<ThemeId, Record<string, BrickLevel>> = {
  brickyard: BRICKYARD_LEVELS,
  harbor: HARBOR_LEVELS,
  garden: GARDEN_LEVELS,
  ice: ICE_LEVELS,
  clockwork: CLOCKWORK_LEVELS,
  orbit: ORBIT_LEVELS,
};
