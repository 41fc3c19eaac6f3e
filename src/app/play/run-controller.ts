import { NO_POINTER } from '../../core/simulation/input';
import type { InputSource } from '../../core/simulation/input-source';
import type { Rules } from '../../core/simulation/rules';
import { Session } from '../../core/simulation/session';
import type { Frame, View } from '../../games/types';
import type { Run } from './loaded-game';

export const COUNTDOWN_STEP_COUNT = 3;
export const COUNTDOWN_STEP_MS = 450;
export const CHECKPOINT_INTERVAL_MS = 4000;

/** `idle` has no run. Frames advance only in `countdown` and `playing`, and ticks only in `playing`. */
export type RunPhase = 'idle' | 'countdown' | 'playing' | 'paused' | 'ended';

export interface RunControllerOptions {
  /** Creates the input source of each run, such as a bot. Without it, the viewport attaches the player's devices. */
  createInputSource?(run: Run): InputSource<object>;
  /** Called when `run` or `playSignal` has changed, or play has stopped. */
  onChange?(): void;
  /** Called every `CHECKPOINT_INTERVAL_MS` of play, and in the frame that clears a level or decides the run. */
  onCheckpoint?(run: Run): void;
  /** Called after `pause()`. No further tick runs, so the state is final. */
  onPause?(run: Run): void;
  /** Called when the rules end the run, or after `end()`. */
  onEnd?(run: Run): void;
}

/**
 * The state machine of normal play, a level preview and a demo:
 *
 *     idle -> countdown -> playing -> ended
 *                 ^           |
 *                 +- paused <-+
 *
 * It has no clock and no DOM: its viewport calls `advanceFrame` until `playSignal` aborts.
 */
export class RunController {
  /** The clock rate as a fraction of normal speed. */
  speed = 1;
  private currentPhase: RunPhase = 'idle';
  private current?: { run: Run; session: Session<object> };
  private playController?: AbortController;
  private countdownMs = 0;
  private msSinceCheckpoint = 0;
  private readonly frame: Frame = { alpha: 1, elapsedMs: 0, pointer: NO_POINTER };

  constructor(
    private readonly rules: Pick<Rules<object, never>, 'step' | 'writeStatus'>,
    private readonly options: RunControllerOptions = {},
  ) {}

  get phase(): RunPhase {
    return this.currentPhase;
  }

  get run(): Run | undefined {
    return this.current?.run;
  }

  get session(): Session<object> | undefined {
    return this.current?.session;
  }

  get isRunning(): boolean {
    return this.phase === 'countdown' || this.phase === 'playing';
  }

  /** True if the input does not come from the player. */
  get isAutomated(): boolean {
    return Boolean(this.options.createInputSource);
  }

  /** Defined while `isRunning`. Each start has a new signal, which aborts synchronously when play stops. */
  get playSignal(): AbortSignal | undefined {
    return this.playController?.signal;
  }

  /** The number to display: from `COUNTDOWN_STEP_COUNT` down to 1, and 0 outside the countdown. */
  get countdownStep(): number {
    return this.phase === 'countdown' ? Math.ceil(this.countdownMs / COUNTDOWN_STEP_MS) : 0;
  }

  /** Plays `run` in place of any other. A countdown precedes a resumed run, and a mode that requires one. */
  start(run: Run, { isResumed = false } = {}): void {
    this.stopPlay('playing');
    this.selectRun(run);
    this.playController = new AbortController();
    this.msSinceCheckpoint = 0;
    if (isResumed || run.mode.hasCountdown) this.restartCountdown();
    this.options.onChange?.();
  }

  resume(): void {
    if (this.run && this.phase === 'paused') this.start(this.run, { isResumed: true });
  }

  pause(): void {
    const { run } = this;
    if (!run || !this.isRunning) return;
    this.setStopped(run, 'paused');
    this.options.onPause?.(run);
  }

  /** Ends a running or paused run, whatever the phase of its rules. */
  end(): void {
    const { run } = this;
    if (!run || this.phase === 'ended') return;
    this.setStopped(run, 'ended');
    this.options.onEnd?.(run);
  }

  /** Holds `run` in `phase`, without calling `onPause` or `onEnd`. */
  setStopped(run: Run, phase: 'paused' | 'ended'): void {
    this.stopPlay(phase);
    this.selectRun(run);
    this.options.onChange?.();
  }

  /** Drops the run and returns to `idle`. */
  reset(): void {
    this.stopPlay('idle');
    this.current = undefined;
    this.options.onChange?.();
  }

  /** Suspends ticks for a full countdown. Does nothing unless `isRunning`. */
  restartCountdown(): void {
    if (!this.isRunning) return;
    this.currentPhase = 'countdown';
    this.countdownMs = COUNTDOWN_STEP_COUNT * COUNTDOWN_STEP_MS;
  }

  /** Advances the countdown or the simulation by `elapsedMs`, and draws one frame with `view`. */
  advanceFrame(elapsedMs: number, view?: View<object>): void {
    if (!this.current || !this.isRunning) return;
    const { frame } = this;
    const { run, session } = this.current;
    const { inputSource, status } = session;
    inputSource?.pollDevices?.();
    // A gamepad's Start button pauses during the poll.
    if (!this.isRunning) return;

    const { outcome, clearedLevelCount } = status;
    const isCountingDown = this.phase === 'countdown';
    if (isCountingDown) inputSource?.discardPendingInput?.();
    frame.pointer = inputSource?.pointer ?? NO_POINTER;
    frame.elapsedMs = isCountingDown ? 0 : elapsedMs;
    if (isCountingDown) {
      this.countdownMs -= elapsedMs;
      if (this.countdownMs <= 0) this.currentPhase = 'playing';
    } else {
      session.advance(elapsedMs, this.speed);
      frame.alpha = session.alpha;
      view?.handleEvents(session.events, session.state);
      this.msSinceCheckpoint += elapsedMs;
    }
    view?.draw(session.state, frame);

    const hasNewResult = status.outcome !== outcome || status.clearedLevelCount !== clearedLevelCount;
    if (session.isOver) this.end();
    else if (hasNewResult || this.msSinceCheckpoint > CHECKPOINT_INTERVAL_MS) {
      this.msSinceCheckpoint = 0;
      this.options.onCheckpoint?.(run);
    }
  }

  /** Draws the current state with `view`, without advancing its animations. */
  drawStillFrame(view: View<object>): void {
    if (this.session) view.draw(this.session.state, { ...this.frame, elapsedMs: 0 });
  }

  private selectRun(run: Run): void {
    if (run === this.run) return;
    const inputSource = this.options.createInputSource?.(run);
    this.current = { run, session: new Session(this.rules, run.state, inputSource) };
    this.frame.alpha = 1;
    this.frame.pointer = NO_POINTER;
  }

  private stopPlay(nextPhase: RunPhase): void {
    const { playController } = this;
    this.currentPhase = nextPhase;
    this.playController = undefined;
    playController?.abort();
  }
}
