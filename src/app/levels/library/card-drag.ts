// Drags the cards of a gallery. A mouse drags at once. A finger must first rest on a card, so that a swipe scrolls.
import { clamp } from '../../../core/math/scalar';
import { releaseCanvas } from '../../../platform/graphics/canvas-lifecycle';

const LONG_PRESS_MS = 350;
const DRAG_THRESHOLD_PX = 8;
/** The page scrolls while the pointer is this near the top or the bottom of the viewport. */
const SCROLL_ZONE_PX = { top: 70, bottom: 130 };
const SCROLL_SPEED_PX_PER_MS = 0.8;
/** Each such interval spent in a scroll zone adds the initial speed, so that a long set can be crossed. */
const SCROLL_RAMP_MS = 1500;

/** The callbacks of one drag. An index is that of a card. */
export interface CardDrag {
  /** Called when the pointer is over another card. */
  hover(index: number): void;
  /** Called once. `hold`: a long press that never moved. */
  end(outcome: 'drop' | 'hold' | 'cancel'): void;
}

export interface DragHost extends HTMLElement {
  /** Returns the index of the card nearest to a point of the viewport. */
  getIndexAt(x: number, y: number): number;
}

/** Adds a copy of the thumbnail of `card` to the document, and returns it. */
function createGhost(card: HTMLElement): HTMLCanvasElement {
  const ghost = Object.assign(document.createElement('canvas'), { className: 'drag-ghost' });
  const source = card.querySelector('canvas');
  if (source?.width) {
    Object.assign(ghost, { width: source.width, height: source.height });
    ghost.getContext('2d')?.drawImage(source, 0, 0);
  }
  return document.body.appendChild(ghost);
}

/** Returns the scroll direction and strength for a pointer at `y`, from -1 to 1. */
function getScrollFactor(y: number): number {
  const { top, bottom } = SCROLL_ZONE_PX;
  return clamp((y - innerHeight + bottom) / bottom, 0, 1) - clamp((top - y) / top, 0, 1);
}

/** One press on a card, from `pointerdown` until it ends or turns out to be a tap or a scroll. */
export class CardPress {
  private readonly controller = new AbortController();
  private readonly timer?: ReturnType<typeof setTimeout>;
  private pointer: PointerEvent;
  private drag?: CardDrag;
  private ghost?: HTMLCanvasElement;
  private hasMoved = false;
  private index: number;
  private frameId = 0;

  constructor(
    private readonly host: DragHost,
    private readonly card: HTMLElement,
    private readonly downEvent: PointerEvent,
    private readonly startDrag: (index: number) => CardDrag,
  ) {
    this.pointer = downEvent;
    this.index = host.getIndexAt(downEvent.clientX, downEvent.clientY);
    if (downEvent.pointerType !== 'mouse') this.timer = setTimeout(() => this.start(), LONG_PRESS_MS);
    const options = { signal: this.controller.signal, passive: false, capture: true };
    const preventWhileDragging = (event: Event): unknown =>
      this.drag && event.cancelable && event.preventDefault();
    addEventListener('pointermove', (event) => this.handleMove(event), options);
    addEventListener('pointerup', () => this.end(this.hasMoved ? 'drop' : 'hold'), options);
    for (const type of ['pointercancel', 'pointerdown', 'popstate'])
      addEventListener(type, () => this.end('cancel'), options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.end('cancel'), options);
    addEventListener('contextmenu', preventWhileDragging, options);
    // Touch events stay with their first target, even after the gallery has removed it from the document.
    downEvent.target?.addEventListener('touchmove', preventWhileDragging, options);
  }

  private start(): void {
    clearTimeout(this.timer);
    this.ghost = createGhost(this.card);
    this.drag = this.startDrag(this.index);
    // The capture also redirects the click that follows, so that it does not open a card.
    this.host.setPointerCapture(this.downEvent.pointerId);
    this.update();
  }

  private handleMove(event: PointerEvent): void {
    const { clientX, clientY, pointerType, timeStamp } = this.downEvent;
    this.pointer = event;
    this.hasMoved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > DRAG_THRESHOLD_PX;
    if (!this.hasMoved) return;
    // The timestamps decide, since a blocked main thread may run the timer before it delivers an earlier move.
    if (pointerType !== 'mouse' && event.timeStamp - timeStamp < LONG_PRESS_MS) return this.end('cancel');
    if (this.drag) this.update();
    else this.start();
    if (!this.frameId) this.scrollFrom(performance.now());
  }

  private update(): void {
    const { clientX, clientY } = this.pointer;
    this.ghost?.style.setProperty('translate', `${clientX}px ${clientY}px`);
    const index = this.host.getIndexAt(clientX, clientY);
    if (index !== this.index) this.drag?.hover((this.index = index));
  }

  /** Scrolls on each frame while the pointer is in a scroll zone, which it entered at `startMs`. */
  private scrollFrom(startMs: number, previousMs = startMs): void {
    const factor = getScrollFactor(this.pointer.clientY);
    this.frameId =
      factor &&
      requestAnimationFrame((nowMs) => {
        const speed = SCROLL_SPEED_PX_PER_MS * (1 + (nowMs - startMs) / SCROLL_RAMP_MS);
        scrollBy(0, factor * speed * Math.max(0, nowMs - previousMs));
        this.update();
        this.scrollFrom(startMs, nowMs);
      });
  }

  end(outcome: Parameters<CardDrag['end']>[0]): void {
    this.controller.abort();
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frameId);
    this.ghost?.remove();
    if (this.ghost) releaseCanvas(this.ghost);
    if (!this.drag) return;
    // A finger that never moved would also click the card.
    if (outcome === 'hold')
      this.downEvent.target?.addEventListener(
        'touchend',
        (event) => event.cancelable && event.preventDefault(),
        {
          once: true,
        },
      );
    this.drag.end(outcome);
    this.drag = undefined;
  }
}
