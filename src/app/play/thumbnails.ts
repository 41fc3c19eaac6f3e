import type { TemplateResult } from 'lit';
import type { GameLevels, GameManifest } from '../../games/types';
import { parseLevel, type BaseLevelType } from '../../levels/base-level-type';
import type { Level } from '../../levels/level';
import type { SaveSlot } from '../../storage/saves';
import { renderLazyCanvas } from '../../ui/components/lazy-canvas';
import { POSTER_RENDERER } from './posters';

export function renderGameThumbnail(manifest: GameManifest): TemplateResult {
  return renderLazyCanvas(POSTER_RENDERER, manifest);
}

export function renderLevelThumbnail(gameLevels: GameLevels, level: Level): TemplateResult {
  return renderLazyCanvas(gameLevels.thumbnailRenderer, level);
}

/** Returns the current level of the run in `saveSlot`, or else the first playable one of `newGameLevels`. */
export function findCurrentLevel(
  levelType: BaseLevelType,
  saveSlot: SaveSlot | undefined,
  newGameLevels: readonly Level[],
): Level | undefined {
  const { record, content } = saveSlot?.storedRun ?? {};
  const levelIndex = (record?.state as { levelIndex?: number } | null | undefined)?.levelIndex;
  const level = parseLevel(levelType, content?.levels[Number(levelIndex) - content.firstIndex]);
  return level.ok ? level.value : newGameLevels.find(levelType.isPlayable);
}
