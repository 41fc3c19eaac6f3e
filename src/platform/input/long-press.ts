/** Suppresses the iOS magnifier and the Android context menu on a long press. */
export function preventLongPress(element: HTMLElement, signal: AbortSignal): void {
  for (const type of ['touchstart', 'contextmenu']) {
    element.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }
}
