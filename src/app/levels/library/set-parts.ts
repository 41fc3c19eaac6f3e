// The parts that a set's page and the page of the ten slots share.
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { LevelSet } from '../../../levels/level-set';
import { getShownLevel, type LevelDocument } from '../../../storage/level-state';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import { DOWNLOAD_ICON, PLAY_ICON, SHARE_ICON } from '../../../ui/components/icons';
import { navigate } from '../../../ui/router';
import type { LevelCard } from '../level-card';
import { renderLevelImage } from '../level-image';
import { formatAuthorCredit, getLevelDisplayTitle } from '../level-labels';
import { getPlaytestCaption } from '../playtest/report-labels';
import '../playtest/set-playtest';
import { formatLevelCount, formatSetCredit } from '../set-labels';
import { exportSet, shareSet } from '../sharing/share-set';
import { getUnplayableReason } from '../unplayable-reason';

/** Returns the card of the level at `index` of its set. It shows the draft, if there is one. */
export function createDocumentCard(
  plugin: LevelPlugin,
  { state }: LevelDocument,
  index: number,
): Omit<LevelCard, 'onSelect'> {
  const level = getShownLevel(state);
  const getCaption = (): string =>
    [state.draft && msg('Draft'), getPlaytestCaption(plugin, level)].filter(Boolean).join(' · ') ||
    formatAuthorCredit(level.author);
  return {
    image: renderLevelImage(plugin, level),
    title: getLevelDisplayTitle(plugin, level),
    caption: plugin.levelType.isPlayable(level) ? getCaption() : msg('Not playable'),
    badge: index + 1,
  };
}

/** Renders the size, credit and description of `set`, then Share, Export and `actions`. */
export function renderOverview(plugin: LevelPlugin, set: LevelSet, actions: unknown): TemplateResult {
  const unplayableReason = getUnplayableReason(plugin, set.levels);
  const options = { disabled: !set.levels.length };
  return html`<div class="overview">
      <div>
        <p class="muted"><b>${formatLevelCount(set)}</b> ${formatSetCredit(set) || nothing}</p>
        ${set.description ? html`<p class="set-description">${set.description}</p>` : nothing}
      </div>
      <div class="row actions">
        ${renderTileButton(msg('Share'), SHARE_ICON, () => shareSet(plugin, set), options)}
        ${renderTileButton(msg('Export'), DOWNLOAD_ICON, () => exportSet(plugin, set), options)} ${actions}
      </div>
    </div>
    ${unplayableReason ? html`<p class="card">${unplayableReason}</p>` : nothing}`;
}

/** `onChange` is called when cards have new ratings. `onSort` receives the current indexes in their new order. */
export function renderSetPlaytest(
  plugin: LevelPlugin,
  { levels }: LevelSet,
  onChange: () => void,
  onSort?: (indexes: number[]) => unknown,
): TemplateResult {
  return html`<by-set-playtest
    .plugin=${plugin}
    .levels=${levels}
    .onChange=${onChange}
    .onSort=${onSort}
  ></by-set-playtest>`;
}

export function renderPlayButton(plugin: LevelPlugin, { levels }: LevelSet, path: string): TemplateResult {
  return renderButton(msg('Play'), () => navigate(path), {
    icon: PLAY_ICON,
    variant: 'primary big',
    disabled: Boolean(getUnplayableReason(plugin, levels)),
  });
}
