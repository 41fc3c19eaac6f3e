import { acquireItem } from '../../../core/simulation/pool';
import { ENEMY_TYPES, type EnemyTypeId } from '../levels/enemy-types';
import { createBody, MAX_ENEMIES, resetBodyPosition, type Enemy, type State } from './state';
import { moveBodyDown, isBlocked, moveBodyX } from './terrain';
import { tuning } from './tuning';

export const ENEMY_GRAVITY = 10;

function createEnemy(): Enemy {
  return {
    ...createBody(),
    typeId: 'pot',
    spawnX: 0,
    spawnY: 0,
    isSummoned: false,
    health: 0,
    hurtTicks: 0,
    moveIndex: 0,
    ticks: 0,
  };
}

export function addEnemy(state: State, typeId: EnemyTypeId, x: number, y: number): Enemy | undefined {
  const enemy = acquireItem(state.enemies, MAX_ENEMIES, createEnemy);
  if (!enemy) return undefined;
  resetBodyPosition(enemy, x, y);
  enemy.typeId = typeId;
  enemy.spawnX = x;
  enemy.spawnY = y;
  enemy.facing = -1;
  enemy.isSummoned = false;
  enemy.health = ENEMY_TYPES[typeId].maxHealth;
  enemy.hurtTicks = enemy.moveIndex = enemy.ticks = 0;
  return enemy;
}

/** Spawns a minion or a projectile at `parent`. Does nothing if the enemy pool is full. */
export function spawnChild(
  state: State,
  parent: Enemy,
  typeId: EnemyTypeId,
  speedX: number,
  speedY: number,
): void {
  const offsetY = ENEMY_TYPES[typeId].spawnsAtFeet ? 0 : Math.floor(ENEMY_TYPES[parent.typeId].height / 2);
  const child = addEnemy(state, typeId, parent.x, parent.y - offsetY);
  if (!child) return;
  child.isSummoned = true;
  child.facing = speedX < 0 ? -1 : 1;
  child.speedX = speedX;
  child.speedY = speedY;
}

/** Returns the integer speed that covers about `distance` in `ticks`. It is never -0, which JSON does not preserve. */
export function getSpeedToCover(distance: number, ticks: number): number {
  return Math.trunc(distance / ticks) || 0;
}

export function startMove(enemy: Enemy, moveIndex: number): void {
  enemy.moveIndex = moveIndex;
  enemy.ticks = 0;
}

export function turnToPlayer(state: Readonly<State>, enemy: Enemy): void {
  enemy.facing = state.player.x < enemy.x ? -1 : 1;
}

/** Applies gravity and moves `enemy` by its velocity. Returns true if it hit a wall. */
export function moveEnemy(state: Readonly<State>, enemy: Enemy): boolean {
  const size = ENEMY_TYPES[enemy.typeId];
  const didHitWall = moveBodyX(state, enemy, size, enemy.speedX);
  enemy.speedY = Math.min(enemy.speedY + ENEMY_GRAVITY, tuning.maxFallSpeed);
  enemy.isGrounded = false;
  if (enemy.speedY >= 0) moveBodyDown(state, enemy, size);
  else if (isBlocked(state, enemy.x, enemy.y + enemy.speedY, size)) enemy.speedY = 0;
  else enemy.y += enemy.speedY;
  return didHitWall;
}

/** Makes `stepEnemies` remove `enemy` without the defeat animation. */
export function markForDespawn(enemy: Enemy): void {
  enemy.health = 0;
  enemy.ticks = tuning.squashedTicks;
}

export function findBoss({ enemies }: Readonly<State>): Enemy | undefined {
  for (let index = 0; index < enemies.count; index++) {
    if (ENEMY_TYPES[enemies.items[index].typeId].isBoss) return enemies.items[index];
  }
  return undefined;
}
