import './level-card.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';

export interface LevelCard {
  /** The level's thumbnail. */
  image: TemplateResult;
  title: string;
  /** A second line. An empty string still takes its height. */
  caption?: string;
  /** Shown before the title. */
  slotNumber?: number;
  /** Shown in the thumbnail's corner. */
  badge?: number;
  isCurrent?: boolean;
  hasDraft?: boolean;
  /** Shown over the bottom of the thumbnail of a full-size card. */
  note?: string;
  /** Defined while cards are being selected, which makes the card a toggle button. */
  isSelected?: boolean;
  isDragged?: boolean;
  onSelect(event: MouseEvent): unknown;
}

/** Returns a button for one level. Its parent selects the style: `.level-gallery`, or the compact `.level-cards`. */
export function renderLevelCard(card: LevelCard): TemplateResult {
  const { image, title, caption, slotNumber, badge, isCurrent, hasDraft, onSelect } = card;
  return html`<button
    type="button"
    class="level-card"
    aria-current=${isCurrent ? 'true' : nothing}
    aria-pressed=${card.isSelected ?? nothing}
    ?data-dragged=${card.isDragged}
    @click=${onSelect}
  >
    ${image}${slotNumber} <b>${title}</b>
    ${caption === undefined ? nothing : html`<small>${caption}</small>`}
    ${badge === undefined ? nothing : html`<i class="corner-badge">${badge}</i>`}
    ${card.note ? html`<i class="card-note">${card.note}</i>` : nothing}
    ${hasDraft
      ? html`<i class="draft-dot" role="img" aria-label=${msg('Draft')} title=${msg('Draft')}></i>`
      : nothing}
  </button>`;
}
