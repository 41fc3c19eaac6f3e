import type { GameEventBuffer } from './events';
import type { Input } from './input';
import type { Result } from '../result';

export const TICKS_PER_SECOND = 60;

export function secondsToTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

type Phase = 'playing' | 'won' | 'lost';

export interface Status {
  /** Changes from `playing` when the closing animation ends. The end screen follows immediately. */
  phase: Phase;
  /** Like `phase`, but changes at the tick that decides the run, before the closing animation. */
  outcome: Phase;
  /** Incremented at the tick that clears a level, so that the app can store the result immediately. */
  clearedLevelCount: number;
  /** Simulation speed factor: below 1 for slow motion, above 1 for fast-forward. */
  timeScale: number;
  /** Integers for the HUD and the end screen, by stat id. */
  stats: Record<string, number>;
}

export function createStatus(): Status {
  return { phase: 'playing', outcome: 'playing', clearedLevelCount: 0, timeScale: 1, stats: {} };
}

/** JSON-serializable. Shares no mutable object with the state that it was created from. */
export interface SaveData {
  version: number;
  state: unknown;
  /** Data that is constant during a run, such as its levels. Its identity is stable, so it is stored once. */
  content?: unknown;
}

/** A game is plain data and a function that advances it one tick. */
export interface Rules<State, Options> {
  create(seed: number, options: Options): State;
  /** Advances the state by 1/60 s, in place. */
  step(state: State, input: Readonly<Input>, events: GameEventBuffer): void;
  writeStatus(state: Readonly<State>, out: Status): void;
  save(state: Readonly<State>): SaveData;
  /** Validates the entire save: a returned state is safe to step and draw. */
  restore(saveData: unknown): Result<State>;
}
