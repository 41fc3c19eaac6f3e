import type { GameEventBuffer } from '../../../core/simulation/events';
import { clamp } from '../../../core/math/scalar';
import { getShape, TILES_PER_PIECE } from './pieces';
import { detectSpin } from './rotation';
import { awardPoints } from './scoring';
import { GameEventType } from './events';
import type { State } from './state';
import { spawnNextPiece, finishGame, handleTopOut } from './spawn';
import { COLUMN_COUNT, MODE_RULES, RIM_ROW, tuning } from './tuning';
import { isRowFull, removeRow, type Well } from './well';

/** Adds the piece to the stack, clears and scores full rows, and spawns the next piece in the same tick. */
export function lockPiece(state: State, events: GameEventBuffer): void {
  const { well, piece } = state;
  const { xs, ys, top, bottom } = getShape(piece);
  const spin = detectSpin(well, piece, piece.kickIndex);
  for (let tileIndex = 0; tileIndex < TILES_PER_PIECE; tileIndex++) {
    well[(piece.y + ys[tileIndex]) * COLUMN_COUNT + piece.x + xs[tileIndex]] = piece.kind;
    events.emit(GameEventType.TileLocked, piece.x + xs[tileIndex], piece.y + ys[tileIndex], piece.kind);
  }
  state.pieceCount++;
  state.isHoldUsed = false;

  const lineCount = clearRows(well, piece.y + top, piece.y + bottom, events);
  awardPoints(state, spin, lineCount, events);
  addClearedLines(state, lineCount, events);

  if (state.lineCount >= MODE_RULES[state.mode].goalLineCount) finishGame(state, 'won', events);
  else if (lineCount === 0 && piece.y + bottom < RIM_ROW) handleTopOut(state, events);
  if (state.outcome === 'playing') spawnNextPiece(state, events);
}

function clearRows(well: Well, top: number, bottom: number, events: GameEventBuffer): number {
  let lineCount = 0;
  for (let row = top; row <= bottom; row++) {
    if (!isRowFull(well, row)) continue;
    for (let x = 0; x < COLUMN_COUNT; x++)
      events.emit(GameEventType.TileCleared, x, row, well[row * COLUMN_COUNT + x]);
    events.emit(GameEventType.RowCleared, 0, row);
    removeRow(well, row);
    lineCount++;
  }
  return lineCount;
}

function addClearedLines(state: State, lineCount: number, events: GameEventBuffer): void {
  state.lineCount += lineCount;
  if (!MODE_RULES[state.mode].hasLevelProgression) return;
  const level = clamp(1 + Math.floor(state.lineCount / tuning.linesPerLevel), state.level, tuning.maxLevel);
  if (level > state.level) events.emit(GameEventType.LevelUp, 0, 0, level);
  state.level = level;
}
