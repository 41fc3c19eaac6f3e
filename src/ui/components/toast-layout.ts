// Keeps the toast off every control. It floats in the topmost area that has none, usually a title bar, so that
// nothing moves. If there is no such area, it is docked in a row of its own above the screen.
// During play it also keeps off the HUD and the playfield. A docked row then stays until play stops.
import './toast-layout.css';
import { watchElementSize } from '../../platform/browser/resize-observer';
import { findModalElement, hasModal, modalStack } from '../modal-stack';
import { findFreeArea, areRectsOverlapping, type Rect } from './free-area';
import { runWhenPointersAreUp } from './tap-guard';
import { getScrollContainer, setRowHeight } from './top-inset';

/** Where a toast may float. Each string is a selector. */
interface PlacementRule {
  /** Elements that the toast must not overlap. */
  obstacles: string;
  /** Text that is hidden while the toast overlaps it, so that it is never half covered. */
  replaceable?: string;
  /** An obstacle that is ignored once the toast is placed. The playfield is one, since it shakes. */
  initialObstacle?: string;
  /** Allows only areas at the top margin. */
  isTopRowOnly?: boolean;
}

interface PlacementOptions {
  /** In order of preference. */
  rules: PlacementRule[];
  /** A narrower toast has more lines, and may fit between two obstacles. */
  maxWidthsPx: number[];
  topMarginPx: number;
  /** The minimum distance to an obstacle on the left or right. */
  sideGapPx: number;
  /** A toast with a button stays within this fraction of the height, from the top. */
  buttonHeightFraction: number;
}

const CONTROLS = 'button, a, label, input, select, textarea, [tabindex="0"], .notice, .virtual-control';
const HUD_STATS = 'by-hud > div';
const HINTS = '.hint, .side-note';
const PLAYFIELD = '.playfield';
const SCREEN_MARGIN_PX = 8;

const SCREEN_OPTIONS: PlacementOptions = {
  rules: [{ obstacles: CONTROLS, replaceable: '.bar > :is(h1, h2), .check' }],
  maxWidthsPx: [480, 250, 190],
  // Aligns a toast with the buttons of a title bar.
  topMarginPx: 14,
  sideGapPx: 0,
  buttonHeightFraction: 1,
};

const PLAY_OPTIONS: PlacementOptions = {
  rules: [
    { obstacles: `${CONTROLS}, ${HUD_STATS}, ${HINTS}`, initialObstacle: PLAYFIELD },
    { obstacles: `${CONTROLS}, ${HUD_STATS}`, replaceable: HINTS, initialObstacle: PLAYFIELD },
    // The field leaves no area large enough, as when it fills the screen. The toast stays in the HUD row.
    { obstacles: `${CONTROLS}, ${HUD_STATS}, ${HINTS}, .track-title p`, isTopRowOnly: true },
  ],
  maxWidthsPx: [480, 280, 230, 190, 160, 130, 100],
  // Keeps a toast inside the HUD row.
  topMarginPx: 5,
  sideGapPx: 4,
  // The touch zones are lower, where a tap meant for the game would activate Undo.
  buttonHeightFraction: 0.45,
};

/** Returns the topmost sheet, running game or screen. */
function findView(): Element | undefined {
  return (
    findModalElement('sheet') ?? findModalElement('play') ?? [...document.querySelectorAll('main > *')].pop()
  );
}

/** Returns the visible elements of the topmost sheet, or else of the page, that match `selector`. */
function findVisibleElements(selector?: string): Element[] {
  if (!selector) return [];
  return [...(findModalElement('sheet') ?? document).querySelectorAll(selector)].filter(
    (element) => getComputedStyle(element).visibility === 'visible',
  );
}

class ToastLayout {
  private view?: Element;
  /** Set while the toast floats. */
  private placement?: { area: Rect; rule: PlacementRule };
  private replacedElements: Element[] = [];
  private rowHeightPx = 0;
  private readonly pageObserver = new MutationObserver(() => this.update());

  /** `host` spans the safe area below the notice row, and its child is the toast. */
  constructor(private readonly host: HTMLElement) {}

  start(): void {
    const resetPosition = (): void => {
      this.placement = undefined;
      this.update();
    };
    new MutationObserver(resetPosition).observe(this.host, { childList: true });
    watchElementSize(this.host, resetPosition);
    modalStack.subscribe(() => queueMicrotask(() => this.update()));
    addEventListener('animationend', () => this.update());
    addEventListener('scroll', () => this.update(true), true);
  }

  private update(isScrolling = false): void {
    this.positionToast(isScrolling);
    const { area, rule } = this.placement ?? {};
    for (const element of this.replacedElements) element.removeAttribute('data-under-toast');
    this.replacedElements = findVisibleElements(rule?.replaceable).filter(
      (element) => area && areRectsOverlapping(area, element.getBoundingClientRect()),
    );
    for (const element of this.replacedElements) element.setAttribute('data-under-toast', '');
  }

