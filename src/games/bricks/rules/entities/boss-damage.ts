// What a ball or a laser shot does to a boss and its parts.
import type { GameEventBuffer } from '../../../../core/simulation/events';
import { BALL_RADIUS } from '../../levels/level';
import { canPlaceBall } from '../../levels/portals';
import { getBossRow } from '../boss-table';
import { GameEventType } from '../events';
import { clampDirectionAngle, tryDeflectBall } from '../physics/direction';
import { awardPoints } from '../scoring';
import { recordProgress } from '../stall-recovery';
import type { Ball, Shot, State } from '../state';
import { BOSS, LASER, RUN } from '../tuning';
import { startBossRest } from './boss';
import { BossContact, contactPoint, findBossContact, isPartHit, isPartPresent } from './boss-parts';
import { resizePaddle } from './paddle';

const shotBody = { x: NaN, y: NaN, dirX: 0, dirY: -1 };
const probeBody = { x: NaN, y: NaN, dirX: NaN, dirY: NaN };

export function collideBallWithBoss(state: State, ball: Ball, events: GameEventBuffer): void {
  const contact = findBossContact(state, ball, BALL_RADIUS);
  if (contact === BossContact.None) return;
  const type = contact === BossContact.WeakPoint ? undefined : getBossRow(state.level).parts[contact].type;
  if (type === 'portal') return teleportBall(state, ball, contact, events);
  if (type === 'bumper') setDirection(ball, ball.x - contactPoint.x, ball.y - contactPoint.y);
  else if (!tryDeflectBall(ball, contactPoint)) return;
  if (hitBoss(state, contact, events)) ball.idleTicks = 0;
}

/** Returns whether the boss or one of its parts absorbed `shot`. A shot into a portal damages the boss. */
export function collideShotWithBoss(state: State, shot: Shot, events: GameEventBuffer): boolean {
  shotBody.x = shot.x;
  shotBody.y = shot.y;
  const contact = findBossContact(state, shotBody, LASER.halfWidth);
  if (contact === BossContact.None) return false;
  if (state.boss.ticksSinceDamage >= getBossRow(state.level).shotIntervalTicks)
    hitBoss(state, contact, events);
  return true;
}

function setDirection(ball: Ball, dx: number, dy: number): void {
  ball.dirX = dx;
  ball.dirY = dy;
  clampDirectionAngle(ball);
}

/** Does nothing if a brick covers the exit of the portal at `index`. */
function teleportBall(state: State, ball: Ball, index: number, events: GameEventBuffer): void {
  const { boss, board, collisionWorld } = state;
  const exit = getBossRow(state.level).parts[index + 1];
  const x = boss.x + exit.x;
  const y = boss.y + exit.y;
  if (!canPlaceBall(collisionWorld, board.bricks, x, y)) return;
  events.emit(GameEventType.BossPartHit, contactPoint.x, contactPoint.y, index);
  events.emit(GameEventType.BossPartHit, x, y, index + 1);
  ball.x = ball.previousX = x;
  ball.y = ball.previousY = y;
  setDirection(ball, -exit.x, -exit.y);
}

/** Applies a hit on `contact`, a result of `findBossContact`. Returns whether the hit can do damage. */
function hitBoss(state: State, contact: number, events: GameEventBuffer): boolean {
  const { boss } = state;
  const { parts } = getBossRow(state.level);
  const type = contact === BossContact.WeakPoint ? undefined : parts[contact].type;
  if (!type || type === 'portal' || (type === 'armor' && boss.exposedTicks > 0)) {
    damageBoss(state, events);
    return true;
  }
  events.emit(GameEventType.BossPartHit, contactPoint.x, contactPoint.y, contact);
  if (type === 'bumper') exposeBoss(state, events);
  if (type === 'armor' || type === 'shield' || type === 'bumper' || isPartHit(boss, contact)) return false;
  boss.hitPartMask |= 1 << contact;
  recordProgress(state);
  awardPoints(state, BOSS.pointsPerPart, contactPoint.x, contactPoint.y, events);
  if (type === 'switch' && areAllSwitchesOn(state)) exposeBoss(state, events);
  return false;
}

function areAllSwitchesOn({ boss, level }: State): boolean {
  return getBossRow(level).parts.every(
    (part, index) => part.type !== 'switch' || isPartHit(boss, index) || !isPartPresent(boss, part, index),
  );
}

function exposeBoss({ boss, level }: State, events: GameEventBuffer): void {
  if (boss.exposedTicks === 0) events.emit(GameEventType.BossExposed, boss.x, boss.y);
  boss.exposedTicks = Math.max(boss.exposedTicks, getBossRow(level).exposureTicks ?? 0);
}

/** Returns the health that a hit on the weak point takes now. */
function getBossDamage({ boss, level }: Readonly<State>): number {
  return boss.exposedTicks > 0 ? getBossRow(level).exposedDamage ?? 1 : 1;
}

/** Returns whether a ball is about to take the boss's last health, if no brick is in its way. */
export function isBossDefeatImminent(state: Readonly<State>): boolean {
  const { boss, balls } = state;
  if (!getBossRow(state.level).hasSlowMotion || boss.health > getBossDamage(state)) return false;
  for (let index = 0; index < balls.count; index++) {
    const { x, y, dirX, dirY } = balls.items[index];
    probeBody.dirX = dirX;
    probeBody.dirY = dirY;
    for (let distance = 0; distance <= RUN.slowMotionDistance; distance += BOSS.probeStepDistance) {
      probeBody.x = x + dirX * distance;
      probeBody.y = y + dirY * distance;
      const contact = findBossContact(state, probeBody, BALL_RADIUS, distance);
      if (contact === BossContact.WeakPoint) return true;
      if (contact !== BossContact.None) break;
    }
  }
  return false;
}

function damageBoss(state: State, events: GameEventBuffer): void {
  const { boss } = state;
  if (boss.ticksSinceDamage < BOSS.invulnerabilityTicks) return;
  boss.ticksSinceDamage = 0;
  boss.health = Math.max(0, boss.health - getBossDamage(state));
  recordProgress(state);
  events.emit(boss.health > 0 ? GameEventType.BossHit : GameEventType.BossDefeated, boss.x, boss.y);
  awardPoints(state, boss.health > 0 ? BOSS.pointsPerHit : BOSS.defeatPoints, boss.x, boss.y, events);

  const { phaseCount } = BOSS;
  if (
    boss.phase === phaseCount - 1 ||
    boss.health * phaseCount > boss.maxHealth * (phaseCount - 1 - boss.phase)
  )
    return;
  boss.phase++;
  boss.attackCount = boss.exposedTicks = boss.hitPartMask = 0;
  // Cancels the pending attack, since the new phase's attack has had no warning.
  startBossRest(state);
  resizePaddle(state.paddle, Math.max(0, -state.paddle.sizeLevel));
  events.emit(GameEventType.BossPhaseChanged, boss.x, boss.y, boss.phase);
}
