import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashText } from '../../../../../src/core/math/hash';
import { isBreakable } from '../../../../../src/games/bricks/levels/brick-types';
import { hasCapsules } from '../../../../../src/games/bricks/levels/capsule-scatter';
import {
  FAMILY_IDS,
  generateLevel,
  generateRatedLevel,
  getFamilyId,
} from '../../../../../src/games/bricks/levels/generator/generator';
import { countBreakable, isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { playtestLevel } from '../../../../../src/games/bricks/rules/playtest';
import { flipLevel } from '../../../../support/brick-grid';

const DIFFICULTIES = [1, 2, 3, 4, 5];
const listSeeds = (count) => [...Array(count).keys()];

it.each(FAMILY_IDS)(
  'generates valid, symmetric, fully reachable levels with capsules in the family %s',
  (familyId) =>
    fc.assert(
      fc.property(
        fc.integer(),
        fc.constantFrom(...DIFFICULTIES),
        fc.constantFrom(generateLevel, generateRatedLevel),
        (seed, difficulty, generate) => {
          const level = generate(seed, difficulty, familyId);
          expect(isValidLevel(level)).toBe(true);
          expect(brickLevelType.validate(level)).toEqual([]);
          expect(flipLevel(level, 'leftRight').bricks).toBe(level.bricks);
          expect(countBreakable(level)).toBeGreaterThanOrEqual(40);
          expect(hasCapsules(level)).toBe(true);
          expect(
            [...level.capsules].every((capsule, cell) => capsule === '.' || isBreakable(level.bricks[cell])),
          ).toBe(true);
        },
      ),
      { seed: 3, numRuns: 40 },
    ),
);

it('uses every family and repeats almost no picture in 100 consecutive seeds', () => {
  expect(new Set(listSeeds(100).map(getFamilyId)).size).toBe(FAMILY_IDS.length);
  expect(new Set(listSeeds(100).map((seed) => generateLevel(seed, 1).bricks)).size).toBeGreaterThanOrEqual(
    98,
  );
});

it('keeps the level of each seed and difficulty', () => {
  const cells = listSeeds(50).map((seed) => {
    const { bricks, capsules, offsetY } = generateLevel(seed, DIFFICULTIES[seed % DIFFICULTIES.length]);
    return bricks + capsules + offsetY;
  });
  expect(hashText(cells.join())).toMatchInlineSnapshot(`"0byiub319mn6me"`);
});

it('has a mean difficulty score that rises with the difficulty', () => {
  const [easiest, middle, hardest] = [1, 3, 5].map((difficulty) =>
    listSeeds(8).reduce(
      (sum, seed) => sum + playtestLevel(generateLevel(seed, difficulty), 1, 3).difficultyScore / 8,
      0,
    ),
  );
  expect(middle).toBeGreaterThan(easiest + 0.3);
  expect(hardest).toBeGreaterThan(middle + 0.3);
});

it('generates levels that rate at least Hard on average for the highest rating', () => {
  const scores = listSeeds(8).map((seed) => playtestLevel(generateRatedLevel(seed, 5), 1, 3).difficultyScore);
  expect(scores.reduce((sum, score) => sum + score) / scores.length).toBeGreaterThan(4);
});

it.each([0, 6, 2.5, NaN])('rejects the difficulty %s', (difficulty) => {
  expect(() => generateLevel(1, difficulty)).toThrow(
    `difficulty must be an integer from 1 to 5, got ${difficulty}`,
  );
});
