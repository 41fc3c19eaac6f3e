import type { BrickLevel } from '../../level';
import type { ThemeId } from '../../theme-ids';

/**
 * Returns `levels` in the theme of `worldId`, with the pull allowed. The keys are the level ids, in the order of
 * play. Stars are stored by id, so an id is unique in the campaign and never changes after a release.
 */
export function defineWorld<LevelId extends string>(
  worldId: ThemeId,
  levels: Record<LevelId, BrickLevel>,
): Record<LevelId, BrickLevel> {
  // A level omits the default theme.
  const theme = worldId === 'brickyard' ? undefined : worldId;
  const entries = Object.entries<BrickLevel>(levels).map(([id, level]) => [
    id,
    { ...level, theme, allowsPull: true },
  ]);
  return Object.fromEntries(entries);
}
