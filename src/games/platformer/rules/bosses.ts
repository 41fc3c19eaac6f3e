import type { GameEventBuffer } from '../../../core/simulation/events';
import { clamp } from '../../../core/math/scalar';
import { ENEMY_TYPES, type BossTypeId, type EnemyTypeId } from '../levels/enemy-types';
import { GameEventType } from './events';
import { getSpeedToCover, turnToPlayer, spawnChild, startMove, moveEnemy } from './enemy';
import type { Enemy, State } from './state';
import { tuning } from './tuning';
import { PLAYER_SIZE, TILE } from '../levels/units';

type BossAction = 'glare' | 'crouch' | 'leap' | 'dazed' | 'summon' | 'rain' | 'perch' | 'swoop';

interface PatternStep {
  action: BossAction;
  durationTicks: number;
}

interface BossDefinition {
  /** Repeats for the whole fight. Each attack follows a step that telegraphs it. */
  pattern: readonly PatternStep[];
  minionTypeId: EnemyTypeId;
  /** Replaces the second minion of each pair while the boss is enraged. */
  enragedMinionTypeId: EnemyTypeId;
  move(state: State, boss: Enemy, events: GameEventBuffer): void;
}

const BOSS_DEFINITIONS: Record<BossTypeId, BossDefinition> = {
  slab: {
    pattern: [
      { action: 'glare', durationTicks: 60 },
      { action: 'crouch', durationTicks: 36 },
      { action: 'leap', durationTicks: 100 },
      { action: 'crouch', durationTicks: 36 },
      { action: 'leap', durationTicks: 70 },
      { action: 'dazed', durationTicks: 130 },
      { action: 'summon', durationTicks: 70 },
    ],
    minionTypeId: 'pot',
    enragedMinionTypeId: 'hopper',
    move: moveSlab,
  },
  cinder: {
    pattern: [
      { action: 'glare', durationTicks: 50 },
      { action: 'rain', durationTicks: 230 },
      { action: 'perch', durationTicks: 110 },
      { action: 'swoop', durationTicks: 90 },
      { action: 'dazed', durationTicks: 130 },
      { action: 'summon', durationTicks: 70 },
    ],
    minionTypeId: 'moth',
    enragedMinionTypeId: 'burr',
    move: moveCinder,
  },
};

const LEAP = { speed: 320, airTicks: 63 };
const RAIN = { height: 4500, intervalTicks: 44, enragedIntervalTicks: 28, tossSpeed: 60 };
const ENRAGED_TREMOR_SPEED_FACTOR = 1.3;
const SWOOP_SPEED = 135;
const MINION = { speedX: 50, speedY: -220, maxCount: 3 };

function getBossDefinition(boss: Readonly<Enemy>): BossDefinition {
  return BOSS_DEFINITIONS[boss.typeId as BossTypeId];
}

function getPatternStep(boss: Readonly<Enemy>): PatternStep {
  const { pattern } = getBossDefinition(boss);
  return pattern[boss.moveIndex % pattern.length];
}

export function getBossAction(boss: Readonly<Enemy>): BossAction {
  return getPatternStep(boss).action;
}

/** At half health or less, a boss summons stronger minions and its projectiles are faster or more frequent. */
function isEnraged(boss: Readonly<Enemy>): boolean {
  return boss.health * 2 <= ENEMY_TYPES[boss.typeId].maxHealth;
}

function spawnMinions(state: State, boss: Enemy, events: GameEventBuffer): void {
  const { enemies } = state;
  let minionCount = 0;
  for (let index = 0; index < enemies.count; index++) if (enemies.items[index].isSummoned) minionCount++;
  if (minionCount >= MINION.maxCount) return;
  const { minionTypeId, enragedMinionTypeId } = getBossDefinition(boss);
  spawnChild(state, boss, minionTypeId, -MINION.speedX, MINION.speedY);
  spawnChild(state, boss, isEnraged(boss) ? enragedMinionTypeId : minionTypeId, MINION.speedX, MINION.speedY);
  events.emit(GameEventType.Summon, boss.x, boss.y - TILE);
}

/** Leaps toward the player. Each landing spawns a tremor in both directions. */
function moveSlab(state: State, boss: Enemy, events: GameEventBuffer): void {
  const { speed } = ENEMY_TYPES.slab;
  if (getBossAction(boss) === 'leap' && boss.ticks === 1) {
    boss.speedX = clamp(getSpeedToCover(state.player.x - boss.x, LEAP.airTicks), -speed, speed);
    boss.speedY = -LEAP.speed;
  }
  const wasFalling = boss.speedY > 0;
  moveEnemy(state, boss);
  if (!wasFalling || !boss.isGrounded) return;
  const tremorSpeed = Math.trunc(
    ENEMY_TYPES.tremor.speed * (isEnraged(boss) ? ENRAGED_TREMOR_SPEED_FACTOR : 1),
  );
  boss.speedX = 0;
  spawnChild(state, boss, 'tremor', -tremorSpeed, 0);
  spawnChild(state, boss, 'tremor', tremorSpeed, 0);
  events.emit(GameEventType.Quake, boss.x, boss.y);
}

/** Drops embers from above, descends to one end of the arena, then sweeps along the floor. */
function moveCinder(state: State, boss: Enemy): void {
  const { speed, halfWidth } = ENEMY_TYPES.cinder;
  const action = getBossAction(boss);
  const maxOffsetX = tuning.arenaHalfWidth - halfWidth;
  let targetX = boss.x;
  if (action === 'rain') {
    targetX = state.player.x;
    const intervalTicks = isEnraged(boss) ? RAIN.enragedIntervalTicks : RAIN.intervalTicks;
    if (boss.ticks % intervalTicks === 0 && boss.ticks > RAIN.intervalTicks)
      spawnChild(state, boss, 'ember', 0, -RAIN.tossSpeed);
  } else if (action === 'perch') {
    if (boss.ticks === 1) boss.facing = state.player.x < boss.spawnX ? -1 : 1;
    targetX = boss.spawnX - boss.facing * maxOffsetX;
  } else if (action === 'swoop') targetX = boss.spawnX + boss.facing * maxOffsetX;

  const maxSpeedX = action === 'rain' ? Math.floor(speed / 2) : SWOOP_SPEED;
  const isAirborne = action === 'rain' || action === 'summon' || (action === 'perch' && boss.x !== targetX);
  boss.speedX = clamp(targetX - boss.x, -maxSpeedX, maxSpeedX);
  boss.speedY = clamp(boss.spawnY - (isAirborne ? RAIN.height : 0) - boss.y, -2 * speed, 2 * speed);
  boss.x += boss.speedX;
  boss.y += boss.speedY;
}

export function stepBoss(state: State, boss: Enemy, events: GameEventBuffer): void {
  if (!state.isBossFightActive) {
    // The fight starts, and the gates close, once the player's hitbox is past them.
    state.isBossFightActive =
      Math.abs(state.player.x - boss.spawnX) < tuning.arenaHalfWidth - 2 * PLAYER_SIZE.halfWidth;
    if (state.isBossFightActive) events.emit(GameEventType.Quake, boss.x, boss.y);
    return startMove(boss, 0);
  }
  const { action, durationTicks } = getPatternStep(boss);
  if (action === 'glare' || action === 'crouch' || action === 'rain') turnToPlayer(state, boss);
  if (action === 'summon' && boss.ticks === Math.floor(durationTicks / 2)) spawnMinions(state, boss, events);
  getBossDefinition(boss).move(state, boss, events);
  if (boss.ticks >= durationTicks) startMove(boss, boss.moveIndex + 1);
}
