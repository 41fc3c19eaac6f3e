/** Returns an object with the value `createValue(key, index)` for each of `keys`. */
export function createRecord<Key extends string, Value>(
  keys: readonly Key[],
  createValue: (key: Key, index: number) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key, index) => [key, createValue(key, index)])) as Record<Key, Value>;
}
