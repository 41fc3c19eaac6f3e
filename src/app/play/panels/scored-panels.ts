// The menu and the end panel of runs that are played for a score, which is all but a campaign's.
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { RunSummary } from '../../../storage/saves';
import { findLeaderboard } from '../../../storage/scores';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import { DOWNLOAD_ICON, renderIcon, UPLOAD_ICON } from '../../../ui/components/icons';
import { formatDateTime } from '../../../ui/i18n/date-format';
import { formatValue } from '../../../ui/i18n/format';
import type { PanelContext } from '../game-context';
import type { LoadedGame } from '../loaded-game';
import { renderEndPanel } from './end-panel';
import { getModeLabel, showLeaderboards } from './leaderboard';
import { countLevels, showLevelSelect } from './level-select';
import { isRunInProgress, renderMenuPanel } from './menu-panel';

const FLAG_ICON = 'M6 21V4h12l-3 4 3 4H6';
const STAIRS_ICON = 'M3 20h6v-5h6v-5h6V5';
const TROPHY_ICON = 'M7 4h10v5a5 5 0 01-10 0zM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6m-4 0h8';

/** Returns text such as "Hard · Level 3 · Score 4200". */
function formatRunSummary(loadedGame: LoadedGame, summary: RunSummary): string {
  const mode = loadedGame.getMode(summary.mode);
  const stats = [
    ...mode.hudStats.filter(({ id }) => id === 'level' && id !== mode.rankedStat.id),
    mode.rankedStat,
  ].map(({ id, format }) => `${loadedGame.translate(id)} ${formatValue(summary.stats[id] ?? 0, format)}`);
  return [getModeLabel(loadedGame, mode, summary.day), ...stats].join(' · ');
}

function renderSaveButtons(context: PanelContext): TemplateResult {
  const { loadedGame, actions } = context;
  const { saveSlots } = context.saveManager;
  const manualSummary = saveSlots.manual.summary;
  return html`<div class="row">
    ${renderButton(msg('Save'), actions.saveGame, {
      icon: DOWNLOAD_ICON,
      disabled: !isRunInProgress(context),
    })}
    <button
      class="load"
      aria-label=${msg('Load')}
      aria-describedby="saved-game"
      ?disabled=${!manualSummary}
      @click=${actions.loadGame}
    >
      ${renderIcon(UPLOAD_ICON)}${msg('Load')}
      <small id="saved-game"
        >${manualSummary
          ? html`${formatRunSummary(loadedGame, manualSummary)}<br />${saveSlots.manual.isPending
                ? msg('Not stored')
                : formatDateTime(manualSummary.savedAt)}`
          : nothing}</small
      >
    </button>
  </div>`;
}

function renderTileButtons({ gameContext, loadedGame, saveManager, actions }: PanelContext): unknown[] {
  const { playableLevels } = gameContext;
  const { summary } = saveManager.saveSlots.auto;
  const showLevels = (): void =>
    showLevelSelect(loadedGame, playableLevels, saveManager.scores, actions.startNewGame);
  const canFinish = summary && loadedGame.getMode(summary.mode).isEndless;
  return [
    canFinish ? renderTileButton(msg('Finish'), FLAG_ICON, actions.finishGame) : nothing,
    countLevels(loadedGame, playableLevels) > 1
      ? renderTileButton(msg('Levels'), STAIRS_ICON, showLevels)
      : nothing,
    renderTileButton(msg('Scores'), TROPHY_ICON, () => showLeaderboards(loadedGame, saveManager.scores)),
  ];
}

/** Renders the game's title in its own lettering, or else the title of the set. */
function renderTitle({ gameContext, loadedGame: { id, manifest } }: PanelContext): TemplateResult {
  if (gameContext.saveNamespace !== id) return html`<h1>${gameContext.getTitle()}</h1>`;
  return html`<div class="grow">
    <h1 class="lettering" data-game=${id}>${gameContext.getTitle()}</h1>
    ${manifest.campaign ? html`<p class="overline">${msg('Classic')}</p>` : nothing}
  </div>`;
}

/** A `GameContext.renderPanel`. */
export function renderScoredPanel(context: PanelContext): TemplateResult {
  const { loadedGame, saveManager, actions, endedRun } = context;
  if (endedRun)
    return renderEndPanel(loadedGame, endedRun, {
      leaderboard: findLeaderboard(saveManager.scores, endedRun.mode.id, endedRun.day),
      onPlayAgain: () => actions.startNewGame(endedRun.startLevel ?? 0, endedRun.mode),
      onExit: actions.closeEndPanel,
      exitLabel: msg('Menu'),
    });
  const { summary } = saveManager.saveSlots.auto;
  return renderMenuPanel(context, {
    heading: renderTitle(context),
    caption: summary && html`<p class="muted">${formatRunSummary(loadedGame, summary)}</p>`,
    startLabel: msg('New game'),
    startLevel: 0,
    saveButtons: renderSaveButtons(context),
    tileButtons: renderTileButtons(context),
  });
}
