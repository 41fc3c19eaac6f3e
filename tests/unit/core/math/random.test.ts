import { expect, it } from 'vitest';
import { createRandom, getRandomIndex } from '../../../../src/core/math/random';

it('distributes indices uniformly', () => {
  const bucketCount = 10;
  const sampleCount = 100_000;
  const expectedCount = sampleCount / bucketCount;
  // About four standard deviations.
  const tolerance = 400;
  const random = createRandom(1);
  const counts = new Array(bucketCount).fill(0);
  for (let sample = 0; sample < sampleCount; sample++) counts[getRandomIndex(random, bucketCount)]++;
  for (const count of counts) expect(Math.abs(count - expectedCount)).toBeLessThan(tolerance);
});
