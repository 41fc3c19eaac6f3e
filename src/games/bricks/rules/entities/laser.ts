import type { GameEventBuffer } from '../../../../core/simulation/events';
import { releaseItem, acquireItem } from '../../../../core/simulation/pool';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { BRICK_TYPES, NONE } from '../../levels/brick-types';
import { getCellTop } from '../../levels/level';
import { BLOCKS_BALL } from '../../levels/reachability';
import { collideShotWithBoss } from './boss-damage';
import { GameEventType } from '../events';
import { damageBrick } from './damage';
import { findDrifterIndex, destroyDrifter } from './drifters';
import type { Shot, State } from '../state';
import { LASER, PADDLE } from '../tuning';

function createShot(): Shot {
  return { x: 0, y: 0, previousX: 0, previousY: 0 };
}

/** Fires a shot from each end of the paddle. */
export function updateLaser(state: State, isFiring: boolean, events: GameEventBuffer): void {
  const { paddle } = state;
  if (paddle.reloadTicks > 0) paddle.reloadTicks--;
  if (!isFiring || paddle.reloadTicks > 0 || !state.modifiers.hasLaser) return;
  paddle.reloadTicks = LASER.reloadTicks;
  events.emit(GameEventType.LaserFired, paddle.x, PADDLE.top);
  for (let side = -1; side <= 1; side += 2) {
    const shot = acquireItem(state.shots, LASER.maxCount, createShot);
    if (!shot) return;
    shot.x = shot.previousX = paddle.x + side * (paddle.width / 2 - LASER.gunInset);
    shot.y = shot.previousY = PADDLE.top;
  }
}

export function moveShots(state: State, events: GameEventBuffer): void {
  for (let index = state.shots.count - 1; index >= 0; index--) {
    const shot = state.shots.items[index];
    shot.previousY = shot.y;
    shot.y -= LASER.speed / TICKS_PER_SECOND;
    if (shot.y < 0 || collideShot(state, shot, events)) releaseItem(state.shots, index);
  }
}

function collideShot(state: State, shot: Shot, events: GameEventBuffer): boolean {
  const cell = findHitCell(state, shot);
  const drifterIndex = findDrifterIndex(state, shot, LASER.halfWidth);
  if (cell !== NONE) {
    const kind = state.board.bricks[cell];
    if (BLOCKS_BALL[kind]) events.emit(GameEventType.BrickBlocked, shot.x, shot.y, kind);
    else damageBrick(state, cell, events);
  } else if (drifterIndex >= 0) destroyDrifter(state, drifterIndex, events);
  else return collideShotWithBoss(state, shot, events);
  return true;
}

/** Returns the cell of the lowest brick that `shot` entered during this tick and cannot pass, or NONE. */
function findHitCell({ collisionWorld: world }: State, shot: Shot): number {
  const bottomRow = Math.min(world.rows - 1, Math.floor((shot.previousY - world.offsetY) / world.pitchY));
  for (let row = bottomRow; row >= 0 && getCellTop(world, row) + world.brickHeight >= shot.y; row--) {
    const gridX = shot.x - world.offsetX - world.rowOffsets[row] + world.gapX / 2;
    const column = Math.floor(gridX / world.pitchX);
    const centerDistance = Math.abs(gridX - (column + 0.5) * world.pitchX);
    if (column < 0 || column >= world.columns || centerDistance > world.brickWidth / 2 + LASER.halfWidth)
      continue;
    const cell = row * world.columns + column;
    const kind = world.bricks[cell];
    if (kind !== NONE && BRICK_TYPES[kind].passDirection?.[1] !== -1) return cell;
  }
  return NONE;
}
