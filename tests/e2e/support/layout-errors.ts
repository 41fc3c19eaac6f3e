/**
 * Runs in the page, with the root font at `fontSizePx`. Lists the layout errors of the topmost sheet, or else
 * of the screen: clipped or overflowing text, broken words, horizontal scrolling, and small touch targets.
 */
export function findLayoutErrors(fontSizePx) {
  const MIN_TARGET_SIZE_PX = 44;
  const TOLERANCE_PX = 1;
  /** User-entered text has any length, and is truncated with an ellipsis. */
  const USER_TEXT_SELECTOR =
    '.level-menu b, .level-card :is(b, small), .level-cards button:has(by-lazy-canvas)';
  const root = document.documentElement;
  const topLayer = [...document.querySelectorAll('body, dialog')].at(-1);
  const errors = new Set();
  const isVisible = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.visually-hidden');
  const isScrollable = (overflow) => overflow === 'auto' || overflow === 'scroll';

  function checkText(node) {
    const range = document.createRange();
    range.selectNode(node);
    const textBounds = range.getBoundingClientRect();
    const content = node.data.trim();
    // A line box is taller than its glyphs.
    const leading = parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.3;
    let isInScrollContainer = false;
    for (
      let ancestor = node.parentElement;
      ancestor && ancestor !== topLayer.parentElement;
      ancestor = ancestor.parentElement
    ) {
      const { display, overflowY, contain } = getComputedStyle(ancestor);
      if (display === 'inline' || display === 'contents') continue;
      const { left, right, top: ancestorTop, bottom, height } = ancestor.getBoundingClientRect();
      if (textBounds.left < left - TOLERANCE_PX || textBounds.right > right + TOLERANCE_PX)
        errors.add(`too wide: ${content}`);
      isInScrollContainer ||= isScrollable(overflowY);
      const clipsContent =
        overflowY !== 'visible' || contain === 'strict' || ancestor.matches('button, label');
      if (
        clipsContent &&
        height &&
        !isInScrollContainer &&
        (textBounds.top < ancestorTop - leading || textBounds.bottom > bottom + leading)
      )
        errors.add(`too tall: ${content}`);
    }
    // A web address may break anywhere.
    if (node.parentElement.matches('a[href^=http]')) return;
    for (const { 0: word, index } of node.data.matchAll(/[a-zа-яё]+/gi)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (range.getClientRects().length > 1) errors.add(`broken word: ${word}`);
    }
  }

  function checkElement(element) {
    if (
      isScrollable(getComputedStyle(element).overflowX) &&
      element.scrollWidth > element.clientWidth + TOLERANCE_PX
    )
      errors.add(`scrolls sideways: ${element.localName}.${element.className}`);
    if (!element.matches('button, a, input, select, textarea')) return;
    const { width, height, left, right } = (element.closest('label') ?? element).getBoundingClientRect();
    const name = element.ariaLabel ?? (element.closest('label') ?? element).textContent.trim();
    if (Math.min(width, height) < MIN_TARGET_SIZE_PX - 0.5)
      errors.add(`small target: ${name} ${width}×${height}`);
    if (left < -TOLERANCE_PX || right > root.clientWidth + TOLERANCE_PX) errors.add(`off screen: ${name}`);
  }

  root.style.fontSize = `${fontSizePx}px`;
  if (root.scrollWidth > root.clientWidth) errors.add('the page scrolls sideways');
  for (const element of [topLayer, ...topLayer.querySelectorAll('*')].filter(isVisible)) {
    checkElement(element);
    if (element.closest(USER_TEXT_SELECTOR)) continue;
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE && node.data.trim()) checkText(node);
  }
  root.style.fontSize = '';
  return [...errors];
}
