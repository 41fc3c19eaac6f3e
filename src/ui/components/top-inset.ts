// Reserves rows at the top of the viewport. Screens, panels and sheets lay out below `--top-inset`, their sum.
import { watchElementSize } from '../../platform/browser/resize-observer';
import { findModalElement } from '../modal-stack';
import { runWhenPointersAreUp } from './tap-guard';

type RowProperty = '--notice-height' | '--toast-height';

/** Returns the element that scrolls the topmost sheet, panel or page. */
export function getScrollContainer(): Element {
  return findModalElement('sheet') ?? findModalElement('panel') ?? document.documentElement;
}

/** Sets a row's height. Content that is scrolled keeps its position in the viewport. */
export function setRowHeight(property: RowProperty, heightPx: number): void {
  const container = getScrollContainer();
  const content = container.querySelector('main, .page, .stack');
  const getContentTop = (): number => content?.getBoundingClientRect().top ?? 0;
  const previousTop = getContentTop();
  const isScrolled = container.scrollTop > 0;
  document.documentElement.style.setProperty(property, `${heightPx}px`);
  if (isScrolled) container.scrollBy(0, getContentTop() - previousTop);
}

/** Keeps `--notice-height` equal to the height of `notices`. It changes only while no pointer is down. */
export function trackNoticeRowHeight(notices: HTMLElement): void {
  const updateRow = (): void => setRowHeight('--notice-height', notices.offsetHeight);
  watchElementSize(notices, () => runWhenPointersAreUp(updateRow));
}
