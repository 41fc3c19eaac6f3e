// Reorders a list of level ids. The ids that move keep their relative order.

/** Returns `ids` with `movedIds` as one block that starts at `index`, or as near to it as fits. */
export function moveIdsTo(ids: readonly string[], movedIds: ReadonlySet<string>, index: number): string[] {
  const otherIds = ids.filter((id) => !movedIds.has(id));
  const start = Math.max(0, index);
  return [...otherIds.slice(0, start), ...ids.filter((id) => movedIds.has(id)), ...otherIds.slice(start)];
}

/** Returns `ids` with each of `movedIds` one position earlier or later, unless the end of the list blocks it. */
export function shiftIds(ids: readonly string[], movedIds: ReadonlySet<string>, step: -1 | 1): string[] {
  const result = step < 0 ? [...ids] : [...ids].reverse();
  for (let index = 1; index < result.length; index++) {
    if (movedIds.has(result[index]) && !movedIds.has(result[index - 1]))
      [result[index - 1], result[index]] = [result[index], result[index - 1]];
  }
  return step < 0 ? result : result.reverse();
}
