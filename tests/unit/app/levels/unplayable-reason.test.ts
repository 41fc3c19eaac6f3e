import { expect, it } from 'vitest';
import { getUnplayableReason } from '../../../../src/app/levels/unplayable-reason';
import { levelPlugin } from '../../../../src/games/bricks/level-plugin';
import { createLevel } from '../../games/bricks/fixture';

const EMPTY_LEVEL = createLevel('#.E');
const SEALED_LEVEL = createLevel('.E. EdE .E.');

it('distinguishes no levels, no breakable bricks and no reachable bricks', () => {
  expect(getUnplayableReason(levelPlugin, [])).toMatch('no levels');
  expect(getUnplayableReason(levelPlugin, [EMPTY_LEVEL])).toMatch('Nothing to break');
  expect(getUnplayableReason(levelPlugin, [EMPTY_LEVEL, SEALED_LEVEL])).toMatch('can reach no brick');
});

it('returns undefined if a level has a boss, or a brick that the ordinary or the energy ball reaches', () => {
  for (const level of [createLevel('d'), createLevel('.E. EdE .#.'), { ...SEALED_LEVEL, boss: 'kiln' }])
    expect(getUnplayableReason(levelPlugin, [EMPTY_LEVEL, SEALED_LEVEL, level])).toBeUndefined();
});
