import { clamp } from '../../../core/math/scalar';
import * as Tile from '../levels/tile-types';
import { ROW_COUNT } from '../levels/level';
import type { Body, State } from './state';
import { getCellIndex, TILE } from '../levels/units';

interface HitboxSize {
  halfWidth: number;
  height: number;
}

export function isInRoom(state: Readonly<State>): boolean {
  return state.player.x >= state.map.roomStartColumn * TILE;
}

export function isCellCollected(state: Readonly<State>, column: number, row: number): boolean {
  return (state.collectedRowMasks[column] & (1 << row)) !== 0;
}

export function markCellCollected(state: State, column: number, row: number): void {
  if (column >= 0 && column < state.collectedRowMasks.length && row >= 0 && row < ROW_COUNT)
    state.collectedRowMasks[column] |= 1 << row;
}

/**
 * Returns the current tile of a cell. Rows outside the map repeat the nearest row, and columns outside it are
 * ground.
 */
export function getTile(state: Readonly<State>, column: number, unclampedRow: number): string {
  const { map } = state;
  if (column < 0 || column >= map.columnCount) return Tile.Ground;
  const row = clamp(unclampedRow, 0, ROW_COUNT - 1);
  const tile = map.rows[row][column];
  if (tile === Tile.Gate) return state.isBossFightActive ? tile : Tile.Air;
  return isCellCollected(state, column, row) ? Tile.TILE_TYPES[tile]?.collectedInto ?? Tile.Air : tile;
}

export function isSolid(state: Readonly<State>, column: number, row: number): boolean {
  return Tile.isSolidTile(getTile(state, column, row));
}

export function isFloor(state: Readonly<State>, column: number, row: number): boolean {
  return Tile.isFloorTile(getTile(state, column, row));
}

/** Returns true if a hitbox of `size` with its bottom center at (x, y) overlaps a solid tile. */
export function isBlocked(state: Readonly<State>, x: number, y: number, size: HitboxSize): boolean {
  for (let column = getCellIndex(x - size.halfWidth); column * TILE < x + size.halfWidth; column++) {
    for (let row = getCellIndex(y - size.height); row * TILE < y; row++) {
      if (isSolid(state, column, row)) return true;
    }
  }
  return false;
}

/** Moves `body` horizontally by `distance`, stopping at a wall. Returns true if it hit one. */
export function moveBodyX(state: Readonly<State>, body: Body, size: HitboxSize, distance: number): boolean {
  if (distance === 0) return false;
  const x = body.x + distance;
  const didHitWall = isBlocked(state, x, body.y, size);
  if (!didHitWall) body.x = x;
  else if (distance > 0) body.x = Math.max(body.x, getCellIndex(x + size.halfWidth) * TILE - size.halfWidth);
  else body.x = Math.min(body.x, (getCellIndex(x - size.halfWidth) + 1) * TILE + size.halfWidth);
  return didHitWall;
}

/** Moves `body` down by `speedY`, stopping on a floor whose top its feet cross. */
export function moveBodyDown(state: Readonly<State>, body: Body, size: HitboxSize): void {
  const row = getCellIndex(body.y + TILE - 1);
  body.y += body.speedY;
  body.isGrounded = false;
  if (body.y < row * TILE) return;
  for (
    let column = getCellIndex(body.x - size.halfWidth);
    column * TILE < body.x + size.halfWidth;
    column++
  ) {
    if (isFloor(state, column, row)) return snapToFloor(body, row * TILE);
  }
}

export function snapToFloor(body: Body, y: number): void {
  body.y = y;
  body.speedY = 0;
  body.isGrounded = true;
}

export function isInPit(body: Readonly<Body>): boolean {
  return body.y > (ROW_COUNT + 1) * TILE;
}

/** Returns true if the hitboxes overlap. The offsets lead from the bottom center of `a` to that of `b`. */
export function overlapsHitbox(a: HitboxSize, b: HitboxSize, offsetX: number, offsetY: number): boolean {
  const maxDistanceX = a.halfWidth + b.halfWidth;
  return Math.abs(offsetX) < maxDistanceX && offsetY > -a.height && offsetY < b.height;
}
