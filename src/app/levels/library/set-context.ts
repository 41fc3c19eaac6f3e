import type { LevelPlugin, GameLevels } from '../../../games/types';
import type { LibrarySet } from '../../../storage/library-set';
import { getSetNamespace } from '../../../storage/set-records';
import type { GameContext } from '../../play/game-context';
import { selectPlayableLevels } from '../../play/level-window';
import { renderScoredPanel } from '../../play/panels/scored-panels';
import { findCurrentLevel, renderLevelThumbnail } from '../../play/thumbnails';
import { getSetPath } from '../paths';
import { getSetDisplayName } from '../set-labels';

/** Returns the context for playing `set`, including its drafts, with saves, progress and scores of its own. */
export function createSetContext(gameLevels: GameLevels, plugin: LevelPlugin, set: LibrarySet): GameContext {
  const { levelType } = plugin;
  const playableLevels = selectPlayableLevels(levelType, set.levels, set.documents);
  const { levels } = playableLevels;
  return {
    gameId: levelType.id,
    saveNamespace: getSetNamespace(levelType, set.id),
    exitPath: getSetPath(levelType.id, set.id),
    getTitle: () => getSetDisplayName(plugin, set),
    renderThumbnail: (saveSlot) =>
      renderLevelThumbnail(gameLevels, findCurrentLevel(levelType, saveSlot, levels) ?? levels[0]),
    renderPanel: renderScoredPanel,
    playableLevels,
    prepareLevels: async () => playableLevels,
    getMenuLinks: () => [],
  };
}
