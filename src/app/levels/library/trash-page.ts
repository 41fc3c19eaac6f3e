import '../level-rows.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { LevelPlugin } from '../../../games/types';
import { openSetIndex } from '../../../storage/library';
import { getTrashSize, TRASH_LIMITS } from '../../../storage/trash';
import type { TrashCause, TrashEntry, TrashItem } from '../../../storage/trash-items';
import { deletePermanently, restoreFromTrash, type Destination } from '../../../storage/trash-restore';
import { renderButton, renderPageHeader, renderTileButton } from '../../../ui/components/button';
import { TRASH_ICON, RESTART_ICON } from '../../../ui/components/icons';
import { showConfirmDialog, openSheet } from '../../../ui/components/sheet';
import { formatTimestamp } from '../../../ui/i18n/date-format';
import { reportFailure, reportResult } from '../../report-result';
import { renderLevelImage } from '../level-image';
import { getLibraryPath } from '../paths';
import { getSetDisplayName } from '../set-labels';
import { getItemTitle } from '../trash-prompt';

export const TRASH_PAGE_SIZE = 30;
const BYTES_PER_MEGABYTE = 1_000_000;

function renderDetails({ cause, deletedAt, set }: TrashItem): TemplateResult {
  const causeLabels: Record<TrashCause, string> = {
    deleted: msg('Deleted'),
    overwritten: msg('Overwritten'),
    draft: msg('Discarded draft'),
    restore: msg('Replaced by a backup'),
    conflict: msg('Changed in another tab'),
  };
  const count = set?.levelCount;
  return html`<i>${causeLabels[cause]}${set ? [' · ', msg(str`Levels: ${count}`)] : nothing}</i>
    <small>${formatTimestamp(deletedAt)}</small>`;
}

async function loadDestinationName(plugin: LevelPlugin, destination: Destination): Promise<string> {
  if (destination === 'stamps') return msg('Stamps');
  if ('setId' in destination)
    return getSetDisplayName(plugin, await openSetIndex(plugin.levelType, destination.setId));
  const slotNumber = destination.slotIndex + 1;
  return msg(str`Slot ${slotNumber}`);
}

async function restoreEntry(plugin: LevelPlugin, entry: TrashEntry): Promise<void> {
  const { result, destination } = await restoreFromTrash(plugin.levelType, entry, msg('Restored levels'));
  if (!reportFailure(result) || !destination) return;
  const name = await loadDestinationName(plugin, destination);
  reportResult({ result }, msg(str`Restored: ${name}`));
}

async function showEntry(plugin: LevelPlugin, entry: TrashEntry): Promise<void> {
  const action = await openSheet<'restore' | 'delete'>(
    getItemTitle(plugin, entry.item),
    (sheet) =>
      html`<div class="preview">
        ${renderLevelImage(plugin, entry.item.level)}
        <div class="stack">
          <p class="item-details">${renderDetails(entry.item)}</p>
          ${renderButton(msg('Delete for good'), () => sheet.close('delete'), { icon: TRASH_ICON })}
          ${renderButton(msg('Restore'), () => sheet.close('restore'), {
            icon: RESTART_ICON,
            variant: 'primary big',
          })}
        </div>
      </div>`,
  );
  if (action === 'restore') await restoreEntry(plugin, entry);
  if (action === 'delete')
    reportResult({ result: await deletePermanently(plugin.levelType, [entry]) }, msg('Deleted'));
}

async function deleteAll(plugin: LevelPlugin, entries: TrashEntry[]): Promise<void> {
  const count = entries.length;
  const question = msg(str`This deletes every item here for good (${count}). It cannot be undone.`);
  const answer = await showConfirmDialog(msg('Delete all'), question, {
    cancel: msg('Cancel'),
    delete: msg('Delete for good'),
  });
  if (answer === 'delete')
    reportResult({ result: await deletePermanently(plugin.levelType, entries) }, msg('Deleted'));
}

function renderEntry(plugin: LevelPlugin, entry: TrashEntry): TemplateResult {
  const titleId = `trash-${entry.id}`;
  return html`<div role="group" aria-labelledby=${titleId}>
    <button type="button" class="level-row" aria-haspopup="dialog" @click=${() => showEntry(plugin, entry)}>
      ${renderLevelImage(plugin, entry.item.level)}
      <span class="item-details"
        ><b id=${titleId}>${getItemTitle(plugin, entry.item)}</b>${renderDetails(entry.item)}</span
      >
    </button>
    ${renderTileButton(msg('Restore'), RESTART_ICON, () => restoreEntry(plugin, entry))}
  </div>`;
}

/** Renders the first `visibleCount` of `entries`. */
export function renderTrashPage(
  plugin: LevelPlugin,
  entries: TrashEntry[],
  visibleCount: number,
  showMore: () => void,
): TemplateResult {
  const remainingCount = entries.length - visibleCount;
  const items = `${entries.length} / ${TRASH_LIMITS.itemCount}`;
  const megabytes = `${(getTrashSize(entries) / BYTES_PER_MEGABYTE).toFixed(1)} / ${TRASH_LIMITS.size / BYTES_PER_MEGABYTE}`;
  const deleteButton = renderButton(msg('Delete all'), () => deleteAll(plugin, entries), {
    icon: TRASH_ICON,
    variant: 'round',
    disabled: !entries.length,
  });
  return html`<div class="page narrow">
    ${renderPageHeader(msg('Recently deleted'), getLibraryPath(plugin.levelType.id), deleteButton)}
    <p class="muted">
      ${msg('Levels that you delete or replace stay here until you delete them for good.')}<br />
      ${msg(str`Items: ${items}. Megabytes: ${megabytes}.`)}
    </p>
    ${entries.length
      ? html`<div class="stack trash-list">
          ${repeat(
            entries.slice(0, visibleCount),
            ({ id }) => id,
            (entry) => renderEntry(plugin, entry),
          )}
        </div>`
      : html`<p class="card">${msg('Nothing has been deleted.')}</p>`}
    ${remainingCount > 0 ? renderButton(msg(str`Show more (${remainingCount})`), showMore) : nothing}
  </div>`;
}
