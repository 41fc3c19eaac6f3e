import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { EditorPlugin } from '../../../../games/types';
import { renderTileButton } from '../../../../ui/components/button';
import {
  DICE_ICON,
  DUPLICATE_ICON,
  GRID_ICON,
  NEW_SET_ICON,
  PLUS_ICON,
} from '../../../../ui/components/icons';
import { openSheet } from '../../../../ui/components/sheet';
import { navigate } from '../../../../ui/router';
import { startNewSet } from '../../library/new-set';
import type { SetEditorContext } from '../editor-context';
import { addLevelAfter } from '../set-navigation';
import { startNewLevel } from './new-level-sheet';
import { CLOCK_ICON, showVersions } from './versions-sheet';

/** Shows the actions for the open level of a set, and runs the one that the player selects. */
export async function showSetMenu(plugin: EditorPlugin, context: SetEditorContext): Promise<void> {
  const { session } = context;
  const action = await openSheet<() => unknown>(context.setName, (sheet) => {
    const renderAction = (label: string, icon: string, run: () => unknown): TemplateResult =>
      renderTileButton(label, icon, () => sheet.close(run));
    return html`<div class="slot-actions">
      ${[
        renderAction(msg('Add level'), PLUS_ICON, () => addLevelAfter(context)),
        renderAction(msg('New'), DICE_ICON, () => startNewLevel(plugin, context)),
        renderAction(msg('Duplicate'), DUPLICATE_ICON, () => addLevelAfter(context, session.level)),
        renderAction(msg('Levels'), GRID_ICON, () => navigate(context.backPath, { replace: true })),
        renderAction(msg('Earlier versions'), CLOCK_ICON, () => showVersions(plugin, session)),
        renderAction(msg('New set'), NEW_SET_ICON, () => startNewSet(plugin.levelType)),
      ]}
    </div>`;
  });
  await action?.();
}
