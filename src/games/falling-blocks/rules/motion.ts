// Movement of the falling piece, and the lock delay with move reset.
import type { GameEventBuffer } from '../../../core/simulation/events';
import { lockPiece } from './lock';
import { getShape } from './pieces';
import { NO_KICK, tryRotate, SpinType, detectSpin } from './rotation';
import { GameEventType } from './events';
import type { State } from './state';
import { getGravity, SUBROWS_PER_ROW, ROW_COUNT, tuning } from './tuning';
import { canMove, getDropDistance } from './well';

/** Resets the lock delay and the reset count when the piece reaches a new lowest row. */
function updateLowestRow(piece: State['piece']): void {
  const row = piece.y + getShape(piece).bottom;
  if (row <= piece.lowestRow) return;
  piece.lowestRow = row;
  piece.hasLanded = false;
  piece.lockTicks = piece.lockResetCount = 0;
}

function restartLockDelay(piece: State['piece']): void {
  if (!piece.hasLanded || piece.lockResetCount === tuning.maxLockResets) return;
  piece.lockResetCount++;
  piece.lockTicks = 0;
}

export function shiftPiece({ well, piece }: State, direction: number, events: GameEventBuffer): void {
  if (!canMove(well, piece, direction, 0)) return;
  piece.x += direction;
  piece.kickIndex = NO_KICK;
  restartLockDelay(piece);
  events.emit(GameEventType.Shift, piece.x);
}

export function rotatePiece({ well, piece }: State, direction: number, events: GameEventBuffer): void {
  const kickIndex = tryRotate(well, piece, direction);
  if (kickIndex === NO_KICK) return;
  piece.kickIndex = kickIndex;
  restartLockDelay(piece);
  updateLowestRow(piece);
  events.emit(
    detectSpin(well, piece, kickIndex) === SpinType.None ? GameEventType.Rotate : GameEventType.SpinRotate,
    piece.x + 1,
    piece.y + 1,
  );
}

/** Moves the piece down by up to `maxRowCount` rows. Returns the number of rows moved. */
function movePieceDown({ well, piece }: State, maxRowCount: number): number {
  const rowCount = maxRowCount && Math.min(maxRowCount, getDropDistance(well, piece));
  if (rowCount === 0) return 0;
  piece.y += rowCount;
  piece.kickIndex = NO_KICK;
  updateLowestRow(piece);
  return rowCount;
}

export function applySoftDrop(state: State, maxRowCount: number, events: GameEventBuffer): void {
  const rowCount = movePieceDown(state, maxRowCount);
  state.score += rowCount * tuning.softDropPoints;
  if (rowCount > 0) events.emit(GameEventType.SoftDrop);
}

export function applyHardDrop(state: State, events: GameEventBuffer): void {
  if (state.dropGuardTicks > 0) return;
  const rowCount = movePieceDown(state, ROW_COUNT);
  state.score += rowCount * tuning.hardDropPoints;
  events.emit(GameEventType.HardDrop, 0, 0, rowCount);
  lockPiece(state, events);
}

/** Advances gravity and the lock delay by one tick. */
export function applyGravity(state: State, isSoftDropping: boolean, events: GameEventBuffer): void {
  const { well, piece } = state;
  const subrows = piece.fallSubrows + getGravity(state.level) * (isSoftDropping ? tuning.softDropFactor : 1);
  const rowCount = Math.floor(subrows / SUBROWS_PER_ROW);
  piece.fallSubrows = subrows % SUBROWS_PER_ROW;
  if (isSoftDropping) applySoftDrop(state, rowCount, events);
  else movePieceDown(state, rowCount);
  if (canMove(well, piece, 0, 1)) return;

  piece.fallSubrows = 0;
  if (!piece.hasLanded) events.emit(GameEventType.Land);
  piece.hasLanded = true;
  if (piece.lockTicks < tuning.lockDelayTicks) {
    piece.lockTicks++;
    return;
  }
  state.dropGuardTicks = tuning.dropGuardTicks;
  lockPiece(state, events);
}
