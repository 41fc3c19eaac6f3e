import type { GameEventBuffer } from '../../../core/simulation/events';
import { releaseItem, acquireItem } from '../../../core/simulation/pool';
import { ENEMY_TYPES } from '../levels/enemy-types';
import { damageEnemy } from './combat';
import { GameEventType } from './events';
import { createBody, MAX_BULLETS, resetBodyPosition, type Bullet, type Player, type State } from './state';
import { isSolid, overlapsHitbox } from './terrain';
import { collectCoin, hitBlock } from './collectibles';
import { tuning } from './tuning';
import { getCellIndex, TILE } from '../levels/units';

const BULLET_SIZE = { halfWidth: tuning.bulletRadius, height: 2 * tuning.bulletRadius };
const WHIRL_SIZE = { halfWidth: tuning.whirlHalfWidth, height: tuning.whirlHeight };
const BULLET_RANGE = tuning.bulletSpeed * tuning.bulletLifetimeTicks;

const createBullet = (): Bullet => ({ ...createBody(), ticks: 0 });

export function isWhirling(player: Readonly<Player>): boolean {
  return player.whirlTicks > tuning.whirlCooldownTicks;
}

/** Returns the horizontal distance of both whirlwind funnels from the player: 0 to `whirlRange` and back. */
export function getWhirlOffset(player: Readonly<Player>): number {
  const progress = (player.whirlTicks - tuning.whirlCooldownTicks) / tuning.whirlTicks;
  return Math.trunc(4 * progress * (1 - progress) * tuning.whirlRange);
}

/** Fires a bullet and, if `state.hasWhirlwind`, starts the whirlwind. Each has its own cooldown. */
export function startAttack(state: State, events: GameEventBuffer): void {
  const { player } = state;
  if (state.hasWhirlwind && player.whirlTicks === 0) {
    player.whirlTicks = tuning.whirlTicks + tuning.whirlCooldownTicks;
    events.emit(GameEventType.Whirl, player.x, player.y);
  }
  const bullet = player.reloadTicks === 0 && acquireItem(state.bullets, MAX_BULLETS, createBullet);
  if (!bullet) return;
  resetBodyPosition(bullet, player.x, player.y - tuning.bulletHeight + tuning.bulletRadius);
  bullet.facing = player.facing;
  bullet.ticks = tuning.bulletLifetimeTicks;
  player.reloadTicks = tuning.reloadTicks;
  events.emit(GameEventType.Shoot, bullet.x, bullet.y);
}

/** Returns true if `bullet` hit an enemy or a solid tile. It passes through projectiles. */
function collideBullet(state: State, bullet: Readonly<Bullet>, events: GameEventBuffer): boolean {
  const { enemies } = state;
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.items[index];
    const enemyType = ENEMY_TYPES[enemy.typeId];
    if (enemy.health === 0 || enemyType.isProjectile) continue;
    if (!overlapsHitbox(BULLET_SIZE, enemyType, enemy.x - bullet.x, enemy.y - bullet.y)) continue;
    damageEnemy(state, enemy, events);
    return true;
  }
  const column = getCellIndex(bullet.x);
  const y = bullet.y - tuning.bulletRadius;
  if (!isSolid(state, column, getCellIndex(y))) return false;
  if (!hitBlock(state, column, getCellIndex(y), events))
    events.emit(GameEventType.ProjectileImpact, bullet.previousX, y);
  return true;
}

/**
 * Damages the enemies and projectiles, hits the blocks and collects the coins that the funnel at `x`
 * overlaps.
 */
function collideFunnel(state: State, x: number, events: GameEventBuffer): void {
  const { enemies, player } = state;
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.items[index];
    const isOverlapping = overlapsHitbox(
      WHIRL_SIZE,
      ENEMY_TYPES[enemy.typeId],
      enemy.x - x,
      enemy.y - player.y,
    );
    if (isOverlapping && enemy.hurtTicks === 0) damageEnemy(state, enemy, events);
  }
  for (let row = getCellIndex(player.y - tuning.whirlHeight); (row + 1) * TILE <= player.y; row++) {
    hitBlock(state, getCellIndex(x), row, events);
    collectCoin(state, getCellIndex(x), row, events);
  }
}

export function stepAttacks(state: State, events: GameEventBuffer): void {
  const { bullets, player } = state;
  for (let index = bullets.count - 1; index >= 0; index--) {
    const bullet = bullets.items[index];
    bullet.x += bullet.facing * tuning.bulletSpeed;
    if (collideBullet(state, bullet, events) || --bullet.ticks <= 0) releaseItem(bullets, index);
  }
  if (!isWhirling(player)) return;
  collideFunnel(state, player.x - getWhirlOffset(player), events);
  collideFunnel(state, player.x + getWhirlOffset(player), events);
}

/** Returns true if an enemy is within attack range. Used by auto-fire and the bot. */
export function hasTarget(state: Readonly<State>): boolean {
  const { enemies, player } = state;
  for (let index = 0; index < enemies.count; index++) {
    const enemy = enemies.items[index];
    const forwardDistance = (enemy.x - player.x) * player.facing;
    const heightAbove = player.y - enemy.y;
    if (enemy.health === 0 || heightAbove < -ENEMY_TYPES[enemy.typeId].height) continue;
    if (forwardDistance > 0 && forwardDistance < BULLET_RANGE && heightAbove < TILE) return true;
    if (
      state.hasWhirlwind &&
      Math.abs(forwardDistance) < tuning.whirlRange + TILE &&
      heightAbove < tuning.whirlHeight
    )
      return true;
  }
  return false;
}
