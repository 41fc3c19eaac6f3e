import { msg } from '@lit/localize';
import type { GameLevels, GameManifest } from '../../games/types';
import type { SlotLevelType } from '../../levels/base-level-type';
import { hasOutdatedRecords, migrateStoredRecords } from '../../storage/migrations/migrate-database';
import { openSlots, getBuiltInLevel, type Slot } from '../../storage/slots';
import { GRID_ICON, PENCIL_ICON } from '../../ui/components/icons';
import { getNavigationSignal } from '../../ui/router';
import { wrapImportError } from '../module-load-error';
import { getRouteLinks, type GameContext } from '../play/game-context';
import { selectPlayableLevels, type LevelList } from '../play/level-window';
import { renderScoredPanel } from '../play/panels/scored-panels';
import { findCurrentLevel, renderLevelThumbnail } from '../play/thumbnails';

function getPlayableLevels({ type }: GameLevels, slots: Slot[]): LevelList {
  return selectPlayableLevels(
    type,
    slots.map(({ state }) => state.level),
    slots,
  );
}

/** Returns the levels for a new run, or undefined if the player cancels it or navigates before a prompt. */
async function prepareLevels(
  gameLevels: GameLevels,
  slotType: SlotLevelType,
  navigationSignal = getNavigationSignal(),
): Promise<LevelList | undefined> {
  const slots = await openSlots(slotType);
  const isUnedited = slots.every(
    ({ index, state }) => !state.draft && state.level === getBuiltInLevel(slotType, index),
  );
  if (isUnedited) return getPlayableLevels(gameLevels, slots);
  const [{ confirmSlots }, plugin] = await wrapImportError(
    'slot-edits',
    Promise.all([import('./slot-edits'), gameLevels.loadPlugin()]),
  );
  if (navigationSignal.aborted) return undefined;
  const decision = await confirmSlots(plugin, slots);
  if (decision === 'reload') return prepareLevels(gameLevels, slotType, navigationSignal);
  return decision === 'play' ? getPlayableLevels(gameLevels, slots) : undefined;
}

/** Returns the context for playing a game on its ten slots. */
export async function loadSlotsContext(manifest: GameManifest, gameLevels: GameLevels): Promise<GameContext> {
  // The migration converts progress to level ids, so it must precede any write of the scores.
  if (await hasOutdatedRecords(gameLevels.type))
    await migrateStoredRecords((await wrapImportError(manifest.id, gameLevels.loadPlugin())).levelType);
  const slotType = await wrapImportError(manifest.id, gameLevels.loadSlotType());
  const playableLevels = getPlayableLevels(gameLevels, await openSlots(slotType));
  return {
    gameId: manifest.id,
    saveNamespace: manifest.id,
    exitPath: '/',
    getTitle: manifest.getTitle,
    renderThumbnail: (saveSlot) =>
      renderLevelThumbnail(
        gameLevels,
        findCurrentLevel(gameLevels.type, saveSlot, playableLevels.levels) ?? slotType.builtInLevels[0],
      ),
    renderPanel: renderScoredPanel,
    playableLevels,
    prepareLevels: () => prepareLevels(gameLevels, slotType),
    getMenuLinks: () => [
      { label: msg('Editor'), icon: PENCIL_ICON, path: `/${manifest.id}/editor` },
      { label: msg('Library'), icon: GRID_ICON, path: `/${manifest.id}/library` },
      ...getRouteLinks(manifest),
    ],
  };
}
