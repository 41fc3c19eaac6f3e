import './leaderboard.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Mode } from '../../../games/types';
import { findLeaderboard, type Leaderboard, type Scores } from '../../../storage/scores';
import { formatDay } from '../../../ui/i18n/date-format';
import { formatValue, getLocalEpochDay } from '../../../ui/i18n/format';
import type { LoadedGame } from '../loaded-game';
import { openSheet } from '../../../ui/components/sheet';

/** Returns the name of `mode`. For a daily mode, appends the date of `day` unless it is today. */
export function getModeLabel({ translate }: LoadedGame, mode: Mode, day: number): string {
  return mode.isDaily && day !== getLocalEpochDay()
    ? `${translate(mode.id)}, ${formatDay(day)}`
    : translate(mode.id);
}

/** Renders a leaderboard, with the entry of `runId` highlighted. */
export function renderLeaderboard(
  { entries, format }: Leaderboard,
  title: string,
  runId?: number,
): TemplateResult {
  return html`<section class="card leaderboard">
    <h2 class="overline">${title}</h2>
    <ol>
      ${entries.map(
        (entry) =>
          html`<li aria-current=${entry.runId === runId}>
            <b>${formatValue(entry.value, format)}</b><small>${formatDay(entry.day)}</small>
          </li>`,
      )}
    </ol>
  </section>`;
}

/** Opens a sheet with each mode's leaderboard, the selected mode first. */
export function showLeaderboards(loadedGame: LoadedGame, scores: Scores): Promise<void> {
  const sections = [...new Set([loadedGame.mode, ...loadedGame.game.modes])].flatMap((mode) => {
    const leaderboard = findLeaderboard(scores, mode.id, getLocalEpochDay());
    return leaderboard ? renderLeaderboard(leaderboard, loadedGame.translate(mode.id)) : [];
  });
  return openSheet(msg('Best scores'), () =>
    sections.length ? sections : html`<p class="muted">${msg('No scores yet.')}</p>`,
  );
}
