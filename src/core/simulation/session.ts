import { GameEventBuffer } from './events';
import { clearInput, createInput } from './input';
import type { InputSource } from './input-source';
import { createStatus, TICKS_PER_SECOND, type Rules } from './rules';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/**
 * Longer frames are stalls or app switches. The excess is dropped, since the player could not react to it.
 */
const MAX_ELAPSED_MS = 100;

/** Runs a game at a fixed time step, independent of the display's refresh rate. */
export class Session<State> {
  readonly status = createStatus();
  /** The events emitted since the start of the latest `advance` call, or by the latest tick of `run`. */
  readonly events = new GameEventBuffer();
  /** The elapsed fraction of the next tick, from 0 to 1. */
  alpha = 0;
  private readonly input = createInput();

  constructor(
    private readonly rules: Pick<Rules<State, never>, 'step' | 'writeStatus'>,
    readonly state: State,
    /** May be replaced between ticks. Without one, every tick's input is empty. */
    public inputSource?: InputSource<State>,
  ) {
    rules.writeStatus(state, this.status);
  }

  get isOver(): boolean {
    return this.status.phase !== 'playing';
  }

  /** Runs the ticks that are due after `elapsedMs`, scaled by `speed` and `status.timeScale`. */
  advance(elapsedMs: number, speed = 1): void {
    this.events.clear();
    this.alpha += (Math.min(elapsedMs, MAX_ELAPSED_MS) * speed * this.status.timeScale) / TICK_MS;
    for (; this.alpha >= 1; this.alpha--) if (!this.isOver) this.tick();
  }

  tick(): void {
    clearInput(this.input);
    this.inputSource?.fillInput(this.state, this.input);
    this.rules.step(this.state, this.input, this.events);
    this.rules.writeStatus(this.state, this.status);
  }

  /** Runs ticks until the game ends, `isDone` returns true or `maxTicks` have run. Returns the tick count. */
  run(maxTicks: number, isDone?: (state: Readonly<State>) => boolean): number {
    let tickCount = 0;
    for (; tickCount < maxTicks && !this.isOver && !isDone?.(this.state); tickCount++) {
      this.events.clear();
      this.tick();
    }
    return tickCount;
  }
}
