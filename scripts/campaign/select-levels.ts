import { LEVELS_BY_WORLD_ID } from '../../src/games/bricks/levels/content/campaign/worlds';

/** Every campaign level in the order of play. `number` is 1-based. */
export const CAMPAIGN_LEVELS = Object.entries(LEVELS_BY_WORLD_ID)
  .flatMap(([worldId, levels]) => Object.entries(levels).map(([id, level]) => ({ worldId, id, level })))
  .map((entry, index) => ({ ...entry, number: index + 1 }));

/** Returns the levels that `ids` name by level id or world id, or all if it is empty. Throws for an unknown id. */
export function selectLevels(ids) {
  const isMatch = (entry, id) => id === entry.id || id === entry.worldId;
  const unknownId = ids.find((id) => !CAMPAIGN_LEVELS.some((entry) => isMatch(entry, id)));
  if (unknownId) throw new RangeError(`Unknown world or level id "${unknownId}"`);
  return CAMPAIGN_LEVELS.filter((entry) => !ids.length || ids.some((id) => isMatch(entry, id)));
}
