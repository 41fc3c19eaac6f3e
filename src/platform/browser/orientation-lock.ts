type LockableOrientation = ScreenOrientation & { lock?(type: OrientationType): Promise<void> };

/** Locks the current screen orientation until `signal` aborts. Only an installed Android app permits it. */
export function lockOrientation(signal: AbortSignal): void {
  const orientation: LockableOrientation = screen.orientation;
  const unlock = (): void => orientation.unlock();
  orientation.lock?.(orientation.type).then(
    () => (signal.aborted ? unlock() : signal.addEventListener('abort', unlock)),
    () => undefined,
  );
}
