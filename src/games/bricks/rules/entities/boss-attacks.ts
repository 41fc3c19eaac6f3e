// The lanes of a boss's attack, and the bolts and beams that travel along them.
import type { GameEventBuffer } from '../../../../core/simulation/events';
import { clamp, getMagnitude } from '../../../../core/math/scalar';
import { releaseItem, acquireItem } from '../../../../core/simulation/pool';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { CapsuleKind } from '../../levels/capsule-types';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../levels/level';
import { BOSS_ATTACKS, getBossRow, type BossAttackId } from '../boss-table';
import type { BossAttack } from '../boss-types';
import { setEffectTimer } from '../effect-timers';
import { GameEventType } from '../events';
import type { Bolt, State } from '../state';
import { BOSS, PADDLE } from '../tuning';
import { getPartX, getPartY, isBodyPart, isPartHit, isPartPresent } from './boss-parts';
import { isPaddleIntangible, resizePaddle } from './paddle';

/** The output of `computeLanes`, which each call overwrites. */
export const lanes = Array.from({ length: BOSS.maxBoltCount }, () => ({
  sourceX: NaN,
  sourceY: NaN,
  targetX: NaN,
}));

/** Returns the attack that is under way, or the next one if the boss rests. */
export function getAttackId({ boss, level }: Readonly<State>): BossAttackId {
  const { attacks } = getBossRow(level).phases[boss.phase];
  return attacks[boss.attackCount % attacks.length];
}

export function getAttack(state: Readonly<State>): BossAttack {
  return BOSS_ATTACKS[getAttackId(state)];
}

/** Writes the lanes of the current attack to `lanes`, and returns their count. */
export function computeLanes(state: Readonly<State>): number {
  const { boss } = state;
  const { source, offsets = [], diveY } = getAttack(state);
  if (source === 'parts') return computePartLanes(state);
  let laneCount = 0;
  for (let index = 0; index < offsets.length; index++) {
    const lane = lanes[laneCount];
    lane.targetX = boss.targetX + offsets[index];
    lane.sourceX = boss.x;
    lane.sourceY = boss.y;
    if (source === 'row') {
      if (lane.targetX < 0 || lane.targetX > FIELD_WIDTH) continue;
      lane.sourceX = clamp(lane.targetX + (boss.x - boss.targetX) / 2, 0, FIELD_WIDTH);
      lane.sourceY = BOSS.rowAttackY;
    } else if (diveY && boss.action === 'attack') lane.sourceX = lane.targetX;
    laneCount++;
  }
  return laneCount;
}

/** A part that is broken or switched on does not fire. */
function computePartLanes(state: Readonly<State>): number {
  const { boss, levelTicks } = state;
  const { offsets } = getAttack(state);
  const { parts } = getBossRow(state.level);
  let laneCount = 0;
  for (let index = 0; index < parts.length && laneCount !== offsets?.length; index++) {
    const part = parts[index];
    if (isBodyPart(part) || isPartHit(boss, index) || !isPartPresent(boss, part, index)) continue;
    // Even and odd parts fire in turn. Such an attack is one of two in its phase, hence the shift.
    if (!offsets && (index + (boss.attackCount >> 1)) % 2 === 0) continue;
    const lane = lanes[laneCount];
    lane.sourceX = getPartX(part, levelTicks);
    lane.sourceY = getPartY(part, levelTicks);
    lane.targetX = offsets ? boss.targetX + offsets[laneCount] : lane.sourceX;
    laneCount++;
  }
  return laneCount;
}

/** Returns how far a beam has swept from its lane's target, as an integer. */
export function getSweepOffset(state: Readonly<State>): number {
  const { sweepDistance = 0, durationTicks = 1 } = getAttack(state);
  return Math.round(sweepDistance * (0.5 - state.boss.actionTicksLeft / durationTicks)) | 0;
}

/** Stuns a paddle that a beam of the current attack touches, and returns whether it did. */
export function collideBeams(state: State, events: GameEventBuffer): boolean {
  for (let index = computeLanes(state) - 1; index >= 0; index--) {
    if (overlapsPaddle(state, lanes[index].targetX + getSweepOffset(state), getAttack(state).width / 2))
      return tryStunPaddle(state, events);
  }
  return false;
}

function createBolt(): Bolt {
  return { x: 0, y: 0, previousX: 0, previousY: 0, dirX: 0, dirY: 1, attack: 'bolt' };
}

export function fireBolts(state: State): void {
  const laneCount = computeLanes(state);
  for (let index = 0; index < laneCount; index++) {
    const bolt = acquireItem(state.bolts, BOSS.maxBoltCount, createBolt);
    if (!bolt) return;
    const { sourceX, sourceY, targetX } = lanes[index];
    const distance = Math.max(1, getMagnitude(targetX - sourceX, PADDLE.top - sourceY));
    bolt.attack = getAttackId(state);
    bolt.x = bolt.previousX = sourceX;
    bolt.y = bolt.previousY = sourceY;
    bolt.dirX = (targetX - sourceX) / distance;
    bolt.dirY = (PADDLE.top - sourceY) / distance;
  }
}

export function moveBolts(state: State, events: GameEventBuffer): void {
  for (let index = state.bolts.count - 1; index >= 0; index--) {
    const bolt = state.bolts.items[index];
    const { boltSpeed = 0, width } = BOSS_ATTACKS[bolt.attack];
    bolt.previousX = bolt.x;
    bolt.previousY = bolt.y;
    bolt.x += (bolt.dirX * boltSpeed) / TICKS_PER_SECOND;
    bolt.y += (bolt.dirY * boltSpeed) / TICKS_PER_SECOND;
    const isAtPaddleHeight = bolt.y >= PADDLE.top - width / 2 && bolt.y <= PADDLE.top + PADDLE.height;
    const isOutOfBounds = bolt.y > FIELD_HEIGHT || bolt.x < 0 || bolt.x > FIELD_WIDTH;
    if (
      isOutOfBounds ||
      (isAtPaddleHeight && overlapsPaddle(state, bolt.x, width / 2) && tryStunPaddle(state, events))
    )
      releaseItem(state.bolts, index);
  }
}

function overlapsPaddle({ paddle }: State, x: number, halfWidth: number): boolean {
  return Math.abs(x - paddle.x) < paddle.width / 2 + halfWidth;
}

/** Narrows and freezes the paddle. Returns false, with no effect, if the paddle is intangible. */
function tryStunPaddle(state: State, events: GameEventBuffer): boolean {
  if (isPaddleIntangible(state)) return false;
  resizePaddle(state.paddle, -1);
  setEffectTimer(state, CapsuleKind.freeze, Math.max(BOSS.stunTicks, state.effectTicks[CapsuleKind.freeze]));
  events.emit(GameEventType.PaddleStunned, state.paddle.x, PADDLE.top);
  return true;
}
