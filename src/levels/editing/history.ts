import { isSameLevel, type Level } from '../level';

const MAX_UNDO_STEPS = 500;

/** Immutable. Each step is a snapshot of the level, so no edit needs an inverse. */
export interface UndoHistory<L extends Level> {
  readonly past: readonly L[];
  readonly present: L;
  /** The next redo step is first. */
  readonly future: readonly L[];
  /** The key of the last step, while further edits may be merged into it. */
  readonly coalesceKey?: unknown;
}

export function createHistory<L extends Level>(level: L): UndoHistory<L> {
  return { past: [], present: level, future: [] };
}

/** Adds a step unless `level` equals the present one. Consecutive edits with one `coalesceKey` share a step. */
export function pushHistory<L extends Level>(
  history: UndoHistory<L>,
  level: L,
  coalesceKey?: unknown,
): UndoHistory<L> {
  if (isSameLevel(level, history.present)) return history;
  const shouldCoalesce = coalesceKey !== undefined && coalesceKey === history.coalesceKey;
  return shouldCoalesce
    ? { ...history, present: level, future: [] }
    : { ...pushStep(history, level), coalesceKey };
}

/** Adds a step even if `level` equals the present one. */
export function pushStep<L extends Level>({ past, present }: UndoHistory<L>, level: L): UndoHistory<L> {
  return { past: [...past, present].slice(-MAX_UNDO_STEPS), present: level, future: [] };
}

export function undo<L extends Level>(history: UndoHistory<L>): UndoHistory<L> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function redo<L extends Level>(history: UndoHistory<L>): UndoHistory<L> {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}
