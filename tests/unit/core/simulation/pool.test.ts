import * as v from 'valibot';
import { expect, it } from 'vitest';
import { acquireItem, createPool, createPoolSchema, releaseItem } from '../../../../src/core/simulation/pool';

const MAX_COUNT = 2;

it('reuses released items, and acquires at most maxCount', () => {
  const pool = createPool();
  const [first, second, third] = [1, 2, 3].map((id) => acquireItem(pool, MAX_COUNT, () => ({ id })));
  expect(third).toBeUndefined();
  releaseItem(pool, 0);
  expect(pool.items[0]).toBe(second);
  expect(acquireItem(pool, MAX_COUNT, () => ({ id: 4 }))).toBe(first);
});

it('rejects a pool whose count exceeds its item count', () => {
  const schema = createPoolSchema(v.unknown(), MAX_COUNT);
  const items = ['a', 'b'];
  expect(v.is(schema, { items, count: items.length })).toBe(true);
  expect(v.is(schema, { items, count: items.length + 1 })).toBe(false);
});
