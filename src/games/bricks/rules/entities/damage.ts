import type { GameEventBuffer } from '../../../../core/simulation/events';
import { getRandomItem } from '../../../../core/math/random';
import { BrickKind, BRICK_TYPES, BRICK_TYPES_BY_SYMBOL, NONE, type BrickId } from '../../levels/brick-types';
import { CapsuleKind } from '../../levels/capsule-types';
import { BALL_RADIUS } from '../../levels/level';
import {
  getCellCenterX,
  getCellCenterY,
  getDistanceToCell,
  getNeighborCell,
  NEIGHBORHOOD_SIZE,
} from '../../levels/cell-geometry';
import { hasSameReachability, Reachability, BLOCKS_BALL } from '../../levels/reachability';
import { getDamagedKind, isFormOf, isHealing } from '../brick-forms';
import { GameEventType } from '../events';
import { dropCapsule } from './capsule-drops';
import { emitCellEvent } from './cell-events';
import { openGates } from './locks';
import { isCellAlwaysInField } from './row-motion';
import { recordProgress } from '../stall-recovery';
import { awardBrick } from '../scoring';
import type { State } from '../state';
import { BRICK } from '../tuning';

export function scheduleCell({ board, levelTicks }: State, cell: number, delayTicks: number): void {
  const scheduledTick = levelTicks + delayTicks;
  board.scheduledTicks[cell] = scheduledTick;
  if (board.nextScheduledTick === 0 || scheduledTick < board.nextScheduledTick)
    board.nextScheduledTick = scheduledTick;
}

/** Puts a brick of `kind` in `cell`, and restarts or cancels the cell's heal timer. */
export function setBrick(state: State, cell: number, kind: number): void {
  const { board } = state;
  const previousKind = board.bricks[cell];
  board.bricks[cell] = kind;
  if (isHealing(kind)) scheduleCell(state, cell, BRICK.healTicks);
  else if (isHealing(previousKind)) board.scheduledTicks[cell] = 0;
  board.isReachabilityStale ||= previousKind === NONE || !hasSameReachability(previousKind, kind);
}

/** Applies one ordinary hit to the breakable brick in `cell`. */
export function damageBrick(state: State, cell: number, events: GameEventBuffer): void {
  const kind = state.board.bricks[cell];
  const damagedKind = getDamagedKind(kind);
  if (damagedKind === NONE) return breakBrick(state, cell, false, events);
  setBrick(state, cell, damagedKind);
  state.board.revision++;
  if (!isHealing(damagedKind)) recordProgress(state);
  emitCellEvent(state, GameEventType.BrickDamaged, cell, kind, events);
}

/** Removes the brick in `cell`, however many hits it has left. With `shouldExplode`, any brick explodes. */
export function breakBrick(
  state: State,
  cell: number,
  shouldExplode: boolean,
  events: GameEventBuffer,
): void {
  const { board, collisionWorld } = state;
  const kind = board.bricks[cell];
  const { isExplosive, growsInto } = BRICK_TYPES[kind];
  const x = getCellCenterX(collisionWorld, cell);
  const y = getCellCenterY(collisionWorld, cell);
  board.bricks[cell] = NONE;
  board.reachability[cell] = Reachability.None;
  board.revision++;
  if (isHealing(kind)) board.scheduledTicks[cell] = 0;
  if (BLOCKS_BALL[kind]) board.isReachabilityStale ||= board.energyOnlyCount > 0;
  else recordProgress(state);
  events.emit(GameEventType.BrickBroken, x, y, kind);
  awardBrick(state, getBrickPoints(state, cell, kind), x, y, events);

  if (board.capsules[cell] !== NONE) dropCapsule(state, board.capsules[cell], x, y, events);
  else if (state.modifiers.isGoldRush) dropCapsule(state, CapsuleKind.points1000, x, y, events);
  board.capsules[cell] = NONE;

  if (shouldExplode || isExplosive) scheduleCell(state, cell, BRICK.explosionDelayTicks);
  openGates(state, kind, events);
  if (growsInto) growNeighborBricks(state, cell, growsInto, events);
}

/** Returns the points of the brick that `cell` started the level with, or those of `kind` if it grew there. */
function getBrickPoints({ level }: State, cell: number, kind: number): number {
  const original = BRICK_TYPES_BY_SYMBOL.get(level.bricks[cell]);
  return original && isFormOf(kind, BrickKind[original.id]) ? original.points : BRICK_TYPES[kind].points;
}

function growNeighborBricks(
  state: State,
  cell: number,
  brickIds: readonly BrickId[],
  events: GameEventBuffer,
): void {
  for (let index = 0; index < NEIGHBORHOOD_SIZE; index++) {
    const neighborCell = getNeighborCell(state.collisionWorld, cell, index);
    if (
      neighborCell === NONE ||
      neighborCell === cell ||
      state.board.bricks[neighborCell] !== NONE ||
      overlapsBall(state, neighborCell) ||
      !isCellAlwaysInField(state, neighborCell)
    )
      continue;
    const kind = BrickKind[getRandomItem(state.random, brickIds)];
    setBrick(state, neighborCell, kind);
    emitCellEvent(state, GameEventType.BrickGrown, neighborCell, kind, events);
  }
}

function overlapsBall({ balls, collisionWorld }: State, cell: number): boolean {
  for (let index = 0; index < balls.count; index++) {
    const { x, y } = balls.items[index];
    if (getDistanceToCell(collisionWorld, cell, x, y) <= BALL_RADIUS + 1) return true;
  }
  return false;
}
