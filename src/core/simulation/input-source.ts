import type { Input } from './input';

/**
 * Supplies the input of each tick: from a person's devices, a bot or a replay. The optional members concern
 * sources that receive input between ticks; the frame loop calls them, and `Session` calls only `fillInput`.
 */
export interface InputSource<State> {
  /** Writes one tick's input to `input`, which has been cleared. */
  fillInput(state: Readonly<State>, input: Input): void;
  /** Reads devices that send no events. Called once a frame, before the frame's ticks. */
  pollDevices?(): void;
  /** Drops input that no tick has consumed. Called in each frame in which the simulation is suspended. */
  discardPendingInput?(): void;
  /** The latest pointer position, which may be newer than the last tick's, or NO_POINTER. */
  readonly pointer?: number;
}

/** Returns a bot that uses the same input as a person. `skill` ranges from 0 (worst) to 1 (best). */
export type BotFactory<State> = (seed: number, skill: number) => InputSource<State>;
