// Distributes capsules over a level's bricks, for the editor, the generator and the playtest's remedies.
import { createRandom, getRandomIndex, type Random } from '../../../core/math/random';
import { EMPTY_CELL } from '../../../levels/level';
import { CAPSULE_TYPES, CapsuleKind, type CapsuleId } from './capsule-types';
import type { BrickLevel } from './level';
import { computeReachability } from './reachability';

/** Capsules per reachable brick, and the bounds on their count. The built-in levels have about 0.18. */
const SCATTER_AMOUNTS = {
  few: { density: 0.08, minCount: 1, maxCount: 20 },
  normal: { density: 0.16, minCount: 2, maxCount: 45 },
  many: { density: 0.3, minCount: 3, maxCount: 90 },
};
const MIXED_HARMFUL_FRACTION = 0.25;

/** Used cyclically, so a repeated id is more frequent and a level with few capsules gets the first ids. */
// prettier-ignore
export const HELPFUL_CAPSULES: readonly CapsuleId[] = [
  'multiBall', 'wide', 'laser', 'points1000', 'blast', 'extraBall', 'floor', 'seeker', 'points500', 'multiBall',
  'energy', 'slow', 'points2000', 'catch', 'wide', 'laser', 'goldRush', 'life', 'magnet', 'points5000',
];
const HARMFUL_CAPSULES: readonly CapsuleId[] = ['narrow', 'fast', 'wild', 'weak', 'freeze', 'darkness'];

export interface ScatterOptions {
  readonly amount: keyof typeof SCATTER_AMOUNTS;
  /** `kind` has helpful capsules only. */
  readonly mix: 'kind' | 'mixed';
  /** Removes the level's capsules first. By default they are kept. */
  readonly replacesExisting?: boolean;
}

export const DEFAULT_SCATTER_OPTIONS: ScatterOptions = { amount: 'normal', mix: 'kind' };

export function hasCapsules(level: BrickLevel): boolean {
  return level.capsules.split('').some((symbol) => symbol !== EMPTY_CELL);
}

/** Returns the first `count` items of the infinite repetition of `items`. */
export function repeatToLength<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, index) => items[index % items.length]);
}

/** Returns the cells that have a reachable brick and no capsule, in row-major order. */
export function listVacantCells(level: BrickLevel): number[] {
  return computeReachability(level).flatMap((reachability, cell) =>
    reachability === 'reachable' && level.capsules[cell] === EMPTY_CELL ? cell : [],
  );
}

/**
 * Puts `capsuleIds` in random order into `cells`, one into each equal stratum of that list, which prevents clusters.
 * Ids beyond `cells.length` are ignored.
 */
export function placeCapsules(
  level: BrickLevel,
  cells: readonly number[],
  capsuleIds: readonly CapsuleId[],
  random: Random,
): BrickLevel {
  const capsules = level.capsules.split('');
  const remainingIds = capsuleIds.slice(0, cells.length);
  const stratumCount = remainingIds.length;
  for (let stratum = 0; stratum < stratumCount; stratum++) {
    const start = Math.floor((stratum * cells.length) / stratumCount);
    const end = Math.floor(((stratum + 1) * cells.length) / stratumCount);
    const [id] = remainingIds.splice(getRandomIndex(random, remainingIds.length), 1);
    capsules[cells[start + getRandomIndex(random, end - start)]] = CAPSULE_TYPES[CapsuleKind[id]].symbol;
  }
  return { ...level, capsules: capsules.join('') };
}

/** Adds capsules to reachable bricks that have none. The result depends only on the arguments. */
export function scatterCapsules(
  level: BrickLevel,
  seed: number,
  { amount, mix, replacesExisting } = DEFAULT_SCATTER_OPTIONS,
): BrickLevel {
  const base = replacesExisting ? { ...level, capsules: EMPTY_CELL.repeat(level.capsules.length) } : level;
  const cells = listVacantCells(base);
  const { density, minCount, maxCount } = SCATTER_AMOUNTS[amount];
  const count = Math.min(cells.length, maxCount, Math.max(minCount, Math.round(cells.length * density)));
  const harmfulCount = mix === 'mixed' ? Math.round(count * MIXED_HARMFUL_FRACTION) : 0;
  const capsuleIds = [
    ...repeatToLength(HELPFUL_CAPSULES, count - harmfulCount),
    ...repeatToLength(HARMFUL_CAPSULES, harmfulCount),
  ];
  return placeCapsules(base, cells, capsuleIds, createRandom(seed));
}
