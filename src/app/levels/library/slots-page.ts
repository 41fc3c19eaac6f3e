import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { LevelSet } from '../../../levels/level-set';
import { createSets } from '../../../storage/library-edits';
import type { Slot } from '../../../storage/slots';
import { renderPageHeader, renderTileButton } from '../../../ui/components/button';
import { GRID_ICON } from '../../../ui/components/icons';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { reportResult } from '../../report-result';
import { getEditorPath, getLibraryPath, getSetPath, SLOTS_ID } from '../paths';
import { showNameDialog } from './details-dialog';
import { renderGallery } from './gallery';
import { showLevelSheet } from './level-sheet';
import { createDocumentCard, renderOverview, renderPlayButton, renderSetPlaytest } from './set-parts';

async function saveAsSet(plugin: LevelPlugin, { levels }: LevelSet): Promise<void> {
  const name = await showNameDialog(msg('Keep as a set'));
  if (!name) return;
  const navigationSignal = getNavigationSignal();
  const { setIds, ...edit } = await createSets(plugin.levelType, [{ name, levels }]);
  if (reportResult(edit, msg('Kept in the library')) && !navigationSignal.aborted)
    navigate(getSetPath(plugin.levelType.id, setIds[0]));
}

/** Renders the ten slots as `set`, which holds the shown level of each. `onChange` must render the page again. */
export function renderSlotsPage(
  plugin: LevelPlugin,
  set: LevelSet,
  slots: Slot[],
  onChange: () => void,
): TemplateResult {
  const gameId = plugin.levelType.id;
  const cards = renderGallery(slots, (slot, index) => ({
    ...createDocumentCard(plugin, slot, index),
    onSelect: () => showLevelSheet(plugin, set.levels[index], getEditorPath(gameId, SLOTS_ID, index + 1)),
  }));
  return html`<div class="page library">
    ${renderPageHeader(set.name, getLibraryPath(gameId))}
    ${renderOverview(
      plugin,
      set,
      renderTileButton(msg('Keep as a set'), GRID_ICON, () => saveAsSet(plugin, set)),
    )}
    ${renderSetPlaytest(plugin, set, onChange)} ${cards}
    <div class="action-bar">${renderPlayButton(plugin, set, `/${gameId}`)}</div>
  </div>`;
}
