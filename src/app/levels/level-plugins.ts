import { GAME_REGISTRY } from '../../games/registry';
import type { LevelPlugin } from '../../games/types';
import type { LevelType } from '../../levels/level-type';
import { wrapImportError } from '../module-load-error';

/** Loads the plugin of every game that has editable levels, in registry order. */
function loadLevelPlugins(): Promise<LevelPlugin[]> {
  return Promise.all(
    GAME_REGISTRY.flatMap(({ id, levels }) => (levels ? [wrapImportError(id, levels.loadPlugin())] : [])),
  );
}

export async function loadLevelTypes(): Promise<LevelType[]> {
  return (await loadLevelPlugins()).map(({ levelType }) => levelType);
}

/** Returns the plugin of `levelType`, or the first plugin if `levelType` is undefined. */
export async function loadLevelPlugin(levelType: LevelType | undefined): Promise<LevelPlugin> {
  const plugins = await loadLevelPlugins();
  return plugins.find((plugin) => plugin.levelType === levelType) ?? plugins[0];
}
