import type { GameEventBuffer } from '../../../core/simulation/events';
import { releaseItem } from '../../../core/simulation/pool';
import { ENEMY_BEHAVIORS } from './enemy-behaviors';
import { ENEMY_TYPES } from '../levels/enemy-types';
import { getBossAction } from './bosses';
import { GameEventType } from './events';
import { markForDespawn } from './enemy';
import { launchPlayer } from './movement';
import type { Enemy, State } from './state';
import { isInPit, isCellCollected, overlapsHitbox, markCellCollected } from './terrain';
import { tuning } from './tuning';
import { getCellIndex, PLAYER_SIZE } from '../levels/units';

/** The area in which the player takes damage. It is smaller than `PLAYER_SIZE`. */
const HURTBOX_SIZE = { halfWidth: 200, height: 720 };

export function isDazed(enemy: Readonly<Enemy>): boolean {
  return ENEMY_TYPES[enemy.typeId].isBoss === true && getBossAction(enemy) === 'dazed';
}

/** Adds and returns the points for `enemy`: 0 if it was summoned, or already defeated in an earlier attempt. */
function awardEnemyPoints(state: State, enemy: Readonly<Enemy>): number {
  const column = getCellIndex(enemy.spawnX);
  const row = getCellIndex(enemy.spawnY - 1);
  if (enemy.isSummoned || isCellCollected(state, column, row)) return 0;
  markCellCollected(state, column, row);
  state.score += ENEMY_TYPES[enemy.typeId].points;
  return ENEMY_TYPES[enemy.typeId].points;
}

function endBossFight(state: State): void {
  state.isBossFightActive = false;
  for (let index = 0; index < state.enemies.count; index++) {
    const enemy = state.enemies.items[index];
    if (enemy.isSummoned) markForDespawn(enemy);
  }
}

export function damageEnemy(state: State, enemy: Enemy, events: GameEventBuffer): void {
  const { isBoss, height } = ENEMY_TYPES[enemy.typeId];
  if (enemy.health === 0 || (isBoss && !state.isBossFightActive)) return;
  enemy.health = Math.max(0, enemy.health - (isDazed(enemy) ? tuning.dazedDamageMultiplier : 1));
  enemy.hurtTicks = tuning.enemyHurtTicks;
  const y = enemy.y - (height >> 1);
  if (enemy.health > 0) return events.emit(GameEventType.EnemyHit, enemy.x, y);
  enemy.ticks = 0;
  events.emit(
    isBoss ? GameEventType.BossDefeated : GameEventType.EnemyDefeated,
    enemy.x,
    y,
    awardEnemyPoints(state, enemy),
  );
  if (isBoss) endBossFight(state);
}

/**
 * Removes a heart and applies knockback in `direction` (-1, 0 or 1). Does nothing during the invulnerability
 * that follows.
 */
export function damagePlayer({ player }: State, direction: number, events: GameEventBuffer): void {
  if (player.invulnerabilityTicks > 0 || player.heartCount === 0) return;
  player.heartCount--;
  player.invulnerabilityTicks = tuning.invulnerabilityTicks;
  player.speedX = direction * tuning.knockbackSpeedX;
  launchPlayer(player, tuning.knockbackSpeedY, true);
  events.emit(GameEventType.PlayerHurt, player.x, player.y - HURTBOX_SIZE.height);
}

function collideWithPlayer(state: State, enemy: Enemy, events: GameEventBuffer): void {
  const { player } = state;
  const enemyType = ENEMY_TYPES[enemy.typeId];
  const offsetX = enemy.x - player.x;
  const offsetY = enemy.y - player.y;
  if (!overlapsHitbox(PLAYER_SIZE, enemyType, offsetX, offsetY)) return;
  const isFromAbove = player.previousY <= enemy.previousY - (enemyType.height >> 1);
  const isEnemyDazed = isDazed(enemy);
  if (isFromAbove && (isEnemyDazed || !enemyType.isStompProof)) {
    // Contact while rising from a bounce damages neither side.
    if (player.speedY < 0) return;
    launchPlayer(player, tuning.stompBounceSpeed, false);
    damageEnemy(state, enemy, events);
  } else if (!isEnemyDazed && overlapsHitbox(HURTBOX_SIZE, enemyType, offsetX, offsetY)) {
    damagePlayer(state, offsetX > 0 ? -1 : 1, events);
  }
}

export function stepEnemies(state: State, events: GameEventBuffer): void {
  const { enemies, player } = state;
  for (let index = enemies.count - 1; index >= 0; index--) {
    const enemy = enemies.items[index];
    const isNear = Math.abs(enemy.x - player.x) < tuning.activationDistance;
    if (!isNear && !enemy.isSummoned) continue;
    enemy.ticks++;
    if (enemy.hurtTicks > 0) enemy.hurtTicks--;
    if (enemy.health > 0) ENEMY_BEHAVIORS[enemy.typeId](state, enemy, events);
    if (enemy.health > 0) collideWithPlayer(state, enemy, events);
    const isExpired = enemy.health === 0 && enemy.ticks >= tuning.squashedTicks;
    if (isExpired || isInPit(enemy)) releaseItem(enemies, index);
  }
}
