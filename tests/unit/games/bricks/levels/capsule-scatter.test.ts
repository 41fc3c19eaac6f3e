import fc from 'fast-check';
import { expect, it } from 'vitest';
import { scatterCapsules } from '../../../../../src/games/bricks/levels/capsule-scatter';
import { CAPSULE_TYPES_BY_SYMBOL } from '../../../../../src/games/bricks/levels/capsule-types';
import { parseLevelMap } from '../../../../../src/games/bricks/levels/content/level-map';
import { isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { computeReachability } from '../../../../../src/games/bricks/levels/reachability';
import { smallLevelArbitrary, PROPERTY_OPTIONS } from '../../../../support/level-samples';

const HUNDRED_BRICKS = parseLevelMap('', {}, 'dddddddddd .......... '.repeat(10));
const listCapsules = (level) =>
  [...level.capsules].flatMap((symbol) => CAPSULE_TYPES_BY_SYMBOL.get(symbol) ?? []);

it('changes only the capsules of reachable bricks that had none', () =>
  fc.assert(
    fc.property(
      smallLevelArbitrary,
      fc.integer(),
      fc.record({ amount: fc.constantFrom('few', 'normal', 'many'), mix: fc.constantFrom('kind', 'mixed') }),
      (sample, seed, options) => {
        const level = { ...sample, capsules: sample.capsules.replace(/[a-z]/g, '.') };
        const scattered = scatterCapsules(level, seed, options);
        const reachability = computeReachability(level);
        const changedCells = [...reachability.keys()].filter(
          (cell) => scattered.capsules[cell] !== level.capsules[cell],
        );
        expect(isValidLevel(scattered)).toBe(true);
        expect({ ...scattered, capsules: level.capsules }).toEqual(level);
        expect(
          changedCells.every((cell) => level.capsules[cell] === '.' && reachability[cell] === 'reachable'),
        ).toBe(true);
      },
    ),
    { ...PROPERTY_OPTIONS, numRuns: 30 },
  ));

it.each([
  ['few', 'kind', 8, 0],
  ['normal', 'kind', 16, 0],
  ['normal', 'mixed', 16, 4],
  ['many', 'mixed', 30, 8],
])('%s and %s gives 100 bricks %i capsules, %i of them harmful', (amount, mix, count, harmfulCount) => {
  const capsules = listCapsules(scatterCapsules(HUNDRED_BRICKS, 1, { amount, mix }));
  expect(capsules).toHaveLength(count);
  expect(capsules.filter(({ isHarmful }) => isHarmful)).toHaveLength(harmfulCount);
});

it('depends only on the seed', () => {
  expect(scatterCapsules(HUNDRED_BRICKS, 1)).toEqual(scatterCapsules(HUNDRED_BRICKS, 1));
  expect(scatterCapsules(HUNDRED_BRICKS, 2)).not.toEqual(scatterCapsules(HUNDRED_BRICKS, 1));
});

it('removes the existing capsules with replacesExisting', () => {
  const options = { amount: 'few', mix: 'kind', replacesExisting: true };
  expect(scatterCapsules({ ...HUNDRED_BRICKS, capsules: 'X'.repeat(100) }, 1, options)).toEqual(
    scatterCapsules(HUNDRED_BRICKS, 1, options),
  );
});

it('gives a single brick one helpful capsule', () => {
  expect(scatterCapsules(parseLevelMap('', {}, 'd. ..'), 1, { amount: 'many', mix: 'mixed' }).capsules).toBe(
    'M.',
  );
});
