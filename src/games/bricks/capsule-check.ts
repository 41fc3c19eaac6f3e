import { msg, str } from '@lit/localize';
import type { SetCheck } from '../level-plugin';
import { hasCapsules, listVacantCells, scatterCapsules } from './levels/capsule-scatter';
import type { BrickLevel } from './levels/level';

/** Fixed, because `fixLevel` must be pure. */
const SCATTER_SEED = 1;

/** Reports the levels that have reachable bricks and no capsules. */
export const capsuleCheck: SetCheck<BrickLevel> = {
  isAffected: (level) => !hasCapsules(level) && listVacantCells(level).length > 0,
  fixLevel: (level) => scatterCapsules(level, SCATTER_SEED),
  getMessages: (affectedCount) => ({
    finding: msg(str`Levels without capsules: ${affectedCount}`),
    action: msg('Add capsules'),
  }),
};
