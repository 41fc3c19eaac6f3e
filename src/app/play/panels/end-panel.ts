import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Leaderboard } from '../../../storage/scores';
import { formatValue } from '../../../ui/i18n/format';
import type { LoadedGame, Run } from '../loaded-game';
import { renderButton } from '../../../ui/components/button';
import { RESTART_ICON } from '../../../ui/components/play-icons';
import { getRunStatus } from '../saves/save-manager';
import { getModeLabel, renderLeaderboard } from './leaderboard';
import './overlay-panel';

interface EndPanelOptions {
  leaderboard?: Leaderboard;
  onPlayAgain(): unknown;
  onExit(): void;
  exitLabel: string;
}

export function renderEndPanel(
  loadedGame: LoadedGame,
  run: Run,
  { leaderboard, onPlayAgain, onExit, exitLabel }: EndPanelOptions,
): TemplateResult {
  const { translate } = loadedGame;
  const { phase, stats } = getRunStatus(loadedGame, run);
  const { rankedStat, resultStats } = run.mode;
  const value = stats[rankedStat.id];
  // In a mode ranked by lowest time, only a win has a result.
  const hasResult = !run.mode.lowerIsBetter || phase === 'won';
  const modeLabel = getModeLabel(loadedGame, run.mode, run.day);
  const isBest = leaderboard?.entries[0]?.runId === run.id && leaderboard.entries[0].value === value;
  const content = html`<div class="summary" role="alert">
      <h1>${phase === 'playing' ? msg('Finished') : translate(phase)}</h1>
      <p class="overline">${modeLabel} · ${hasResult ? translate(rankedStat.id) : msg('Not finished')}</p>
      ${hasResult ? html`<p class="record animated">${formatValue(value, rankedStat.format)}</p>` : nothing}
      ${isBest ? html`<p class="badge animated">${msg('New best!')}</p>` : nothing}
      <dl>
        ${resultStats
          .filter(({ id, isHiddenAtZero }) => id !== rankedStat.id && (stats[id] || !isHiddenAtZero))
          .map(
            ({ id, format }) =>
              html`<div>
                <dt>${translate(id)}</dt>
                <dd>${formatValue(stats[id], format)}</dd>
              </div>`,
          )}
      </dl>
    </div>
    <div class="stack menu-actions">
      ${leaderboard
        ? renderLeaderboard(leaderboard, `${msg('Best scores')} · ${modeLabel}`, run.id)
        : nothing}
      <div class="row">
        ${renderButton(exitLabel, onExit, { variant: 'big' })}
        ${renderButton(msg('Play again'), onPlayAgain, { icon: RESTART_ICON, variant: 'primary big' })}
      </div>
    </div>`;
  return html`<by-panel
    class="end"
    data-overlay
    data-phase=${phase}
    delays-input
    .content=${content}
    .onBack=${onExit}
    .onEscape=${onExit}
  ></by-panel>`;
}
