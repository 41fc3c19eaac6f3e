import { expect, it } from 'vitest';
import { findFailures } from '../../../../scripts/campaign/find-failures';
import { assertValidLevel } from '../../../../scripts/campaign/validate-level';
import { parseLevelMap } from '../../../../src/games/bricks/levels/content/level-map';

const createResult = (id, difficulty, changes = {}) => ({
  id,
  tryCount: 1,
  medianSeconds: 60,
  assistRate: 0.5,
  difficulty,
  difficultyError: 0.1,
  ...changes,
});

it('accepts a drop in difficulty that is within the noise', () => {
  const results = [1.8, 1.7, 2.2, 2.4].map((difficulty) => createResult('a', difficulty));
  expect(findFailures('ice', results, [createResult('z', 1.9)])).toEqual([]);
});

it('names each level and each trend that misses a target', () => {
  const results = [
    createResult('a', 2.5, { tryCount: null }),
    createResult('b', 2.5, { medianSeconds: 151 }),
    createResult('c', 2.5, { assistRate: 0.55 }),
    createResult('d', 2),
  ];
  expect(findFailures('ice', results, [createResult('z', 3)])).toEqual(
    [/a: .*tries/, /b: .*151 s/, /c: .*0.55/, /d: .*"a"/, /halves/, /boss/, /previous world/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

it('rejects a world whose mean difficulty rises by less than the minimum step', () => {
  const results = [2, 2.2].map((difficulty) => createResult('a', difficulty));
  expect(findFailures('ice', results, [createResult('z', 2.05)])).toEqual([
    expect.stringMatching(/2.05 to 2.10 from the previous world/),
  ]);
});

it.each([
  ['a row of the wrong length', 'ddd ... dd ...', /"a" violates the level schema/],
  ['an unknown brick symbol', 'dd% ...', /"a" violates the level schema/],
  ['no breakable brick', 'EEE ...', /"a" fails validation: nothing-to-break/],
  ['an unreachable brick', 'EEEd .... EdE. .... EEE. ....', /"a" fails validation: unreachable/],
])('rejects a level with %s', (_, map, expectedMessage) => {
  expect(() => assertValidLevel({ id: 'a', level: parseLevelMap('A', {}, map) })).toThrow(expectedMessage);
});