  /** With `isScrolling`, a toast that a control reaches is docked, since no other area would stay free. */
  private positionToast(isScrolling: boolean): void {
    const toast = this.host.firstElementChild as HTMLElement | null;
    if (!toast && !this.rowHeightPx) return this.pageObserver.disconnect();
    this.pageObserver.observe(document.body, { childList: true, characterData: true, subtree: true });

    // An empty row stays until it can be removed without moving a control that the player is about to tap.
    const view = findView();
    if (view !== this.view) this.placement = undefined;
    if (view !== this.view || (!toast && getScrollContainer().scrollTop >= this.rowHeightPx))
      this.resizeRow(0);
    this.view = view;
    if (!toast) return;

    // While a sheet slides in, it is the containing block of `host` and cannot be measured.
    if (findModalElement('sheet')?.getAnimations().length) this.host.dataset.layout = 'pending';
    else if (!this.rowHeightPx && this.floatToast(toast, isScrolling)) this.host.dataset.layout = 'floating';
    else {
      this.placement = undefined;
      if (!this.rowHeightPx) this.host.dataset.layout = 'pending';
      runWhenPointersAreUp(this.dockToast);
    }
  }

  /** Returns false if no free area fits `toast`. */
  private floatToast(toast: HTMLElement, isScrolling: boolean): boolean {
    if (this.placement) {
      const { area, rule } = this.placement;
      if (!this.measureObstacles(rule.obstacles).some((obstacle) => areRectsOverlapping(obstacle, area)))
        return true;
      if (isScrolling) return false;
    }
    this.host.dataset.layout = 'floating';
    const options = hasModal('play') && !hasModal('sheet') ? PLAY_OPTIONS : SCREEN_OPTIONS;
    return options.rules.some((rule) => this.applyRule(toast, rule, options));
  }

  private measureObstacles(selector?: string): Rect[] {
    return findVisibleElements(selector)
      .filter((element) => !this.host.firstElementChild?.contains(element))
      .map((element) => (element.closest('.scrollable') ?? element).getBoundingClientRect());
  }

  /** Moves `toast` to the topmost area that `rule` allows. Returns false if there is none. */
  private applyRule(
    toast: HTMLElement,
    rule: PlacementRule,
    { maxWidthsPx, topMarginPx, sideGapPx, buttonHeightFraction }: PlacementOptions,
  ): boolean {
    const obstacles = [
      ...this.measureObstacles(rule.obstacles),
      ...this.measureObstacles(rule.initialObstacle),
    ].map(({ left, top, right, bottom }) => ({
      left: left - sideGapPx,
      top,
      right: right + sideGapPx,
      bottom,
    }));
    const hostRect = this.host.getBoundingClientRect();
    const viewRect = findModalElement('sheet')?.getBoundingClientRect() ?? hostRect;
    const maxBottom =
      hostRect.top + hostRect.height * (toast.querySelector('button') ? buttonHeightFraction : 1);
    const bounds = {
      left: Math.max(hostRect.left, viewRect.left) + SCREEN_MARGIN_PX,
      top: Math.max(hostRect.top, viewRect.top) + topMarginPx,
      right: Math.min(hostRect.right, viewRect.right) - SCREEN_MARGIN_PX,
      bottom: Math.min(maxBottom, viewRect.bottom) - SCREEN_MARGIN_PX,
    };
    const [best] = maxWidthsPx
      .flatMap((maxWidthPx) => {
        const maxWidth = `${Math.min(maxWidthPx, bounds.right - bounds.left)}px`;
        toast.style.maxWidth = maxWidth;
        const area = findFreeArea(toast.getBoundingClientRect(), bounds, obstacles);
        return area && toast.scrollWidth <= toast.clientWidth ? { area, maxWidth } : [];
      })
      .sort((a, b) => a.area.top - b.area.top);
    if (!best || (rule.isTopRowOnly && best.area.top > bounds.top)) return false;
    this.placement = { area: best.area, rule };
    const { left, right, top } = best.area;
    toast.style.maxWidth = best.maxWidth;
    toast.style.translate = `calc(${(left + right) / 2 - hostRect.left}px - 50%) ${top - hostRect.top}px`;
    return true;
  }

  private readonly dockToast = (): void => {
    const toast = this.host.firstElementChild as HTMLElement | null;
    if (!toast || this.placement) return;
    toast.removeAttribute('style');
    this.host.dataset.layout = 'docked';
    this.resizeRow(Math.max(this.rowHeightPx, toast.offsetHeight + SCREEN_MARGIN_PX));
  };

  private resizeRow(heightPx: number): void {
    if (heightPx !== this.rowHeightPx) setRowHeight('--toast-height', (this.rowHeightPx = heightPx));
  }
}

/** Positions each child that is added to `host`, and again whenever the page changes under it. */
export function startToastLayout(host: HTMLElement): void {
  new ToastLayout(host).start();
}
