/** Returns the first `maxCount` of `items` separated by commas, with an ellipsis if there are more. */
export function formatTruncatedList(items: readonly (string | number)[], maxCount: number): string {
  return items.slice(0, maxCount).join(', ') + (items.length > maxCount ? '…' : '');
}
