import './star-count.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { renderIcon, STAR_ICON } from '../../ui/components/base-icons';

export function formatStarCount(count: number | string): string {
  return msg(str`Stars: ${count}`);
}

/** `maxStarCount` is unknown on home until the first level has ended. */
export function renderStarCount(starCount: number, maxStarCount?: number): TemplateResult {
  const count = maxStarCount ? `${starCount}/${maxStarCount}` : starCount;
  return html`<b class="star-count" role="img" aria-label=${formatStarCount(count)}
    >${renderIcon(STAR_ICON)}${count}</b
  >`;
}
