import * as v from 'valibot';
import { countSchema, createArraySchema, type Schema } from '../schema';

/** The first `count` items are active. The rest are kept for reuse, so that ticks allocate nothing. */
export interface Pool<Item> {
  count: number;
  items: Item[];
}

export function createPool<Item>(): Pool<Item> {
  return { count: 0, items: [] };
}

/** Returns an item whose fields the caller must all set, or undefined if `maxCount` items are active. */
export function acquireItem<Item>(
  pool: Pool<Item>,
  maxCount: number,
  createItem: () => Item,
): Item | undefined {
  if (pool.count >= maxCount) return undefined;
  if (pool.count === pool.items.length) pool.items.push(createItem());
  return pool.items[pool.count++];
}

/** Swaps the last active item into `index`, so a loop that releases items must iterate backwards. */
export function releaseItem<Item>(pool: Pool<Item>, index: number): void {
  const item = pool.items[index];
  pool.items[index] = pool.items[--pool.count];
  pool.items[pool.count] = item;
}

export function createPoolSchema<Item>(itemSchema: Schema<Item>, maxCount: number): Schema<Pool<Item>> {
  return v.pipe(
    v.object({ count: countSchema, items: createArraySchema(itemSchema, maxCount) }),
    v.check((pool) => pool.count <= pool.items.length),
  );
}
