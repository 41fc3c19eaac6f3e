// Computations on a set's difficulty scores, in level order. A level without a report has an undefined score.
export type Scores = readonly (number | undefined)[];

/** The consecutive levels that one bar of the chart represents. */
export interface CurveBucket {
  startIndex: number;
  /** Exclusive. */
  endIndex: number;
  /** The mean of the defined scores. */
  score?: number;
}

/** Returns the indexes of `scores` in ascending order of score. The sort is stable, with undefined scores last. */
export function sortIndexesByScore(scores: Scores): number[] {
  const getSortKey = (index: number): number => scores[index] ?? Number.MAX_VALUE;
  return [...scores.keys()].sort((a, b) => getSortKey(a) - getSortKey(b));
}

/** Divides `scores` into at most `maxBucketCount` buckets of equal size. The last may be smaller. */
export function computeBuckets(scores: Scores, maxBucketCount: number): CurveBucket[] {
  const bucketSize = Math.max(1, Math.ceil(scores.length / maxBucketCount));
  return Array.from({ length: Math.ceil(scores.length / bucketSize) }, (_, bucketIndex) => {
    const startIndex = bucketIndex * bucketSize;
    const endIndex = Math.min(scores.length, startIndex + bucketSize);
    const definedScores = scores
      .slice(startIndex, endIndex)
      .filter((score): score is number => score !== undefined);
    const sum = definedScores.reduce((total, score) => total + score, 0);
    return { startIndex, endIndex, score: definedScores.length ? sum / definedScores.length : undefined };
  });
}
