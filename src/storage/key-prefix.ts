import type { BaseLevelType } from '../levels/base-level-type';

/** Returns the start of the keys of a level type's records. */
export function getKeyPrefix({ id, isDefault }: BaseLevelType): string {
  return isDefault ? '' : `${id}/`;
}
