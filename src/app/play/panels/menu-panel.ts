import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { setPreferences, preferences, setGameSetting } from '../../../storage/preferences';
import { findLeaderboard } from '../../../storage/scores';
import { formatValue, getLocalEpochDay } from '../../../ui/i18n/format';
import type { LoadedGame } from '../loaded-game';
import { getNavigationSignal, navigate } from '../../../ui/router';
import '../../update-notice';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import { renderSegmentedControl } from '../../../ui/components/segmented-control';
import {
  BACK_ICON,
  MUSIC_ICON,
  PLAY_ICON,
  RESTART_ICON,
  SETTINGS_ICON,
} from '../../../ui/components/play-icons';
import { hasModal } from '../../../ui/modal-stack';
import { loadAllMessages } from '../../../ui/i18n/locale';
import { wrapImportError } from '../../module-load-error';
import './overlay-panel';
import type { PanelContext } from '../game-context';

/** The parts of the menu that differ between a campaign and runs for a score. */
interface MenuParts {
  heading: unknown;
  /** Under the thumbnail. */
  caption: unknown;
  /** The label of the button that starts a new run at `startLevel`. */
  startLabel: string;
  startLevel: number | string;
  saveButtons?: unknown;
  /** Before the tiles that every menu has. */
  tileButtons?: unknown;
}

export function isRunInProgress({ isPaused, saveManager }: PanelContext): boolean {
  return isPaused || Boolean(saveManager.saveSlots.auto.summary);
}

async function openSettings(loadedGame: LoadedGame): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const [{ showGameSettings }] = await Promise.all([
    wrapImportError('game-settings', import('../game-settings')),
    loadAllMessages(),
  ]);
  if (!navigationSignal.aborted && !hasModal('play')) await showGameSettings(loadedGame);
}

export function renderModePicker({ loadedGame, saveManager }: PanelContext): TemplateResult {
  const { id, game, mode, translate } = loadedGame;
  const [topEntry] = findLeaderboard(saveManager.scores, mode.id, getLocalEpochDay())?.entries ?? [];
  const bestScore = topEntry && formatValue(topEntry.value, mode.rankedStat.format);
  const choices = game.modes.map((candidate) => [candidate.id, translate(candidate.id)] as const);
  return html`${renderSegmentedControl(msg('Mode'), choices, mode.id, (modeId) =>
      setGameSetting(id, 'mode', modeId),
    )}
    <p class="description muted">
      ${translate(`${mode.id}About`)} ${bestScore ? html`<b>${msg(str`Best ${bestScore}`)}</b>` : nothing}
    </p>`;
}

function renderTileButtons({ gameContext, loadedGame }: PanelContext): unknown[] {
  const { isMusicEnabled } = preferences.value;
  return [
    gameContext
      .getMenuLinks()
      .map((link) => renderTileButton(link.label, link.icon, () => navigate(link.path))),
    renderTileButton(
      msg('Music'),
      isMusicEnabled ? MUSIC_ICON : `${MUSIC_ICON}M3 3l18 18`,
      () => setPreferences({ isMusicEnabled: !isMusicEnabled }),
      { pressed: isMusicEnabled },
    ),
    renderTileButton(msg('Settings'), SETTINGS_ICON, () => openSettings(loadedGame)),
  ];
}

/** Renders a game's menu. With `isPaused`, the viewport shows through in place of the thumbnail. */
export function renderMenuPanel(context: PanelContext, parts: MenuParts): TemplateResult {
  const { gameContext, actions, isPaused } = context;
  const { saveSlots } = context.saveManager;
  const isInProgress = isRunInProgress(context);
  const content = html`<header class="bar">
      ${renderButton(msg('Exit'), () => navigate(gameContext.exitPath), {
        icon: BACK_ICON,
        variant: 'round',
      })}
      ${parts.heading}
    </header>
    <div class="summary">
      ${isPaused
        ? html`<h2>${msg('Paused')}</h2>`
        : html`<div class="thumbnail">${gameContext.renderThumbnail(saveSlots.auto)}</div>`}
      ${parts.caption}
    </div>
    <div class="stack menu-actions">
      <by-update-notice></by-update-notice>
      ${renderModePicker(context)}
      <div class="row">
        ${renderButton(parts.startLabel, () => actions.startNewGame(parts.startLevel), {
          icon: isInProgress ? RESTART_ICON : PLAY_ICON,
          variant: isInProgress ? 'big' : 'primary big',
        })}
        ${renderButton(msg('Continue'), actions.continueGame, {
          icon: PLAY_ICON,
          variant: isInProgress ? 'primary big' : 'big',
          disabled: !isInProgress,
        })}
      </div>
      ${parts.saveButtons}
      <div class="row tiles">${parts.tileButtons}${renderTileButtons(context)}</div>
    </div>`;
  return html`<by-panel
    class="menu"
    ?data-overlay=${isPaused}
    ?delays-input=${isPaused}
    .content=${content}
    .onEscape=${isPaused ? actions.continueGame : undefined}
  ></by-panel>`;
}
