const PAUSE_KEYS = ['Escape', 'KeyP'];

/**
 * Calls `onHeldChange` with the bitmask of held buttons after each key event. Several keys may map to one
 * button.
 */
export function listenToKeys(
  keyBindings: Readonly<Record<string, number>>,
  onHeldChange: (buttons: number) => void,
  onPause: () => void,
  signal: AbortSignal,
): void {
  const heldCodes = new Set<string>();
  const reportHeldButtons = (): void =>
    onHeldChange([...heldCodes].reduce((buttons, code) => buttons | keyBindings[code], 0));

  /** macOS sends no keyup for a key released while Command is down, so Command releases them all. */
  const releaseKeys = (): void => {
    if (heldCodes.size === 0) return;
    heldCodes.clear();
    reportHeldButtons();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const { code, repeat } = event;
    if (event.metaKey) return releaseKeys();
    if ((event.ctrlKey || event.altKey) && !keyBindings[code]) return;
    if (PAUSE_KEYS.includes(code)) {
      event.preventDefault();
      if (!repeat) onPause();
    } else if (
      keyBindings[code] &&
      !(event.target instanceof HTMLButtonElement && ['Enter', 'Space'].includes(code))
    ) {
      event.preventDefault();
      heldCodes.add(code);
      reportHeldButtons();
    }
  };
  const onKeyUp = ({ code }: KeyboardEvent): void => {
    if (heldCodes.delete(code)) reportHeldButtons();
  };
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', onKeyUp, { signal });
}
