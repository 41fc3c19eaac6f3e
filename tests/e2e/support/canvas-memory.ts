/** Init script. Retains every canvas that gets a context, as iOS does until it collects garbage. */
export function trackCanvases() {
  window.canvases = new Set();
  window.restoredCount = 0;
  document.addEventListener('contextrestored', () => window.restoredCount++, true);
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (...parameters) {
      window.canvases.add(this);
      return getContext.apply(this, parameters);
    };
  }
}

export function measureCanvases(page) {
  return page.evaluate(() => ({
    count: window.canvases.size,
    megabytes: [...window.canvases].reduce((sum, { width, height }) => sum + width * height * 4, 0) / 1e6,
  }));
}
