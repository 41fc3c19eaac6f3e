import type { GameLevels } from '../../games/types';
import { openSetIndex } from '../../storage/library';
import { getSetDisplayName } from './set-labels';

/** Returns the display name of the library's set `setId`, without reading its levels. */
export async function loadSetName(gameLevels: GameLevels, setId: string): Promise<string> {
  const plugin = await gameLevels.loadPlugin();
  return getSetDisplayName(plugin, await openSetIndex(plugin.levelType, setId));
}
