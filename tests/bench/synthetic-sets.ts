import { createRandom, getRandomItem } from '../../src/core/math/random';
import { LBREAKOUT_GRID } from '../../src/games/bricks/levels/lbreakout/grid';
import { writeLbreakout } from '../../src/games/bricks/levels/lbreakout/export';
import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';

/** An LBreakout file of random levels, which nothing has been tuned to. */
export function createSyntheticSet(levelCount, seed = levelCount) {
  const random = createRandom(seed);
  const createRandomCells = (symbols) =>
    Array.from({ length: 14 * 18 }, () => getRandomItem(random, symbols)).join('');
  const levels = Array.from({ length: levelCount }, (_, index) => ({
    ...BLANK_LEVEL,
    ...LBREAKOUT_GRID,
    title: `Level ${index + 1}`,
    bricks: createRandomCells('defghijkbcx*!v#............'),
    capsules: createRandomCells(`+bpsm*w12${'.'.repeat(90)}`),
  }));
  return writeLbreakout({ name: '', levels });
}
