import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { EditorPlugin, Stamp } from '../../../../games/types';
import { ignoreReadError } from '../../../../storage/database/storage-status';
import { deleteStamp, listStamps, type StoredStamp } from '../../../../storage/stamps';
import { renderButton } from '../../../../ui/components/button';
import { TRASH_ICON } from '../../../../ui/components/icons';
import { renderLazyCanvas } from '../../../../ui/components/lazy-canvas';
import { openSheet, type Sheet } from '../../../../ui/components/sheet';
import { getNavigationSignal } from '../../../../ui/router';
import { reportResult } from '../../../report-result';
import { renderLevelCard } from '../../level-card';
import { createGridImageRenderer } from './grid-image';

const IMAGE_SIZE = { width: 100, height: 76 };

/**
 * Lists the player's stamps, whose `name` is empty, and then the plugin's. Returns the selected one, or undefined
 * if the sheet is dismissed.
 */
export async function showStampsSheet(plugin: EditorPlugin): Promise<Stamp | undefined> {
  const { levelType } = plugin;
  const navigationSignal = getNavigationSignal();
  const imageRenderer = createGridImageRenderer(plugin, IMAGE_SIZE);
  const builtInStamps = plugin.createStamps();
  // After a failed read the built-in stamps are still offered, and the storage notice reports the error.
  let storedStamps = (await listStamps(levelType).catch(ignoreReadError)) ?? [];
  if (navigationSignal.aborted) return undefined;

  const removeStamp = async (sheet: Sheet<Stamp>, stamp: StoredStamp): Promise<void> => {
    const refreshAfter = async <Result>(edit: Promise<Result>): Promise<Result> => {
      const result = await edit;
      storedStamps = await listStamps(levelType);
      sheet.refresh();
      return result;
    };
    const { result, undo } = await refreshAfter(deleteStamp(levelType, stamp));
    reportResult({ result, undo: () => refreshAfter(undo()) }, msg('Stamp deleted'));
  };
  const renderCard = (sheet: Sheet<Stamp>, stamp: Stamp, title = stamp.name): TemplateResult =>
    renderLevelCard({
      image: renderLazyCanvas(imageRenderer, stamp.grid),
      title,
      onSelect: () => sheet.close(stamp),
    });
  const renderStoredStamp = (sheet: Sheet<Stamp>, stamp: StoredStamp, index: number): TemplateResult => {
    const number = storedStamps.length - index;
    return html`<div class="stored-stamp">
      ${renderCard(sheet, { name: '', grid: stamp.grid }, msg(str`Stamp ${number}`))}
      ${renderButton(msg(str`Delete stamp ${number}`), () => removeStamp(sheet, stamp), {
        icon: TRASH_ICON,
        variant: 'round quiet',
      })}
    </div>`;
  };

  return openSheet<Stamp>(
    msg('Stamps'),
    (sheet) =>
      html`<div class="level-cards stamps">
          ${storedStamps.map((stamp, index) => renderStoredStamp(sheet, stamp, index))}
        </div>
        <div class="level-cards stamps">${builtInStamps.map((stamp) => renderCard(sheet, stamp))}</div>
        <p class="muted">${msg('To add your own, select cells and choose Keep as stamp.')}</p>`,
  );
}
