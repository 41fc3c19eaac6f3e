import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import {
  BACK_ICON,
  CLOSE_ICON,
  DUPLICATE_ICON,
  FORWARD_ICON,
  TRASH_ICON,
} from '../../../ui/components/icons';
import { COPY_ICON } from '../sharing/clipboard';
import type { LevelActions } from './level-actions';
import type { SetArranger } from './set-arranger';

const MOVE_ICON = 'M3 12h13m-4-4l4 4-4 4M20 5v14';
const SELECT_ALL_ICON = 'M2 13l4 4L16 7m-4 9l1 1 9-10';

/** Renders the actions on `ids`, the selected levels. All but the steps end selection mode once applied. */
export function renderSelectionBar(
  arranger: SetArranger,
  actions: LevelActions,
  ids: ReadonlySet<string>,
): TemplateResult {
  const count = ids.size;
  const isAllSelected = count === arranger.levelIds.length;
  const renderStep = (label: string, icon: string, step: -1 | 1): TemplateResult =>
    renderButton(label, () => void actions.shift(ids, step), {
      icon,
      variant: 'round',
      repeatable: true,
      disabled: !actions.canShift(ids, step),
    });
  const renderAction = (label: string, icon: string, run: () => Promise<boolean>): TemplateResult =>
    renderTileButton(label, icon, async () => (await run()) && arranger.select(undefined), {
      disabled: !count,
    });
  return html`<div class="selection-bar">
    <div class="bar">
      ${renderButton(msg('Close'), () => arranger.select(undefined), {
        icon: CLOSE_ICON,
        variant: 'round quiet',
      })}
      <p aria-live="polite">${msg(str`Selected: ${count}`)}</p>
      ${renderButton(msg('Select all'), () => arranger.select(isAllSelected ? [] : arranger.levelIds), {
        icon: SELECT_ALL_ICON,
        variant: 'round',
        pressed: isAllSelected,
      })}
      ${renderStep(msg('Move earlier'), BACK_ICON, -1)} ${renderStep(msg('Move later'), FORWARD_ICON, 1)}
    </div>
    <div class="row actions">
      ${renderAction(msg('Duplicate'), DUPLICATE_ICON, () => actions.duplicate(ids))}
      ${renderAction(msg('Move to…'), MOVE_ICON, () => actions.showMoveDialog(ids))}
      ${renderAction(msg('Copy to…'), COPY_ICON, () => actions.showCopyDialog(ids))}
      ${renderAction(msg('Delete'), TRASH_ICON, () => actions.delete(ids))}
    </div>
  </div>`;
}
