// The geometry of a boss: its weak point and its parts. The rules, the bot and the view share it.
import { clamp } from '../../../../core/math/scalar';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { cosTurns, sinTurns } from '../../../../core/math/trig';
import { FIELD_WIDTH } from '../../levels/level';
import { getBossRow } from '../boss-table';
import type { BossPart } from '../boss-types';
import type { MovingBody } from '../physics/direction';
import type { Boss, State } from '../state';
import { BOSS } from '../tuning';

/** The results of `findBossContact` other than a part's index. */
export const BossContact = { None: -1, WeakPoint: -2 } as const;

/** Set by `findBossContact`: the center of the weak point, or the nearest point on the axis of the part. */
export const contactPoint = { x: NaN, y: NaN };

export function isBodyPart({ type }: BossPart): boolean {
  return type === 'armor' || type === 'shield' || type === 'exit';
}

/** Returns the x of `part` at `ticks` of the level, relative to the weak point if it is a body part. */
export function getPartX({ x, orbit }: BossPart, ticks: number): number {
  return orbit ? Math.round(x + orbit[0] * sinTurns(ticks / orbit[2] + orbit[3])) | 0 : x;
}

export function getPartY({ y, orbit }: BossPart, ticks: number): number {
  return orbit ? Math.round(y + orbit[1] * cosTurns(ticks / orbit[2] + orbit[3])) | 0 : y;
}

/** Returns whether the part at `index` is broken or, if it is a switch, on. */
export function isPartHit(boss: Readonly<Boss>, index: number): boolean {
  return (boss.hitPartMask & (1 << index)) !== 0;
}

export function isPartPresent(boss: Readonly<Boss>, part: BossPart, index: number): boolean {
  if (boss.phase < (part.firstPhase ?? 0)) return false;
  if (part.type === 'shield') return boss.exposedTicks === 0;
  return part.type === 'switch' || !isPartHit(boss, index);
}

/** Returns whether the boss is exposed to double damage, which also stops its sway. */
export function isBossDazed({ boss, level }: Readonly<State>): boolean {
  return boss.exposedTicks > 0 && getBossRow(level).exposedDamage !== undefined;
}

/** Returns the boss's x after `ticksAhead` more ticks, if its sway does not start or stop. */
function predictBossX(state: Readonly<State>, ticksAhead: number): number {
  const { boss } = state;
  if (ticksAhead === 0 || boss.action !== 'rest' || isBossDazed(state)) return boss.x;
  const { phases, swayAmplitude } = getBossRow(state.level);
  const turns =
    boss.swayTurns + Math.min(ticksAhead, boss.actionTicksLeft) / phases[boss.phase].swayPeriodTicks;
  return FIELD_WIDTH / 2 + sinTurns(turns) * swayAmplitude;
}

/**
 * Returns the index of the part that the circle of `radius` at `body` overlaps and moves toward, or a
 * `BossContact`, and sets `contactPoint`. Every shape is thicker than one tick's movement, so an overlap test
 * cannot miss it.
 *
 * @param distanceAhead Tests the boss as it will be once a ball has traveled this integer distance.
 */
export function findBossContact(
  state: Readonly<State>,
  body: Readonly<MovingBody>,
  radius: number,
  distanceAhead = 0,
): number {
  const { boss } = state;
  if (boss.health === 0) return BossContact.None;
  const row = getBossRow(state.level);
  const ticksAhead = Math.round((distanceAhead * TICKS_PER_SECOND) / state.speed) | 0;
  const ticks = state.levelTicks + ticksAhead;
  const bossX = predictBossX(state, ticksAhead);
  for (let index = 0; index < row.parts.length; index++) {
    const part = row.parts[index];
    const { type, halfLength = 0 } = part;
    if (type === 'exit' || (type === 'oneWay' && body.dirY < 0) || !isPartPresent(boss, part, index))
      continue;
    const x = getPartX(part, ticks) + (isBodyPart(part) ? bossX : 0);
    contactPoint.x = clamp(body.x, x - halfLength, x + halfLength);
    contactPoint.y = getPartY(part, ticks) + (isBodyPart(part) ? boss.y : 0);
    const dx = body.x - contactPoint.x;
    const dy = body.y - contactPoint.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance >= part.radius + radius || dx * body.dirX + dy * body.dirY >= 0) continue;
    // A shield with room inside is a ring, so that a ball from an exit can reach the weak point. Any other is a disk.
    const isHollow = type === 'shield' && part.radius - BOSS.shieldThickness > row.radius;
    if (!isHollow || distance > part.radius - BOSS.shieldThickness) return index;
  }
  contactPoint.x = bossX;
  contactPoint.y = boss.y;
  const dx = body.x - bossX;
  const dy = body.y - boss.y;
  return Math.sqrt(dx * dx + dy * dy) < row.radius + radius ? BossContact.WeakPoint : BossContact.None;
}
