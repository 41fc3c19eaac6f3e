// How the bot aims at a boss and avoids its attacks.
import { BOSS_ATTACKS, getBossRow } from '../boss-table';
import type { BossPartType } from '../boss-types';
import { computeLanes, getAttack, lanes } from '../entities/boss-attacks';
import { BossContact, contactPoint, getPartX, isPartHit, isPartPresent } from '../entities/boss-parts';
import { tryDeflectBall, type MovingBody } from '../physics/direction';
import type { State } from '../state';
import { PADDLE } from '../tuning';
import { clampAwayFromHazard, DETECTION_HEIGHT } from './hazards';

/** The value of each hit, relative to a hit on a plain brick. */
const WEAK_POINT_VALUE = 4;
const PART_VALUES: Record<BossPartType, number> = {
  armor: 0,
  shield: 0,
  exit: 0,
  crate: 0.5,
  oneWay: 0.2,
  bumper: 1.5,
  switch: 4,
  portal: 4,
};
/** Added to a bolt's width, as a safety margin. */
const BOLT_MARGIN = 18;

/** @param contact A result of `findBossContact` other than `None`. */
export function getBossHitValue({ boss, level }: Readonly<State>, contact: number): number {
  if (contact === BossContact.WeakPoint) return WEAK_POINT_VALUE;
  const { type } = getBossRow(level).parts[contact];
  if (type === 'armor' && boss.exposedTicks > 0) return WEAK_POINT_VALUE;
  return isPartHit(boss, contact) ? 0 : PART_VALUES[type];
}

/** Reflects `ball` off a flat part. Returns false at any other `contact`, whose outcome is too uncertain. */
export function predictBossBounce({ level }: Readonly<State>, ball: MovingBody, contact: number): boolean {
  if (contact === BossContact.WeakPoint || !getBossRow(level).parts[contact].halfLength) return false;
  return tryDeflectBall(ball, contactPoint);
}

/** Returns the x of the first switch or portal that leads to the weak point, or else the boss's. */
export function findBossFiringX({ boss, level, levelTicks }: Readonly<State>): number {
  const { parts } = getBossRow(level);
  for (let index = 0; index < parts.length && boss.exposedTicks === 0; index++) {
    const part = parts[index];
    const isTarget = part.type === 'switch' || part.type === 'portal';
    if (isTarget && !isPartHit(boss, index) && isPartPresent(boss, part, index))
      return getPartX(part, levelTicks);
  }
  return boss.x;
}

/** Returns the x nearest to `targetX` that is clear of nearby bolts, and of beams that are on or announced. */
export function avoidBossAttacks(state: Readonly<State>, targetX: number): number {
  const { bolts, boss } = state;
  for (let index = 0; index < bolts.count; index++) {
    const { x, y, dirX, dirY, attack } = bolts.items[index];
    const { width, hasGap } = BOSS_ATTACKS[attack];
    if (y <= PADDLE.top - DETECTION_HEIGHT || dirY <= 0) continue;
    if (hasGap) return boss.targetX;
    targetX = clampAwayFromHazard(state, targetX, x + ((PADDLE.top - y) * dirX) / dirY, width + BOLT_MARGIN);
  }
  const { boltSpeed, width, sweepDistance = 0, hasGap } = getAttack(state);
  if (boss.health === 0 || boss.action === 'rest' || boltSpeed) return targetX;
  if (hasGap) return boss.targetX;
  for (let index = computeLanes(state) - 1; index >= 0; index--)
    targetX = clampAwayFromHazard(state, targetX, lanes[index].targetX, width + Math.abs(sweepDistance));
  return targetX;
}
