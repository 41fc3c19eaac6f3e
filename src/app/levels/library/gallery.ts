import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { clamp } from '../../../core/math/scalar';
import { AppElement } from '../../../ui/components/app-element';
import { renderLevelCard, type LevelCard } from '../level-card';
import { CardPress, type CardDrag, type DragHost } from './card-drag';

/** The number of rows rendered beyond each edge of the viewport. */
const OVERSCAN_ROW_COUNT = 2;

/** Makes a gallery's cards movable by drag, and by Shift with an arrow key. */
export interface CardMover {
  startDrag(index: number): CardDrag;
  /** Returns the index that the card then has. */
  moveCard(index: number, toIndex: number): number;
}

/** A virtualized grid of cards of equal height. Only the rows near the viewport are in the DOM. */
@customElement('by-gallery')
export class Gallery extends AppElement implements DragHost {
  @property({ attribute: false }) cardCount = 0;
  @property({ attribute: false }) getCard!: (index: number) => LevelCard;
  @property({ attribute: false }) mover?: CardMover;
  @state() private startIndex = 0;
  /** The first render has one card, from which the row height is measured. */
  @state() private endIndex = 1;
  private columnCount = 1;
  private rowHeight = 1;
  private press?: CardPress;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.disconnectSignal;
    for (const type of ['scroll', 'resize'])
      addEventListener(type, () => this.updateVisibleRange(), { signal });
    if (!this.mover) return;
    this.addEventListener('pointerdown', (event) => this.handlePointerDown(event), { signal });
    this.addEventListener('keydown', (event) => void this.handleKeyDown(event), { signal });
    // Safari lets a drag cancel scrolling only if such a listener existed before the touch began.
    this.addEventListener('touchmove', () => undefined, { signal, passive: false });
    signal.addEventListener('abort', () => this.press?.end('cancel'));
  }

  getIndexAt(x: number, y: number): number {
    const { columnCount, rowHeight } = this;
    const { left, top, width } = this.getBoundingClientRect();
    const column = clamp(Math.floor(((x - left) / width) * columnCount), 0, columnCount - 1);
    const row = Math.max(0, Math.floor((y - top) / rowHeight));
    return Math.min(row * columnCount + column, this.cardCount - 1);
  }

  private handlePointerDown(event: PointerEvent): void {
    const card = (event.target as Element).closest('button');
    if (card && this.mover && event.isPrimary && !event.button)
      this.press = new CardPress(this, card, event, this.mover.startDrag);
  }

  private async handleKeyDown(event: KeyboardEvent): Promise<void> {
    const { columnCount } = this;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columnCount, ArrowDown: columnCount }[event.key];
    if (!step || !event.shiftKey || !this.mover) return;
    event.preventDefault();
    const index = this.startIndex + [...this.children].indexOf(event.target as Element);
    const toIndex = this.mover.moveCard(index, index + step);
    await this.updateComplete;
    (this.children[toIndex - this.startIndex] as HTMLElement | undefined)?.focus();
  }

  protected override updated(): void {
    this.updateVisibleRange();
  }

  private updateVisibleRange(): void {
    const { gridTemplateColumns, rowGap } = getComputedStyle(this);
    const cardHeight = this.firstElementChild?.getBoundingClientRect().height ?? 0;
    const columnCount = (this.columnCount = gridTemplateColumns.split(' ').length);
    const rowHeight = (this.rowHeight = cardHeight + parseFloat(rowGap));
    const rowCount = Math.ceil(this.cardCount / columnCount);
    const scrollOffset = -this.getBoundingClientRect().top;
    const firstRow = clamp(
      Math.floor(scrollOffset / rowHeight) - OVERSCAN_ROW_COUNT,
      0,
      Math.max(0, rowCount - 1),
    );
    const endRow = Math.max(
      firstRow + 1,
      Math.ceil((scrollOffset + innerHeight) / rowHeight) + OVERSCAN_ROW_COUNT,
    );
    this.style.height = `${rowCount * rowHeight}px`;
    this.style.paddingTop = `${firstRow * rowHeight}px`;
    this.startIndex = firstRow * columnCount;
    this.endIndex = endRow * columnCount;
  }

  protected override render(): unknown {
    // After a search there may be fewer cards than were scrolled past.
    const startIndex = this.startIndex < this.cardCount ? this.startIndex : 0;
    const length = Math.min(this.endIndex - this.startIndex, this.cardCount - startIndex);
    const indexes = Array.from({ length }, (_, offset) => startIndex + offset);
    return repeat(
      indexes,
      (index) => index,
      (index) => renderLevelCard(this.getCard(index)),
    );
  }
}

export function renderGallery<Item>(
  items: readonly Item[],
  createCard: (item: Item, index: number) => LevelCard,
  mover?: CardMover,
): TemplateResult {
  const getCard = (index: number): LevelCard => createCard(items[index], index);
  return html`<by-gallery
    class="level-gallery"
    .cardCount=${items.length}
    .getCard=${getCard}
    .mover=${mover}
  ></by-gallery>`;
}
