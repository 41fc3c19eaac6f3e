import '../../level-rows.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../../games/types';
import { loadVersions } from '../../../../storage/document-edits';
import type { LevelVersion } from '../../../../storage/level-state';
import { formatTimestamp } from '../../../../ui/i18n/date-format';
import { renderLevelImage } from '../../level-image';
import { getLevelDisplayTitle } from '../../level-labels';
import { openSheet } from '../../../../ui/components/sheet';
import { getNavigationSignal } from '../../../../ui/router';
import type { EditorSession } from '../session/editor-session';
import { showStepUndoToast } from '../undo-toast';

export const CLOCK_ICON = 'M12 7v5l3 2M3 12a9 9 0 1018 0 9 9 0 10-18 0';

function renderVersion(
  plugin: LevelPlugin,
  { level, savedAt, isDraft }: LevelVersion,
  onSelect: () => void,
): TemplateResult {
  return html`<button type="button" class="level-row" @click=${onSelect}>
    ${renderLevelImage(plugin, level)}
    <span class="item-details">
      <b>${getLevelDisplayTitle(plugin, level)}</b>
      <small>${savedAt ? formatTimestamp(savedAt) : msg('Original')}</small>
      ${isDraft ? html`<i>${msg('Draft')}</i>` : nothing}
    </span>
  </button>`;
}

/** Lists the open level's earlier saves and discarded drafts, and saves the chosen one over it. */
export async function showVersions(plugin: LevelPlugin, session: EditorSession): Promise<void> {
  const navigationSignal = getNavigationSignal();
  await session.waitUntilIdle();
  const versions = await loadVersions(plugin.levelType, session.document);
  if (navigationSignal.aborted) return;
  const selected = await openSheet<LevelVersion>(msg('Earlier versions'), (sheet) =>
    versions.length
      ? versions.map((version) => renderVersion(plugin, version, () => sheet.close(version)))
      : html`<p class="muted">${msg('This level has no earlier versions yet.')}</p>`,
  );
  if (selected)
    showStepUndoToast(
      session,
      await session.replaceSaved(session.index, selected.level, 'overwritten'),
      msg('Restored'),
    );
}
