import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { Level } from '../../../levels/level';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import {
  BACK_ICON,
  DUPLICATE_ICON,
  FORWARD_ICON,
  PENCIL_ICON,
  PLAY_ICON,
  SHARE_ICON,
  TRASH_ICON,
} from '../../../ui/components/icons';
import { openSheet } from '../../../ui/components/sheet';
import { navigate } from '../../../ui/router';
import { renderLevelImage } from '../level-image';
import { formatAuthorCredit, getLevelDisplayTitle } from '../level-labels';
import { getBestScore, playLevel } from '../level-scores';
import { COPY_ICON } from '../sharing/clipboard';
import { shareLevel } from '../sharing/share-level';
import { getUnplayableReason } from '../unplayable-reason';
import { showCopyLevelsDialog } from './copy-level';

/** The actions that only a level of a set has. */
interface SetLevelActions {
  canShift(step: -1 | 1): boolean;
  shift(step: -1 | 1): unknown;
  duplicate(): unknown;
  delete(): unknown;
}

/** Shows the actions for one level. A slot has no `setActions`. */
export function showLevelSheet(
  plugin: LevelPlugin,
  level: Level,
  editorPath: string,
  setActions?: SetLevelActions,
): void {
  const unplayableReason = getUnplayableReason(plugin, [level]);
  void openSheet(getLevelDisplayTitle(plugin, level), (sheet) => {
    const withSheetClosed = (action: () => unknown) => () => {
      sheet.close();
      action();
    };
    const renderAction = (label: string, icon: string, action: () => unknown, disabled?: boolean): unknown =>
      renderTileButton(label, icon, withSheetClosed(action), { disabled });
    const renderArrangeRow = ({ canShift, shift, duplicate }: SetLevelActions): unknown =>
      html`<div class="row actions set-actions">
        ${renderAction(msg('Move earlier'), BACK_ICON, () => shift(-1), !canShift(-1))}
        ${renderAction(msg('Move later'), FORWARD_ICON, () => shift(1), !canShift(1))}
        ${renderAction(msg('Duplicate'), DUPLICATE_ICON, duplicate)}
      </div>`;
    return html`<div class="preview">
      ${renderLevelImage(plugin, level)}
      <div class="stack">
        <p class="muted">${formatAuthorCredit(level.author)}</p>
        <div class="row actions">
          ${renderAction(msg('Edit'), PENCIL_ICON, () => navigate(editorPath))}
          ${renderAction(msg('Copy to…'), COPY_ICON, () => showCopyLevelsDialog(plugin, [level]))}
          ${renderAction(msg('Share'), SHARE_ICON, () => shareLevel(plugin, level, getBestScore(level)))}
          ${setActions && renderAction(msg('Delete'), TRASH_ICON, setActions.delete)}
        </div>
        ${setActions && renderArrangeRow(setActions)}
        ${unplayableReason ? html`<p>${unplayableReason}</p>` : nothing}
        ${renderButton(
          msg('Play'),
          withSheetClosed(() => playLevel(plugin, level, msg('Back'))),
          {
            icon: PLAY_ICON,
            variant: 'primary big',
            disabled: Boolean(unplayableReason),
          },
        )}
      </div>
    </div>`;
  });
}
