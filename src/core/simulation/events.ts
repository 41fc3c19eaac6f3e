const CAPACITY = 2048;

/**
 * The events of one frame, for sound, haptics and particles. Rules write it and never read it. Events beyond
 * `CAPACITY` are dropped, so a view must not rely on them to display the state.
 */
export class GameEventBuffer {
  count = 0;
  readonly types = new Int32Array(CAPACITY);
  readonly xs = new Int32Array(CAPACITY);
  readonly ys = new Int32Array(CAPACITY);
  readonly values = new Int32Array(CAPACITY);

  emit(type: number, x = 0, y = 0, value = 0): void {
    if (this.count === CAPACITY) return;
    const index = this.count++;
    this.types[index] = type;
    this.xs[index] = x;
    this.ys[index] = y;
    this.values[index] = value;
  }

  clear(): void {
    this.count = 0;
  }
}
