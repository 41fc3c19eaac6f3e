// Bricks that change when others are gone: gates and keys.
import type { GameEventBuffer } from '../../../../core/simulation/events';
import { BrickKind, BRICK_TYPES, getUnlockedKind, NONE } from '../../levels/brick-types';
import { GameEventType } from '../events';
import type { State } from '../state';
import { emitCellEvent } from './cell-events';

/** Call after a brick of `brokenKind` is removed. If it was the last switch of its kind, removes its gates. */
export function openGates(state: State, brokenKind: number, events: GameEventBuffer): void {
  const { board } = state;
  const { opens } = BRICK_TYPES[brokenKind];
  if (!opens || board.bricks.includes(brokenKind)) return;
  for (let cell = 0; cell < board.bricks.length; cell++) {
    if (board.bricks[cell] !== BrickKind[opens]) continue;
    board.bricks[cell] = NONE;
    board.isReachabilityStale = true;
    emitCellEvent(state, GameEventType.GateOpened, cell, BrickKind[opens], events);
  }
}

export function isLockedKey(kind: number): boolean {
  return getUnlockedKind(kind) !== kind;
}

/** Makes every locked key breakable. Returns whether there was one. */
export function unlockKeys(state: State, events: GameEventBuffer): boolean {
  const { board } = state;
  if (!board.bricks.some(isLockedKey)) return false;
  for (let cell = 0; cell < board.bricks.length; cell++) {
    if (!isLockedKey(board.bricks[cell])) continue;
    board.bricks[cell] = getUnlockedKind(board.bricks[cell]);
    emitCellEvent(state, GameEventType.KeyUnlocked, cell, board.bricks[cell], events);
  }
  board.isReachabilityStale = true;
  return true;
}
