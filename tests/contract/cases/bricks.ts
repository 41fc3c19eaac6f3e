import type { State } from '../../../src/games/bricks/rules/rules';
import { BOSS_IDS } from '../../../src/games/bricks/levels/boss-ids';
import { BRICK_TYPES } from '../../../src/games/bricks/levels/brick-types';
import { migrateLevelFromVersion1 } from '../../../src/games/bricks/levels/level';
import { listPoolPositions } from '../golden-run';
import { secondsToTicks } from '../../../src/core/simulation/rules';
import { BUILT_IN_LEVELS } from '../../../src/games/bricks/levels/content/built-in-levels';

export const content = BUILT_IN_LEVELS;

/** Recordings hold levels of schema version 1. */
export const migrateContent = (levels) => levels.map(migrateLevelFromVersion1);

/** The kiln is in the run of `normal`. */
export const extraRunIds = ['mechanisms', ...BOSS_IDS.filter((id) => id !== 'kiln')];

export const goal = {
  text: 'clears all built-in levels in one run',
  mode: 'normal',
  maxTicks: secondsToTicks(30 * 60),
  isReached: (status) => status.phase === 'won' && status.stats.level === BUILT_IN_LEVELS.length,
};

export function listPositions({ paddle, boss, board, balls, capsules, shots, drifters, bolts }: State) {
  const symbols = board.bricks.map((kind) => BRICK_TYPES[kind]?.symbol ?? '.').join('');
  return [
    paddle.x,
    paddle.width,
    boss.x,
    boss.y,
    symbols,
    ...listPoolPositions(balls, capsules, shots, drifters, bolts),
  ];
}
