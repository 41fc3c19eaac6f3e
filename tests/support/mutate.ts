import { getRandomIndex, getRandomItem } from '../../src/core/math/random';

const INVALID_VALUES = [null, undefined, '', 'x', -1, 0, 0.5, 1, 7, 255, 1e9, -1e9, 1e308, NaN, true, [], {}];

/**
 * Returns a copy of `data` in which one value, at any depth, is truncated or replaced from `INVALID_VALUES`.
 */
export function mutateRandomly(data, random) {
  const keys = data && typeof data === 'object' ? Object.keys(data) : [];
  if (keys.length && getRandomIndex(random, 12)) {
    const key = getRandomItem(random, keys);
    return Object.assign(Array.isArray(data) ? [...data] : { ...data }, {
      [key]: mutateRandomly(data[key], random),
    });
  }
  if (data?.length && getRandomIndex(random, 2)) return data.slice(0, getRandomIndex(random, data.length));
  return getRandomItem(random, INVALID_VALUES);
}
