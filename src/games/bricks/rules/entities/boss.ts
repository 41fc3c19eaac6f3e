// A boss's movement, and its cycle of rest, warning and attack.
import type { GameEventBuffer } from '../../../../core/simulation/events';
import { moveTowards, wrapToRange } from '../../../../core/math/scalar';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { sinTurns } from '../../../../core/math/trig';
import { FIELD_WIDTH, type BrickLevel } from '../../levels/level';
import { getBossRow } from '../boss-table';
import { GameEventType } from '../events';
import type { Boss, State } from '../state';
import { BOSS, DIFFICULTIES, type Difficulty } from '../tuning';
import { collideBeams, fireBolts, getAttack } from './boss-attacks';
import { isBossDazed } from './boss-parts';

/** If `level` has no boss, the result has no health. */
export function createBoss(level: BrickLevel, difficulty: Difficulty): Boss {
  const { homeY, healthScale, phases } = getBossRow(level);
  const health = level.boss ? Math.round(DIFFICULTIES[difficulty].bossHealth * healthScale) : 0;
  const x = FIELD_WIDTH / 2;
  return {
    x,
    y: homeY,
    previousX: x,
    previousY: homeY,
    health,
    maxHealth: health,
    phase: 0,
    action: 'rest',
    actionTicksLeft: phases[0].restTicks,
    attackCount: 0,
    targetX: x,
    swayTurns: 0,
    ticksSinceDamage: BOSS.invulnerabilityTicks,
    exposedTicks: 0,
    hitPartMask: 0,
  };
}

/** The boss starts no attack while `isBallInFlight` is false. */
export function moveBoss(state: State, isBallInFlight: boolean, events: GameEventBuffer): void {
  const { boss } = state;
  if (boss.health === 0) return emitDefeatEvents(state, events);
  boss.previousX = boss.x;
  boss.previousY = boss.y;
  if (isBallInFlight || boss.ticksSinceDamage < BOSS.invulnerabilityTicks) boss.ticksSinceDamage++;
  if (isBallInFlight) updateDefenses(state, events);
  if (boss.action === 'rest') {
    swayBoss(state);
    if (!isBallInFlight) return;
  } else if (boss.action === 'attack') {
    const { diveY } = getAttack(state);
    if (diveY) {
      const remainingTicks = Math.max(1, boss.actionTicksLeft);
      boss.x += (boss.targetX - boss.x) / remainingTicks;
      boss.y += (Math.max(diveY, boss.y) - boss.y) / remainingTicks;
    } else if (collideBeams(state, events)) finishAttack(state, events);
  }
  if (boss.actionTicksLeft > 1) boss.actionTicksLeft--;
  else if (boss.action === 'rest') startWarning(state, events);
  else if (boss.action === 'warn') startAttack(state, events);
  else finishAttack(state, events);
}

/** Returns the `phaseTicks` at which a defeated boss bursts. */
export function getBurstTick({ level }: Readonly<State>): number {
  return Math.floor(getBossRow(level).defeatTicks * BOSS.burstFraction);
}

function emitDefeatEvents(state: State, events: GameEventBuffer): void {
  const { boss, phase, phaseTicks } = state;
  if (phase !== 'cleared' || phaseTicks > getBurstTick(state)) return;
  if (phaseTicks === getBurstTick(state)) events.emit(GameEventType.BossBurst, boss.x, boss.y, phaseTicks);
  else if (phaseTicks % BOSS.crumbleIntervalTicks === 0)
    events.emit(GameEventType.BossCrumbled, boss.x, boss.y, phaseTicks);
}

function isDescending({ boss, level }: State): boolean {
  return boss.ticksSinceDamage > getBossRow(level).descentTimeoutTicks;
}

/** Ends the boss's exposure and restores its parts when due. A descending boss stays exposed. */
function updateDefenses(state: State, events: GameEventBuffer): void {
  const { boss } = state;
  const { regrowTicks } = getBossRow(state.level);
  if (isDescending(state)) boss.exposedTicks = Math.max(boss.exposedTicks, BOSS.descentExposureTicks);
  const hasExposureEnded = boss.exposedTicks > 0 && --boss.exposedTicks === 0;
  const isRegrowDue = regrowTicks ? state.levelTicks % regrowTicks === 0 : hasExposureEnded;
  if (!isRegrowDue || boss.hitPartMask === 0) return;
  boss.hitPartMask = 0;
  events.emit(GameEventType.BossRestored, boss.x, boss.y);
}

function swayBoss(state: State): void {
  const { boss } = state;
  const row = getBossRow(state.level);
  if (!isBossDazed(state) || isDescending(state))
    boss.swayTurns = wrapToRange(boss.swayTurns + 1 / row.phases[boss.phase].swayPeriodTicks, 1);
  const swayX = FIELD_WIDTH / 2 + sinTurns(boss.swayTurns) * row.swayAmplitude;
  const targetY = isDescending(state)
    ? row.maxY
    : row.homeY + sinTurns(boss.swayTurns * 2) * row.bobAmplitude;
  boss.x = moveTowards(boss.x, swayX, BOSS.maxSwaySpeed / TICKS_PER_SECOND);
  boss.y = moveTowards(boss.y, targetY, row.verticalSpeed / TICKS_PER_SECOND);
}

export function startBossRest({ boss, level }: State): void {
  boss.action = 'rest';
  boss.actionTicksLeft = getBossRow(level).phases[boss.phase].restTicks;
}

function startWarning(state: State, events: GameEventBuffer): void {
  const { boss, paddle } = state;
  const gapOffset = paddle.x < FIELD_WIDTH / 2 ? BOSS.gapOffset : -BOSS.gapOffset;
  boss.action = 'warn';
  boss.actionTicksLeft = getBossRow(state.level).phases[boss.phase].warnTicks;
  boss.targetX = paddle.x + (getAttack(state).hasGap ? gapOffset : 0);
  events.emit(GameEventType.BossWarning, boss.x, boss.y, boss.phase);
}

function startAttack(state: State, events: GameEventBuffer): void {
  const { boss } = state;
  const { durationTicks } = getAttack(state);
  events.emit(GameEventType.BossAttack, boss.x, boss.y, boss.phase);
  if (!durationTicks) return finishAttack(state, events);
  boss.action = 'attack';
  boss.actionTicksLeft = durationTicks;
}

/** Fires the attack's bolts, if it has any, and selects the next attack. */
function finishAttack(state: State, events: GameEventBuffer): void {
  const { boss } = state;
  const { warpTurns, swayAmplitude } = getBossRow(state.level);
  if (getAttack(state).boltSpeed) fireBolts(state);
  boss.attackCount++;
  startBossRest(state);
  if (!warpTurns) return;
  events.emit(GameEventType.BossTeleported, boss.x, boss.y);
  boss.swayTurns = wrapToRange(boss.swayTurns + warpTurns, 1);
  boss.x = boss.previousX = FIELD_WIDTH / 2 + sinTurns(boss.swayTurns) * swayAmplitude;
  events.emit(GameEventType.BossTeleported, boss.x, boss.y);
}
