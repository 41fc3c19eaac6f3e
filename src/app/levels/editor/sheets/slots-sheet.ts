import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../../games/types';
import { isSameLevel, type Level } from '../../../../levels/level';
import type { Slot } from '../../../../storage/slots';
import { COPY_ICON } from '../../sharing/clipboard';
import { renderNewSetButton } from '../../library/new-set';
import { renderLevelCard } from '../../level-card';
import { renderLevelImage } from '../../level-image';
import { getLevelDisplayTitle } from '../../level-labels';
import { renderTileButton } from '../../../../ui/components/button';
import { BACK_ICON, FORWARD_ICON, TRASH_ICON, RESTART_ICON } from '../../../../ui/components/icons';
import { openSheet, type Sheet } from '../../../../ui/components/sheet';
import type { EditorSession } from '../session/editor-session';
import { showStepUndoToast } from '../undo-toast';
import { renderSlotList, getSlotName } from '../slot-list';
import { CLOCK_ICON, showVersions } from './versions-sheet';

type SlotsSession = EditorSession<Slot>;

async function moveSlot(session: SlotsSession, toIndex: number): Promise<void> {
  const number = toIndex + 1;
  showStepUndoToast(session, await session.move(toIndex), msg(str`Moved to slot ${number}`));
}

async function duplicateSlot(plugin: LevelPlugin, session: SlotsSession): Promise<void> {
  const toIndex = await openSheet<number>(msg('Copy to which slot?'), (sheet) =>
    renderSlotList(plugin, session, sheet.close),
  );
  if (toIndex === undefined || toIndex === session.index) return;
  const number = toIndex + 1;
  const result = await session.replaceSaved(toIndex, session.level, 'overwritten');
  showStepUndoToast(session, result, msg(str`Copied to slot ${number}`), toIndex);
}

async function restoreBuiltIn(plugin: LevelPlugin, session: SlotsSession): Promise<void> {
  const selected = await openSheet<Level>(
    msg('Built-in levels'),
    (sheet) =>
      html`<div class="level-cards">
        ${plugin.levelType.builtInLevels.map((level) =>
          renderLevelCard({
            image: renderLevelImage(plugin, level),
            title: getLevelDisplayTitle(plugin, level),
            onSelect: () => sheet.close(level),
          }),
        )}
      </div>`,
  );
  if (selected)
    showStepUndoToast(
      session,
      await session.replaceSaved(session.index, selected, 'overwritten'),
      msg('Restored'),
    );
}

async function clearSlot(plugin: LevelPlugin, session: SlotsSession): Promise<void> {
  showStepUndoToast(
    session,
    await session.replaceSaved(session.index, plugin.levelType.blankLevel, 'deleted'),
    msg('Slot cleared'),
  );
}

function renderSlots(plugin: LevelPlugin, session: SlotsSession, sheet: Sheet<void>): TemplateResult {
  const { index, documents, level } = session;
  const renderMoveButton = (label: string, icon: string, toIndex: number): TemplateResult =>
    renderTileButton(label, icon, () => moveSlot(session, toIndex), {
      disabled: !documents[toIndex],
      repeatable: true,
    });
  const selectSlot = (selected: number): void => {
    session.selectDocument(selected);
    sheet.close();
  };
  const isBlank = isSameLevel(level, plugin.levelType.blankLevel) && !session.hasDraft();

  return html`${renderSlotList(plugin, session, selectSlot)}
    <div class="row slot-heading">
      <h3>${getSlotName(index)} · ${getLevelDisplayTitle(plugin, level)}</h3>
      ${renderNewSetButton(plugin.levelType, sheet.close)}
    </div>
    <div class="slot-actions">
      ${[
        renderMoveButton(msg('Move earlier'), BACK_ICON, index - 1),
        renderMoveButton(msg('Move later'), FORWARD_ICON, index + 1),
        renderTileButton(msg('Duplicate'), COPY_ICON, () => duplicateSlot(plugin, session)),
        renderTileButton(msg('Earlier versions'), CLOCK_ICON, () => showVersions(plugin, session)),
        renderTileButton(msg('Built-in levels'), RESTART_ICON, () => restoreBuiltIn(plugin, session)),
        renderTileButton(msg('Clear slot'), TRASH_ICON, () => clearSlot(plugin, session), {
          disabled: isBlank,
        }),
      ]}
    </div>`;
}

export async function showSlots(plugin: LevelPlugin, session: SlotsSession): Promise<void> {
  let unsubscribe: (() => void) | undefined;
  await openSheet(msg('Slots'), (sheet) => {
    unsubscribe ??= session.revision.subscribe(sheet.refresh);
    return renderSlots(plugin, session, sheet);
  });
  unsubscribe?.();
}
