import { Signal } from '../../core/signal';

/** Incremented when an Undo changes a save. Its toast outlives the game screen, so any screen may be stale. */
export const saveRevision = new Signal(0);
