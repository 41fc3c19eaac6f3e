import type { GameEventBuffer } from '../../../core/simulation/events';
import { moveTowards, clamp } from '../../../core/math/scalar';
import { sinTurns } from '../../../core/math/trig';
import { ENEMY_TYPES, type EnemyTypeId } from '../levels/enemy-types';
import { stepBoss } from './bosses';
import { GameEventType } from './events';
import { getSpeedToCover, turnToPlayer, spawnChild, startMove, moveEnemy, markForDespawn } from './enemy';
import * as Tile from '../levels/tile-types';
import type { Enemy, State } from './state';
import { isFloor, getTile } from './terrain';
import { getCellIndex, TILE } from '../levels/units';

/** The values of `moveIndex` for enemies other than bosses. */
export const EnemyMove = { Roam: 0, WindUp: 1, Attack: 2 } as const;

const SIGHT_DISTANCE = 6 * TILE;
const WIND_UP_TICKS = 32;
const HOP = { cooldownTicks: 40, speed: 215, airTicks: 42 };
const HOVER = { periodTicks: 200, amplitude: TILE };
const CHARGE = { speed: 115, ticks: 60 };
const LOB = { cooldownTicks: 100, speed: 250, airTicks: 52 };

function hasFloorAhead(state: Readonly<State>, enemy: Readonly<Enemy>, forwardDistance: number): boolean {
  const column = getCellIndex(enemy.x + enemy.facing * forwardDistance);
  const row = getCellIndex(enemy.y);
  return isFloor(state, column, row) && getTile(state, column, row - 1) !== Tile.Spikes;
}

function canSeePlayer({ player }: Readonly<State>, enemy: Readonly<Enemy>): boolean {
  return Math.abs(player.x - enemy.x) < SIGHT_DISTANCE;
}

/** Walks at `speed`, and reverses at a wall, a ledge or spikes. Returns true if it reversed. */
function stepPatrol(state: State, enemy: Enemy, speed: number): boolean {
  if (enemy.isGrounded) enemy.speedX = enemy.facing * speed;
  const didHitWall = moveEnemy(state, enemy);
  const didTurn =
    didHitWall || (enemy.isGrounded && !hasFloorAhead(state, enemy, ENEMY_TYPES[enemy.typeId].halfWidth));
  if (didTurn) enemy.facing = -enemy.facing;
  return didTurn;
}

function stepWalker(state: State, enemy: Enemy): void {
  stepPatrol(state, enemy, ENEMY_TYPES[enemy.typeId].speed);
}

/** Patrols, at double speed while the player is within `SIGHT_DISTANCE`. */
function stepRoller(state: State, enemy: Enemy): void {
  stepPatrol(state, enemy, ENEMY_TYPES[enemy.typeId].speed * (canSeePlayer(state, enemy) ? 2 : 1));
}

/** Winds up, then hops toward the player, or straight up if the landing position has no floor. */
function stepHopper(state: State, enemy: Enemy): void {
  moveEnemy(state, enemy);
  if (!enemy.isGrounded) return;
  enemy.speedX = 0;
  turnToPlayer(state, enemy);
  if (enemy.moveIndex === EnemyMove.Attack) startMove(enemy, EnemyMove.Roam);
  else if (enemy.moveIndex === EnemyMove.Roam) {
    if (enemy.ticks > HOP.cooldownTicks && canSeePlayer(state, enemy)) startMove(enemy, EnemyMove.WindUp);
  } else if (enemy.ticks > WIND_UP_TICKS) {
    const speed = Math.min(
      ENEMY_TYPES[enemy.typeId].speed,
      getSpeedToCover(Math.abs(state.player.x - enemy.x), HOP.airTicks),
    );
    startMove(enemy, EnemyMove.Attack);
    enemy.speedY = -HOP.speed;
    if (hasFloorAhead(state, enemy, speed * HOP.airTicks)) enemy.speedX = enemy.facing * speed;
  }
}

/** Oscillates vertically around `spawnY`. A summoned moth also follows the player. */
function stepMoth(state: State, enemy: Enemy): void {
  const { player } = state;
  const { speed } = ENEMY_TYPES[enemy.typeId];
  turnToPlayer(state, enemy);
  if (enemy.isSummoned) {
    enemy.speedX = moveTowards(enemy.speedX, enemy.facing * speed, 1);
    enemy.spawnY = moveTowards(enemy.spawnY, player.y - HOVER.amplitude, speed);
    enemy.x += enemy.speedX;
  }
  enemy.y = enemy.spawnY + Math.round(sinTurns(enemy.ticks / HOVER.periodTicks) * HOVER.amplitude);
}

/** Patrols until the player is in front of it, then winds up and charges. */
function stepRammer(state: State, enemy: Enemy): void {
  const { player } = state;
  if (enemy.moveIndex === EnemyMove.WindUp) {
    stepPatrol(state, enemy, 0);
    if (enemy.ticks > WIND_UP_TICKS) startMove(enemy, EnemyMove.Attack);
  } else if (enemy.moveIndex === EnemyMove.Attack) {
    if (stepPatrol(state, enemy, CHARGE.speed) || enemy.ticks > CHARGE.ticks)
      startMove(enemy, EnemyMove.Roam);
  } else {
    stepWalker(state, enemy);
    const isPlayerInFront = (player.x - enemy.x) * enemy.facing > 0 && Math.abs(player.y - enemy.y) < TILE;
    if (isPlayerInFront && canSeePlayer(state, enemy) && enemy.ticks > WIND_UP_TICKS)
      startMove(enemy, EnemyMove.WindUp);
  }
}

/** Winds up, then throws an ember at the player's position. */
function stepKettle(state: State, enemy: Enemy): void {
  moveEnemy(state, enemy);
  turnToPlayer(state, enemy);
  if (enemy.moveIndex === EnemyMove.Roam) {
    if (enemy.ticks > LOB.cooldownTicks && canSeePlayer(state, enemy)) startMove(enemy, EnemyMove.WindUp);
  } else if (enemy.ticks > WIND_UP_TICKS) {
    const distance = clamp(state.player.x - enemy.x, -SIGHT_DISTANCE, SIGHT_DISTANCE);
    spawnChild(state, enemy, 'ember', getSpeedToCover(distance, LOB.airTicks), -LOB.speed);
    startMove(enemy, EnemyMove.Roam);
  }
}

function destroyProjectile(projectile: Enemy, events: GameEventBuffer): void {
  markForDespawn(projectile);
  events.emit(GameEventType.ProjectileImpact, projectile.x, projectile.y);
}

/** Falls until it hits a wall or a floor. */
function stepEmber(state: State, enemy: Enemy, events: GameEventBuffer): void {
  if (moveEnemy(state, enemy) || enemy.isGrounded) destroyProjectile(enemy, events);
}

/** Slides along the floor until it hits a wall. */
function stepTremor(state: State, enemy: Enemy, events: GameEventBuffer): void {
  if (moveEnemy(state, enemy)) destroyProjectile(enemy, events);
}

export const ENEMY_BEHAVIORS: Record<
  EnemyTypeId,
  (state: State, enemy: Enemy, events: GameEventBuffer) => void
> = {
  pot: stepWalker,
  hopper: stepHopper,
  moth: stepMoth,
  burr: stepRoller,
  rammer: stepRammer,
  kettle: stepKettle,
  slab: stepBoss,
  cinder: stepBoss,
  ember: stepEmber,
  tremor: stepTremor,
};
