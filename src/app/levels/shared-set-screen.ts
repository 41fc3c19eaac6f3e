import './library/library.css';
import './edit-hooks';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LevelPlugin } from '../../games/types';
import { findFirstCode } from '../../levels/formats/code';
import { decodeSetCode, SET_CODE_FORMAT } from '../../levels/formats/set-code';
import type { Level } from '../../levels/level';
import type { LevelSet } from '../../levels/level-set';
import { ignoreReadError } from '../../storage/database/storage-status';
import { AppElement } from '../../ui/components/app-element';
import { renderButton } from '../../ui/components/button';
import { DOWNLOAD_ICON, GRID_ICON, PLAY_ICON, RESTART_ICON } from '../../ui/components/icons';
import { ScreenTask } from '../../ui/components/screen-task';
import { showToast } from '../../ui/components/toast';
import { navigate } from '../../ui/router';
import { previewLevels } from '../play/level-preview';
import { findEditionMatch, getSetToAdd, type EditionMatch } from './import/edition-match';
import { applyUpdate, getNewerEditionText, keepSet, offerUpdate } from './import/keep-set';
import { renderLevelImage } from './level-image';
import { getLevelDisplayTitle } from './level-labels';
import { loadLevelTypes, loadLevelPlugin } from './level-plugins';
import { renderGallery } from './library/gallery';
import { getSetPath } from './paths';
import { watchLevelChanges } from './remote-changes';
import { formatLevelCount, formatSetCredit, getSetDisplayName } from './set-labels';
import { copyToClipboard, COPY_ICON } from './sharing/clipboard';
import { renderCodePage } from './code-page';
import { renderLevelFan } from './sharing/set-cover';
import { renderIosLinkHint } from './sharing/share-link';
import { getUnplayableReason } from './unplayable-reason';

/** A longer description follows the buttons, which it would otherwise push off a phone's screen. */
const MAX_SHORT_DESCRIPTION_LENGTH = 90;

/** The cover page that a set's link opens. Opening it stores nothing. */
@customElement('by-shared-set')
export class SharedSetScreen extends AppElement {
  @property({ attribute: false }) code = '';

  private readonly page = new ScreenTask(this, {
    load: async () => {
      const scannedCode = findFirstCode(SET_CODE_FORMAT.prefix, this.code);
      const result = await decodeSetCode(await loadLevelTypes(), scannedCode);
      const plugin = await loadLevelPlugin(result.ok ? result.value.levelType : undefined);
      // The set can be played even if storage cannot be read.
      const match = result.ok
        ? await findEditionMatch(plugin.levelType, result.value.set).catch(ignoreReadError)
        : undefined;
      return { plugin, result, match, code: scannedCode.code };
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    watchLevelChanges(() => void this.page.reload(), this.disconnectSignal);
  }

  protected override render(): unknown {
    return this.page.render(({ plugin, result, match, code }) =>
      renderCodePage(plugin, msg('Shared set'), result, ({ set }) => [
        renderCover(plugin, set, code, match),
        renderLevelCards(plugin, set),
      ]),
    );
  }
}

async function playLevels(plugin: LevelPlugin, levels: readonly Level[]): Promise<void> {
  const unplayableReason = getUnplayableReason(plugin, levels);
  if (unplayableReason) return showToast(unplayableReason);
  await previewLevels(plugin.levelType.id, levels.filter(plugin.levelType.isPlayable), msg('Back'));
}

function getStatusText(match?: EditionMatch): string {
  if (!match) return msg('Keep it to save your progress.');
  if (match.relation === 'newer') return getNewerEditionText();
  if (match.relation === 'older') return msg('Your library has a newer edition of this set.');
  return match.isOwn ? msg('This is your own set.') : msg('It is in your library.');
}

/** Renders Keep, or else what can be done with a set of which the library has an edition. */
function renderLibraryButtons({ levelType }: LevelPlugin, set: LevelSet, match?: EditionMatch): unknown {
  if (!match) return renderButton(msg('Keep'), () => keepSet(levelType, set), { icon: DOWNLOAD_ICON });
  if (match.relation === 'newer') {
    const update = match.hasLocalEdits ? offerUpdate : applyUpdate;
    return renderButton(msg('Update'), () => update(match, set), { icon: RESTART_ICON, variant: 'primary' });
  }
  const copy = getSetToAdd(set, match);
  return [
    renderButton(msg('Open'), () => navigate(getSetPath(levelType.id, match.set.id)), { icon: GRID_ICON }),
    copy ? renderButton(msg('Keep a copy'), () => keepSet(levelType, copy)) : nothing,
  ];
}

function renderCover(plugin: LevelPlugin, set: LevelSet, code: string, match?: EditionMatch): TemplateResult {
  const unplayableReason = getUnplayableReason(plugin, set.levels);
  const description = set.description ? html`<p>${set.description}</p>` : nothing;
  const isDescriptionShort = (set.description?.length ?? 0) <= MAX_SHORT_DESCRIPTION_LENGTH;
  // A kept set is played from the library, with its saves and scores.
  const playSet = (): unknown =>
    match?.relation === 'identical'
      ? navigate(`${getSetPath(plugin.levelType.id, match.set.id)}/play`)
      : playLevels(plugin, set.levels);
  return html`<div class="set-cover">
    ${renderLevelFan(plugin, set.levels)}
    <div class="stack">
      <div>
        <h2>${getSetDisplayName(plugin, set)}</h2>
        <p class="muted credit"><b>${formatLevelCount(set)}</b> ${formatSetCredit(set)}</p>
      </div>
      ${isDescriptionShort ? description : nothing}
      ${unplayableReason ? html`<p>${unplayableReason}</p>` : nothing}
      ${renderButton(msg('Play'), playSet, {
        icon: PLAY_ICON,
        variant: match?.relation === 'newer' ? 'big' : 'primary big',
        disabled: Boolean(unplayableReason),
      })}
      <div class="row">
        ${renderLibraryButtons(plugin, set, match)}
        ${renderButton(msg('Copy code'), () => copyToClipboard(code), { icon: COPY_ICON })}
      </div>
      <p class=${match ? 'status' : 'muted'} role="status">${getStatusText(match)}</p>
      ${renderIosLinkHint()} ${isDescriptionShort ? nothing : description}
    </div>
  </div>`;
}

function renderLevelCards(plugin: LevelPlugin, { levels }: LevelSet): TemplateResult {
  return renderGallery(levels, (level, index) => ({
    image: renderLevelImage(plugin, level),
    title: getLevelDisplayTitle(plugin, level),
    badge: index + 1,
    onSelect: () => playLevels(plugin, [level]),
  }));
}
