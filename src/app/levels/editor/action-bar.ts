import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import { reportFailure, reportResult } from '../../report-result';
import { getBestScore, playLevel } from '../level-scores';
import { shareLevel } from '../sharing/share-level';
import { renderTileButton } from '../../../ui/components/button';
import { DOWNLOAD_ICON, PLAY_ICON, RESTART_ICON, SHARE_ICON } from '../../../ui/components/icons';
import type { EditorSession } from './session/editor-session';
import { getUnplayableReason } from '../unplayable-reason';

const ROBOT_ICON = 'M5 8h14v12H5zM12 8V4M9 13v1M15 13v1M2 13v2M22 13v2';

/** Also true after a failed write, so that Save level retries it. */
function canSave(session: EditorSession): boolean {
  return session.hasDraft() || session.saveStatus === 'unstored';
}

export async function saveLevel(session: EditorSession): Promise<void> {
  if (canSave(session)) reportResult({ result: await session.save() }, msg('Level saved'));
}

async function revertLevel(session: EditorSession): Promise<void> {
  reportFailure(await session.replaceDraft(session.document.state.level));
}

export function renderActionBar(
  plugin: LevelPlugin,
  session: EditorSession,
  onPlaytest: () => unknown,
): TemplateResult {
  const { level } = session;
  const { levelType } = plugin;
  // The live check shows the reason.
  const isUnplayable = getUnplayableReason(plugin, [level]) !== undefined;
  return html`<div class="actions">
    ${[
      renderTileButton(msg('Revert'), RESTART_ICON, () => revertLevel(session), {
        disabled: !session.hasDraft(),
      }),
      renderTileButton(msg('Save level'), DOWNLOAD_ICON, () => saveLevel(session), {
        disabled: !canSave(session),
      }),
      renderTileButton(msg('Share'), SHARE_ICON, () => shareLevel(plugin, level, getBestScore(level)), {
        disabled: !levelType.isPlayable(level),
      }),
      renderTileButton(msg('Playtest'), ROBOT_ICON, onPlaytest, {
        disabled: isUnplayable,
        variant: 'playtest',
      }),
      renderTileButton(msg('Test'), PLAY_ICON, () => playLevel(plugin, level, msg('Editor')), {
        disabled: isUnplayable,
        variant: 'primary',
      }),
    ]}
  </div>`;
}
