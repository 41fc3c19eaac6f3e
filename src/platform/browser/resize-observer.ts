/**
 * Calls `onResize` in the frame after each change of the size of `element`, until `signal` aborts. Use it if
 * `onResize` can resize an observed element: inside an observer's callback, that raises a "ResizeObserver loop" error.
 */
export function watchElementSize(element: Element, onResize: () => void, signal?: AbortSignal): void {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => signal?.aborted || onResize()));
  observer.observe(element);
  signal?.addEventListener('abort', () => observer.disconnect());
}
