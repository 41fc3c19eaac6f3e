import './library.css';
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { Level } from '../../../levels/level';
import { overwriteLevel } from '../../../storage/document-edits';
import { getShownLevel } from '../../../storage/level-state';
import { openSetIndexes } from '../../../storage/library';
import { SetIndex } from '../../../storage/library-set';
import { insertLevels } from '../../../storage/set-edits';
import { openSlots, type Slot } from '../../../storage/slots';
import { showConfirmDialog, openSheet } from '../../../ui/components/sheet';
import { getNavigationSignal } from '../../../ui/router';
import { reportResult } from '../../report-result';
import { renderLevelCard } from '../level-card';
import { renderLevelImage } from '../level-image';
import { getLevelDisplayTitle } from '../level-labels';
import { renderSetPicker, requestSetName } from './set-picker';

/**
 * Prompts for a set to append `levels` to or, for a single level, a slot to overwrite. Returns true if they were
 * copied.
 */
export async function showCopyLevelsDialog(plugin: LevelPlugin, levels: readonly Level[]): Promise<boolean> {
  const navigationSignal = getNavigationSignal();
  const [slots, library] = await Promise.all([openSlots(plugin.levelType), openSetIndexes(plugin.levelType)]);
  if (navigationSignal.aborted) return false;

  const target = await openSheet<Slot | SetIndex>(msg('Copy to…'), (sheet) => {
    const slotCards = slots.map((slot) =>
      renderLevelCard({
        image: renderLevelImage(plugin, getShownLevel(slot.state)),
        title: getLevelDisplayTitle(plugin, getShownLevel(slot.state)),
        caption: '',
        badge: slot.index + 1,
        onSelect: () => sheet.close(slot),
      }),
    );
    const slotPicker = html`<h3>${msg('Replace a slot')}</h3>
      <div class="level-gallery small">${slotCards}</div>`;
    return [
      levels.length === 1 ? slotPicker : nothing,
      renderSetPicker(plugin, library, { heading: msg('Add to a set'), action: msg('Add') }, sheet.close),
    ];
  });
  if (!target) return false;
  return target instanceof SetIndex ? copyToSet(levels, target) : copyToSlot(plugin, levels[0], target);
}

async function copyToSet(levels: readonly Level[], set: SetIndex): Promise<boolean> {
  const newSetName = await requestSetName(set);
  return (
    newSetName !== undefined && reportResult(await insertLevels(set, levels, { newSetName }), msg('Copied'))
  );
}

async function copyToSlot(plugin: LevelPlugin, level: Level, slot: Slot): Promise<boolean> {
  const slotNumber = slot.index + 1;
  const { draft } = slot.state;
  if (draft) {
    const question = msg('This slot has changes that are not saved yet.');
    const answers = { keep: msg('Cancel'), replace: msg('Replace') };
    if ((await showConfirmDialog(getLevelDisplayTitle(plugin, draft), question, answers)) !== 'replace')
      return false;
  }
  return reportResult(
    await overwriteLevel(plugin.levelType, slot, level),
    msg(str`Copied to slot ${slotNumber}`),
  );
}
