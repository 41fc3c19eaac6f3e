import * as v from 'valibot';
import { createIntegerSchema } from '../schema';

export const randomSchema = v.object({ state: createIntegerSchema(-0x80000000, 0x7fffffff) });

/** A pseudorandom generator whose state is one 32-bit integer, so that it is saved with the game state. */
export type Random = v.InferOutput<typeof randomSchema>;

const GOLDEN_RATIO_INCREMENT = 0x9e3779b9 | 0;

/** Returns a 32-bit hash of `bits`. Adjacent inputs produce uncorrelated outputs. */
export function hashInt32(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function createRandom(seed: number): Random {
  return { state: hashInt32(seed) };
}

/** Returns a number in [0, 1). */
export function getRandomFloat(random: Random): number {
  random.state = (random.state + GOLDEN_RATIO_INCREMENT) | 0;
  return (hashInt32(random.state) >>> 0) / 0x100000000;
}

export function getRandomInRange(random: Random, min: number, max: number): number {
  return min + getRandomFloat(random) * (max - min);
}

/** Returns an integer from 0 to `count - 1`. */
export function getRandomIndex(random: Random, count: number): number {
  return Math.floor(getRandomFloat(random) * count);
}

export function getRandomBoolean(random: Random, probability: number): boolean {
  return getRandomFloat(random) < probability;
}

export function getRandomItem<Item>(random: Random, items: ArrayLike<Item>): Item {
  return items[getRandomIndex(random, items.length)];
}
