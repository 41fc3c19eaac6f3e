const resetEvents = new EventTarget();
let resetCount = 0;
let frameRequestId = 0;

/** Coalesces the `contextrestored` events of many canvases into one reset. */
function scheduleReset(): void {
  cancelAnimationFrame(frameRequestId);
  frameRequestId = requestAnimationFrame(() => {
    resetCount++;
    resetEvents.dispatchEvent(new Event('reset'));
  });
}

/** Returns the number of resets so far. Pixels cached under an earlier count may be blank. */
export function getCanvasResetCount(): number {
  return resetCount;
}

/**
 * Calls `onReset` whenever canvases, offscreen ones included, may have lost their pixels: after a GPU context
 * loss, and when the page becomes visible, since Safari has no context loss events.
 */
export function watchCanvasResets(onReset: () => void, signal?: AbortSignal): void {
  // Registering the same listener again has no effect. `contextrestored` does not bubble.
  document.addEventListener('contextrestored', scheduleReset, { capture: true });
  document.addEventListener('visibilitychange', scheduleReset);
  resetEvents.addEventListener('reset', onReset, { signal });
}

/** Frees the backing store at once. iOS 16 caps canvas memory, and counts canvases awaiting collection. */
export function releaseCanvas(canvas: HTMLCanvasElement | OffscreenCanvas): void {
  canvas.width = canvas.height = 0;
}

/** Owns offscreen canvases that share a lifetime. */
export class CanvasGroup {
  private readonly canvases: OffscreenCanvas[] = [];
  private readonly childGroups: CanvasGroup[] = [];

  /** Returns a group that can be released separately, and is also released with this one. */
  createChildGroup(): CanvasGroup {
    const group = new CanvasGroup();
    this.childGroups.push(group);
    return group;
  }

  createCanvas(width: number, height: number): OffscreenCanvas {
    const canvas = new OffscreenCanvas(width, height);
    canvas.oncontextrestored = scheduleReset;
    this.canvases.push(canvas);
    return canvas;
  }

  /** Drawing from a released canvas throws, so drop every reference to them. */
  releaseCanvases(): void {
    for (const group of this.childGroups) group.releaseCanvases();
    for (const canvas of this.canvases.splice(0)) {
      canvas.oncontextrestored = null;
      releaseCanvas(canvas);
    }
  }
}
