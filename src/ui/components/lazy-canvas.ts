import { html, type TemplateResult } from 'lit';
import { watchCanvasResets } from '../../platform/graphics/canvas-lifecycle';
import { getPixelRatio, type Context2D } from '../../platform/graphics/drawing';
import type { Size } from '../../platform/graphics/render-surface';

/** Draws a subject within `width` × `height` units. Compared by identity, so keep each in a constant. */
export interface CanvasRenderer<Subject> extends Size {
  /** Starts loading what `subject` still needs, if anything. It is drawn now, and again once that has loaded. */
  load?(subject: Subject): Promise<unknown> | undefined;
  draw(context: Context2D, subject: Subject): void;
}

function isInViewport({ target }: ResizeObserverEntry): boolean {
  const { top, bottom } = target.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

// Shared by all elements, since the library may have thousands.
const intersectionObserver = new IntersectionObserver(
  (entries) => entries.forEach((entry) => (entry.target as LazyCanvas).setNearViewport(entry.isIntersecting)),
  { rootMargin: '50%' },
);
const resizeObserver = new ResizeObserver((entries) => {
  // `drawQueue` keeps the order of first insertion, so visible canvases are drawn first.
  for (const { target, contentRect } of [...entries.filter(isInViewport), ...entries])
    (target as LazyCanvas).setBoxSize(contentRect);
  processDrawQueue();
});

/** The maximum drawing time per frame. Canvases that remain in `drawQueue` are drawn in later frames. */
const FRAME_BUDGET_MS = 8;

const drawQueue = new Set<LazyCanvas>();
let frameRequestId = 0;

function processDrawQueue(): void {
  cancelAnimationFrame(frameRequestId);
  const deadlineMs = performance.now() + FRAME_BUDGET_MS;
  for (const lazyCanvas of drawQueue) {
    if (performance.now() > deadlineMs)
      return void (frameRequestId = requestAnimationFrame(processDrawQueue));
    lazyCanvas.draw();
  }
}

watchCanvasResets(() => {
  for (const element of document.querySelectorAll<LazyCanvas>('by-lazy-canvas')) drawQueue.add(element);
  processDrawQueue();
});

/** A canvas at device resolution that covers its box. It has a bitmap only while it is near the viewport. */
class LazyCanvas extends HTMLElement {
  private readonly canvas = Object.assign(document.createElement('canvas'), { width: 0, height: 0 });
  private currentContent?: { renderer: CanvasRenderer<unknown>; subject: unknown };
  private boxSize?: Size;

  set content(newContent: { renderer: CanvasRenderer<unknown>; subject: unknown }) {
    if (
      newContent.renderer === this.currentContent?.renderer &&
      newContent.subject === this.currentContent.subject
    )
      return;
    this.currentContent = newContent;
    this.style.aspectRatio = `${newContent.renderer.width}/${newContent.renderer.height}`;
    this.draw();
  }

  connectedCallback(): void {
    this.append(this.canvas);
    // `intersectionObserver` reports one frame later, so relying on it alone would show an empty box first.
    resizeObserver.observe(this);
    intersectionObserver.observe(this);
  }

  disconnectedCallback(): void {
    intersectionObserver.unobserve(this);
    this.setNearViewport(false);
  }

  setNearViewport(isNearViewport: boolean): void {
    if (isNearViewport) return resizeObserver.observe(this);
    resizeObserver.unobserve(this);
    this.boxSize = undefined;
    this.canvas.width = 0;
  }

  setBoxSize(boxSize: Size): void {
    this.boxSize = boxSize;
    drawQueue.add(this);
  }

  draw(): void {
    drawQueue.delete(this);
    if (!this.currentContent || !this.boxSize?.width) return;
    const { renderer, subject } = this.currentContent;
    const scale =
      Math.max(this.boxSize.width / renderer.width, this.boxSize.height / renderer.height) * getPixelRatio();
    this.canvas.width = renderer.width * scale;
    this.canvas.height = renderer.height * scale;
    const context = this.canvas.getContext('2d') as Context2D;
    context.scale(scale, scale);
    renderer.draw(context, subject);
    // After a failure, the first drawing stays.
    renderer.load?.(subject)?.then(
      () => this.draw(),
      () => undefined,
    );
  }
}
customElements.define('by-lazy-canvas', LazyCanvas);

/** The canvas has no accessible name. It has the aspect ratio of `renderer` unless CSS sets its height. */
export function renderLazyCanvas<Subject>(
  renderer: CanvasRenderer<Subject>,
  subject: Subject,
): TemplateResult {
  return html`<by-lazy-canvas .content=${{ renderer, subject }}></by-lazy-canvas>`;
}
