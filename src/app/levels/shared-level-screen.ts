import './sharing/sharing.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LevelPlugin } from '../../games/types';
import {
  readLevelCode,
  findLevelCodes,
  findCodeLevelType,
  type SharedLevel,
} from '../../levels/formats/level-code';
import { isSameLevel, type Level } from '../../levels/level';
import { IMPORTED_SET_ID, openSet } from '../../storage/library';
import { addLevel } from '../../storage/library-edits';
import { AppElement } from '../../ui/components/app-element';
import { renderButton, renderTileButton } from '../../ui/components/button';
import { DOWNLOAD_ICON, PENCIL_ICON, PLAY_ICON, SHARE_ICON } from '../../ui/components/icons';
import { ScreenTask } from '../../ui/components/screen-task';
import { showToast } from '../../ui/components/toast';
import { formatCount } from '../../ui/i18n/format';
import { reportResult } from '../report-result';
import { renderCodePage } from './code-page';
import { editCodeCopy } from './edit-copy';
import { renderLevelImage } from './level-image';
import { formatAuthorCredit, formatScoreToBeat, getLevelDisplayTitle } from './level-labels';
import { loadLevelTypes, loadLevelPlugin } from './level-plugins';
import { getBestScore, playLevel } from './level-scores';
import { copyToClipboard, COPY_ICON } from './sharing/clipboard';
import { shareLevel } from './sharing/share-level';
import { renderIosLinkHint } from './sharing/share-link';
import { getUnplayableReason } from './unplayable-reason';

/** The page that a level's link opens. Opening it stores nothing. */
@customElement('by-shared-level')
export class SharedLevelScreen extends AppElement {
  @property({ attribute: false }) code = '';

  private readonly decoded = new ScreenTask(this, {
    load: async () => {
      const plugin = await loadLevelPlugin(findCodeLevelType(await loadLevelTypes(), this.code));
      return { plugin, result: await readLevelCode(plugin.levelType, this.code) };
    },
  });

  private async playAndShowScore(plugin: LevelPlugin, level: Level): Promise<void> {
    await playLevel(plugin, level, msg('Back'));
    this.requestUpdate();
  }

  private async saveToLibrary(plugin: LevelPlugin, level: Level): Promise<void> {
    const set = await openSet(plugin.levelType, IMPORTED_SET_ID);
    if (set.levels.some((candidate) => isSameLevel(candidate, level)))
      showToast(msg('It is in the library already.'));
    else reportResult(await addLevel(set, level, msg('Kept levels')), msg('Kept in the library'));
  }

  private renderScores(bestScore: number, scoreToBeat = 0): TemplateResult {
    const score = formatCount(bestScore);
    const isBeaten = scoreToBeat && bestScore > scoreToBeat;
    const playerScoreText = isBeaten ? msg(str`You beat it with ${score}!`) : msg(str`Your score: ${score}`);
    return html`<div class="stack challenge" role="status">
      ${scoreToBeat ? html`<b>${formatScoreToBeat(scoreToBeat)}</b>` : nothing}
      ${bestScore ? html`<b>${playerScoreText}</b>` : nothing}
    </div>`;
  }

  private renderSharedLevel(plugin: LevelPlugin, { level, scoreToBeat }: SharedLevel): TemplateResult {
    // The link may have separators within the code.
    const [{ code }] = findLevelCodes(plugin.levelType, this.code);
    const unplayableReason = getUnplayableReason(plugin, [level]);
    return html`<div class="shared-level">
      ${renderLevelImage(plugin, level)}
      <div class="stack">
        <div>
          <h2>${getLevelDisplayTitle(plugin, level)}</h2>
          <p class="muted">${formatAuthorCredit(level.author)}</p>
        </div>
        ${this.renderScores(getBestScore(level), scoreToBeat)}
        ${unplayableReason ? html`<p>${unplayableReason}</p>` : nothing}
        ${renderButton(msg('Play'), () => this.playAndShowScore(plugin, level), {
          icon: PLAY_ICON,
          variant: 'primary big',
          disabled: Boolean(unplayableReason),
        })}
        <div class="row">
          ${renderTileButton(msg('Edit a copy'), PENCIL_ICON, () => editCodeCopy(plugin.levelType, code))}
          ${renderTileButton(msg('Keep'), DOWNLOAD_ICON, () => this.saveToLibrary(plugin, level))}
          ${renderTileButton(msg('Copy code'), COPY_ICON, () => copyToClipboard(code))}
          ${renderTileButton(msg('Share'), SHARE_ICON, () => shareLevel(plugin, level, getBestScore(level)))}
        </div>
        ${renderIosLinkHint()}
      </div>
    </div>`;
  }

  protected override render(): unknown {
    return this.decoded.render(({ plugin, result }) =>
      renderCodePage(plugin, msg('Shared level'), result, (shared) => this.renderSharedLevel(plugin, shared)),
    );
  }
}
