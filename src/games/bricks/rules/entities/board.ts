import type { GameEventBuffer } from '../../../../core/simulation/events';
import { BRICK_TYPES, symbolsToKinds, NONE } from '../../levels/brick-types';
import { CAPSULE_TYPES } from '../../levels/capsule-types';
import type { BrickLevel } from '../../levels/level';
import { fillReachability, Reachability, BLOCKS_BALL } from '../../levels/reachability';
import { GameEventType } from '../events';
import { getNeighborCell, NEIGHBORHOOD_SIZE } from '../../levels/cell-geometry';
import { getHealedKind, isHealing } from '../brick-forms';
import { emitCellEvent } from './cell-events';
import { breakBrick, scheduleCell, setBrick } from './damage';
import { createRowOffsets, type Board, type State } from '../state';
import { BRICK } from '../tuning';

export function createBoard(level: BrickLevel, revision: number): Board {
  const bricks = symbolsToKinds(level.bricks, BRICK_TYPES);
  const board: Board = {
    bricks,
    capsules: symbolsToKinds(level.capsules, CAPSULE_TYPES),
    scheduledTicks: bricks.map((kind) => (isHealing(kind) ? BRICK.healTicks : 0)),
    nextScheduledTick: BRICK.healTicks,
    reachability: bricks.map((): number => Reachability.None),
    isReachabilityStale: true,
    revision,
    reachableCount: 0,
    energyOnlyCount: 0,
    pendingExplosionCount: 0,
    rowOffsets: createRowOffsets(),
    previousRowOffsets: createRowOffsets(),
  };
  recountBricks(board, level);
  return board;
}

/** Runs the heals and explosions that are due. */
export function updateScheduledCells(state: State, events: GameEventBuffer): void {
  const { board, levelTicks } = state;
  if (board.nextScheduledTick === 0 || levelTicks < board.nextScheduledTick) return;
  board.nextScheduledTick = 0;
  for (let cell = 0; cell < board.scheduledTicks.length; cell++) {
    const scheduledTick = board.scheduledTicks[cell];
    if (scheduledTick > levelTicks) scheduleCell(state, cell, scheduledTick - levelTicks);
    else if (scheduledTick > 0) {
      board.scheduledTicks[cell] = 0;
      board.revision++;
      if (isHealing(board.bricks[cell])) healBrick(state, cell, events);
      else explodeCell(state, cell, events);
    }
  }
}

function healBrick(state: State, cell: number, events: GameEventBuffer): void {
  const healedKind = getHealedKind(state.board.bricks[cell]);
  setBrick(state, cell, healedKind);
  emitCellEvent(state, GameEventType.BrickHealed, cell, healedKind, events);
}

function explodeCell(state: State, cell: number, events: GameEventBuffer): void {
  const { board, collisionWorld } = state;
  emitCellEvent(state, GameEventType.Explosion, cell, 0, events);
  for (let index = 0; index < NEIGHBORHOOD_SIZE; index++) {
    const neighborCell = getNeighborCell(collisionWorld, cell, index);
    if (
      neighborCell === NONE ||
      board.bricks[neighborCell] === NONE ||
      BLOCKS_BALL[board.bricks[neighborCell]]
    )
      continue;
    breakBrick(state, neighborCell, false, events);
  }
}

/** Updates the counts of `board`, and its reachability if stale. Call it after the board changes. */
export function recountBricks(board: Board, level: BrickLevel): void {
  const { bricks, scheduledTicks, reachability } = board;
  board.pendingExplosionCount = board.reachableCount = board.energyOnlyCount = 0;
  for (let cell = 0; cell < bricks.length; cell++)
    if (scheduledTicks[cell] > 0 && !isHealing(bricks[cell])) board.pendingExplosionCount++;
  // The analysis does not see pending explosions, and would mark the bricks in their range as unreachable.
  if (board.isReachabilityStale && board.pendingExplosionCount === 0) {
    fillReachability(level, bricks, reachability);
    board.isReachabilityStale = false;
  }
  for (let cell = 0; cell < reachability.length; cell++) {
    if (reachability[cell] === Reachability.Reachable) board.reachableCount++;
    else if (reachability[cell] === Reachability.Energy) board.energyOnlyCount++;
  }
}

/** Returns whether no reachable brick and no pending explosion remains. */
export function isBoardCleared(board: Readonly<Board>): boolean {
  return board.reachableCount + board.energyOnlyCount + board.pendingExplosionCount === 0;
}
