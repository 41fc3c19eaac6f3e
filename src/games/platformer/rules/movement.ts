// Player movement. It mutates only the `player` argument, so the bot can simulate on a copy.
import { moveTowards } from '../../../core/math/scalar';
import * as Tile from '../levels/tile-types';
import { getLiftDistance } from './hazards';
import type { Player, State } from './state';
import { moveBodyDown, isBlocked, snapToFloor, moveBodyX, getTile } from './terrain';
import { tuning } from './tuning';
import { getCellIndex, PLAYER_SIZE, TILE } from '../levels/units';

/** The movement input of one tick. `direction` is -1, 0 or 1. */
export interface MoveIntent {
  direction: number;
  isJumpPressed: boolean;
  isJumpHeld: boolean;
}

/** The bit flags that `movePlayer` returns. */
export const MoveFlag = { Jumped: 1, Landed: 2, HitCeiling: 4, HitSpring: 8 } as const;

export function isStunned(player: Readonly<Player>): boolean {
  return player.invulnerabilityTicks > tuning.invulnerabilityTicks - tuning.stunTicks;
}

export function launchPlayer(player: Player, speed: number, isFixedHeight: boolean): void {
  player.speedY = -speed;
  player.isFixedHeightJump = isFixedHeight;
  player.isGrounded = false;
  player.coyoteTicks = player.jumpBufferTicks = 0;
}

function moveHorizontally(state: Readonly<State>, player: Player, direction: number): void {
  if (!isStunned(player)) {
    const acceleration = player.isGrounded ? tuning.groundAcceleration : tuning.airAcceleration;
    player.speedX = moveTowards(player.speedX, direction * tuning.runSpeed, acceleration);
    if (direction) player.facing = direction;
  }
  if (!moveBodyX(state, player, PLAYER_SIZE, player.speedX)) return;
  // Ledge correction: feet at most `cornerCorrectionDistance` below a ledge move onto it.
  const ledgeY = getCellIndex(player.y) * TILE;
  const isNearLedge = player.speedY >= 0 && player.y - ledgeY <= tuning.cornerCorrectionDistance;
  if (isNearLedge && !isBlocked(state, player.x + player.speedX, ledgeY, PLAYER_SIZE)) {
    player.x += player.speedX;
    player.y = ledgeY;
  } else player.speedX = 0;
}

function tryJump(player: Player, isPressed: boolean): boolean {
  const isRequested = isPressed || player.jumpBufferTicks > 0;
  const canJump = player.isGrounded || player.coyoteTicks > 0;
  player.jumpBufferTicks = isPressed ? tuning.jumpBufferTicks : Math.max(0, player.jumpBufferTicks - 1);
  player.coyoteTicks = player.isGrounded ? tuning.coyoteTicks : Math.max(0, player.coyoteTicks - 1);
  if (isRequested && canJump) launchPlayer(player, tuning.jumpSpeed, false);
  return isRequested && canJump;
}

function getGravity(player: Readonly<Player>, isJumpHeld: boolean): number {
  if (player.isFixedHeightJump) return player.speedY < 0 ? tuning.riseGravity : tuning.fallGravity;
  if (isJumpHeld && Math.abs(player.speedY) < tuning.apexSpeed) return tuning.apexGravity;
  if (player.speedY >= 0) return tuning.fallGravity;
  return isJumpHeld ? tuning.riseGravity : tuning.releasedGravity;
}

/** Moves `player` up, with corner correction. Returns true if it hit a ceiling. */
function moveUp(state: Readonly<State>, player: Player): boolean {
  const y = player.y + player.speedY;
  if (isBlocked(state, player.x, y, PLAYER_SIZE)) {
    const edgeX = Math.round(player.x / TILE) * TILE;
    const correctedX = player.x < edgeX ? edgeX - PLAYER_SIZE.halfWidth : edgeX + PLAYER_SIZE.halfWidth;
    if (
      Math.abs(correctedX - player.x) > tuning.cornerCorrectionDistance ||
      isBlocked(state, correctedX, y, PLAYER_SIZE)
    ) {
      player.y = Math.min(player.y, (getCellIndex(y - PLAYER_SIZE.height) + 1) * TILE + PLAYER_SIZE.height);
      player.speedY = 0;
      return true;
    }
    player.x = correctedX;
  }
  player.y = y;
  return false;
}

/**
 * Lands `player` on a lift whose top its feet have crossed since `fromY`, or moves it with the lift that it
 * rides.
 */
function collideWithLifts(
  state: Readonly<State>,
  player: Player,
  fromY: number,
  wasGrounded: boolean,
  clockTicks: number,
): void {
  const { lifts } = state.map;
  const maxDistanceX = tuning.liftHalfWidth + PLAYER_SIZE.halfWidth;
  for (const lift of lifts) {
    if (Math.abs(player.x - lift.x) > maxDistanceX + lift.trackLength) continue;
    const distance = getLiftDistance(lift, clockTicks);
    if (Math.abs(player.x - lift.x - lift.directionX * distance) >= maxDistanceX) continue;
    const distanceDelta = distance - getLiftDistance(lift, clockTicks - 1);
    const top = lift.y + lift.directionY * distance;
    const previousTop = top - lift.directionY * distanceDelta;
    const isRiding = wasGrounded && fromY === previousTop && !player.isGrounded;
    if (!isRiding && (fromY > previousTop || player.y < top)) continue;
    snapToFloor(player, top);
    if (isRiding) moveBodyX(state, player, PLAYER_SIZE, lift.directionX * distanceDelta);
  }
}

function isOnSpring(state: Readonly<State>, player: Readonly<Player>): boolean {
  const row = getCellIndex(player.y - 1);
  return (
    (row + 1) * TILE - player.y <= tuning.springHeight &&
    (getTile(state, getCellIndex(player.x - PLAYER_SIZE.halfWidth), row) === Tile.Spring ||
      getTile(state, getCellIndex(player.x + PLAYER_SIZE.halfWidth - 1), row) === Tile.Spring)
  );
}

export function movePlayer(
  state: Readonly<State>,
  player: Player,
  intent: Readonly<MoveIntent>,
  clockTicks: number,
): number {
  let moveFlags = tryJump(player, intent.isJumpPressed) ? MoveFlag.Jumped : 0;
  const wasGrounded = player.isGrounded;
  moveHorizontally(state, player, intent.direction);
  player.speedY = Math.min(player.speedY + getGravity(player, intent.isJumpHeld), tuning.maxFallSpeed);
  if (player.speedY < 0) return moveUp(state, player) ? moveFlags | MoveFlag.HitCeiling : moveFlags;

  const fromY = player.y;
  moveBodyDown(state, player, PLAYER_SIZE);
  collideWithLifts(state, player, fromY, wasGrounded, clockTicks);
  if (isOnSpring(state, player)) {
    launchPlayer(player, tuning.springSpeed, true);
    moveFlags |= MoveFlag.HitSpring;
  } else if (player.isGrounded && !wasGrounded) moveFlags |= MoveFlag.Landed;
  return moveFlags;
}
