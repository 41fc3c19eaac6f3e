import './goals.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Campaign } from '../../games/types';
import { renderIcon, STAR_ICON } from '../../ui/components/play-icons';
import { formatValue } from '../../ui/i18n/format';
import { STARS } from './progression';
import { formatStarCount } from './star-count';

export function formatPar(parTicks: number): string {
  const time = formatValue(parTicks, 'clock');
  return msg(str`Par ${time}`);
}

/** Returns the name of each of `STARS`. */
export function getGoalLabels(campaign: Campaign, parTicks: number): string[] {
  return [msg('Cleared'), campaign.getFlawlessLabel(), formatPar(parTicks)];
}

/** Renders a level's three stars over `labels`. Those of `starMask` are filled, and those of `runMask` arrive. */
export function renderGoals(labels: string[], starMask: number, runMask = 0): TemplateResult {
  return html`<ul class="goals">
    ${STARS.map(
      (star, index) =>
        html`<li ?data-won=${starMask & star} ?data-arriving=${runMask & star}>
          <span class="animated" role="img" aria-label=${formatStarCount(starMask & star ? 1 : 0)}
            >${renderIcon(STAR_ICON)}</span
          >${labels[index]}
        </li>`,
    )}
  </ul>`;
}
