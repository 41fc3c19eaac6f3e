import fc from 'fast-check';
import { expect, it } from 'vitest';
import { computeBuckets, sortIndexesByScore } from '../../../../../src/app/levels/playtest/difficulty-curve';

const PROPERTY_OPTIONS = { seed: 5, numRuns: 50 };
const scoresArbitrary = fc.array(fc.option(fc.constantFrom(1, 1.2, 1.9, 4, 7), { nil: undefined }), {
  maxLength: 100,
  size: 'max',
});

it('sorts by the fractional score, stably, with untested levels last', () => {
  expect(sortIndexesByScore([undefined, 1.9, 1.2, undefined, 1.9, 1])).toEqual([5, 2, 1, 4, 0, 3]);
});

it('returns a permutation that a second sort leaves unchanged', () =>
  fc.assert(
    fc.property(scoresArbitrary, (scores) => {
      const indexes = sortIndexesByScore(scores);
      expect([...indexes].sort((a, b) => a - b)).toEqual([...scores.keys()]);
      expect(sortIndexesByScore(indexes.map((index) => scores[index]))).toEqual([...scores.keys()]);
    }),
    PROPERTY_OPTIONS,
  ));

it('averages the defined scores of each bucket', () => {
  expect(computeBuckets([1, 2, undefined, 4, undefined], 3).map(({ score }) => score)).toEqual([
    1.5,
    4,
    undefined,
  ]);
});

it('covers every level with at most maxBucketCount contiguous buckets', () =>
  fc.assert(
    fc.property(scoresArbitrary, (scores) => {
      const buckets = computeBuckets(scores, 30);
      expect(buckets.length).toBeLessThanOrEqual(30);
      expect([...buckets.map(({ startIndex }) => startIndex), scores.length]).toEqual([
        0,
        ...buckets.map(({ endIndex }) => endIndex),
      ]);
    }),
    PROPERTY_OPTIONS,
  ));
