// Simulates the bot's candidate plans on a copy of the player, against extrapolated enemy positions.
import { ENEMY_TYPES } from '../levels/enemy-types';
import { isDazed } from './combat';
import { ENEMY_GRAVITY } from './enemy';
import * as Tile from '../levels/tile-types';
import { isTouchingHazard } from './hazards';
import { MoveFlag, movePlayer, type MoveIntent } from './movement';
import { createPlayer, type Enemy, type State } from './state';
import { isInPit, overlapsHitbox, getTile } from './terrain';
import { getCellIndex, PLAYER_SIZE, TILE } from '../levels/units';

/** Holds `direction` for `steerTicks` and Jump for `jumpTicks`. A `jumpTicks` of 0 means no jump. */
export interface Plan {
  direction: number;
  steerTicks: number;
  jumpTicks: number;
}

const MAX_SIMULATION_TICKS = 130;
/** A plan is safe only if the player can stand for this long at its end. */
const SETTLE_TICKS = 12;
const THREAT_DISTANCE = 8 * TILE;
const PADDED_PLAYER_SIZE = { halfWidth: PLAYER_SIZE.halfWidth + 100, height: PLAYER_SIZE.height };

export function getPlanIntent(plan: Readonly<Plan>, tick: number, out: MoveIntent): void {
  out.direction = tick < plan.steerTicks ? plan.direction : 0;
  out.isJumpHeld = tick < plan.jumpTicks;
  out.isJumpPressed = out.isJumpHeld && tick === 0;
}

function predictEnemyY(enemy: Readonly<Enemy>, ticks: number): number {
  const { typeId, y, speedY, spawnY } = enemy;
  const { flight } = ENEMY_TYPES[typeId];
  if (enemy.isGrounded || flight === 'hover') return y;
  if (flight === 'steer') return Math.min(spawnY, y + speedY * ticks);
  const ballisticY = y + speedY * ticks + (ENEMY_GRAVITY * ticks * ticks) / 2;
  return enemy.isSummoned ? ballisticY : Math.min(spawnY, ballisticY);
}

export class MovePredictor {
  /** The player at the end of the last simulation. */
  readonly player = createPlayer();
  /** The ticks of the last simulation in which the player overlapped a coin. */
  coinTicks = 0;
  /** True if the last simulation ended on a spring. */
  didHitSpring = false;
  private elapsedTicks = 0;
  private readonly intent: MoveIntent = { direction: 0, isJumpPressed: false, isJumpHeld: false };
  private readonly threats: Enemy[] = [];
  private threatCount = 0;

  /** Collects the harmful enemies within `THREAT_DISTANCE`, or none if `shouldAvoidEnemies` is false. */
  collectThreats({ enemies, player }: Readonly<State>, shouldAvoidEnemies: boolean): void {
    this.threatCount = 0;
    for (let index = 0; shouldAvoidEnemies && index < enemies.count; index++) {
      const enemy = enemies.items[index];
      const isNear = Math.abs(enemy.x - player.x) < THREAT_DISTANCE;
      if (isNear && enemy.health > 0 && !isDazed(enemy)) this.threats[this.threatCount++] = enemy;
    }
  }

  /**
   * Simulates `plan` from its tick `startTick`. Returns true if the player ends unharmed, standing or on a
   * spring.
   */
  simulatePlan(state: Readonly<State>, plan: Readonly<Plan>, startTick = 0): boolean {
    const { player, intent } = this;
    Object.assign(player, state.player);
    this.coinTicks = 0;
    this.didHitSpring = false;
    let settledTicks = 0;
    for (this.elapsedTicks = 1; this.elapsedTicks < MAX_SIMULATION_TICKS; this.elapsedTicks++) {
      const clockTicks = state.clockTicks + this.elapsedTicks;
      getPlanIntent(plan, startTick + this.elapsedTicks - 1, intent);
      if (player.invulnerabilityTicks > 0) player.invulnerabilityTicks--;
      const moveFlags = movePlayer(state, player, intent, clockTicks);
      if (isInPit(player) || isTouchingHazard(state, player, clockTicks) || this.overlapsThreat())
        return false;
      const column = getCellIndex(player.x);
      const row = getCellIndex(player.y - PLAYER_SIZE.height);
      if (getTile(state, column, row) === Tile.Coin) this.coinTicks++;
      if (moveFlags & MoveFlag.HitSpring) return (this.didHitSpring = true);
      settledTicks = player.isGrounded && intent.direction === 0 ? settledTicks + 1 : 0;
      if (settledTicks === SETTLE_TICKS) return !Tile.isVent(getTile(state, column, getCellIndex(player.y)));
    }
    return false;
  }

  private overlapsThreat(): boolean {
    const { player, elapsedTicks } = this;
    for (let index = 0; player.invulnerabilityTicks === 0 && index < this.threatCount; index++) {
      const enemy = this.threats[index];
      const offsetX = enemy.x + enemy.speedX * elapsedTicks - player.x;
      if (
        overlapsHitbox(
          PADDED_PLAYER_SIZE,
          ENEMY_TYPES[enemy.typeId],
          offsetX,
          predictEnemyY(enemy, elapsedTicks) - player.y,
        )
      )
        return true;
    }
    return false;
  }
}
