// The field is a torus: positions wrap on both axes, and deltas take the shorter direction.
import { wrapToRange } from '../../../core/math/scalar';
import { getRandomIndex, type Random } from '../../../core/math/random';
import type { Body } from './state';
import { FIELD } from './tuning';

/** Contact times are integers from 0 to this value, which V8 returns without allocating a heap number. */
const SUBTICKS_PER_TICK = 1024;

/** Greater than any contact time. */
export const NO_CONTACT = SUBTICKS_PER_TICK + 1;

function wrapDelta(delta: number, fieldSize: number): number {
  return delta * 2 > fieldSize ? delta - fieldSize : delta * 2 < -fieldSize ? delta + fieldSize : delta;
}

export function getWrappedDeltaX(from: Body, to: Body): number {
  return wrapDelta(to.x - from.x, FIELD.width);
}

export function getWrappedDeltaY(from: Body, to: Body): number {
  return wrapDelta(to.y - from.y, FIELD.height);
}

/** Returns true if `a` and `b` are less than `maxDistance` apart on both axes. */
export function isNear(a: Body, b: Body, maxDistance: number): boolean {
  return Math.abs(getWrappedDeltaX(a, b)) < maxDistance && Math.abs(getWrappedDeltaY(a, b)) < maxDistance;
}

/** Returns the shortest signed rotation between two headings, from -0.5 to 0.5 turns. */
export function getAngleDelta(from: number, to: number): number {
  return to - from - Math.round(to - from);
}

export function setPosition(body: Body, x: number, y: number): void {
  body.x = wrapToRange(x, FIELD.width);
  body.y = wrapToRange(y, FIELD.height);
}

export function moveBody(body: Body): void {
  setPosition(body, body.x + body.vx, body.y + body.vy);
}

/**
 * Places `body` at a random position on the left edge if `isOnSideEdge`, else on the top edge, at least a
 * quarter of the field height from `ship`.
 */
export function placeOnEdge(body: Body, isOnSideEdge: boolean, ship: Body, random: Random): void {
  const { width, height } = FIELD;
  setPosition(
    body,
    isOnSideEdge ? 0 : getRandomIndex(random, width),
    isOnSideEdge ? getRandomIndex(random, height) : 0,
  );
  if (isNear(body, ship, height / 4))
    setPosition(body, isOnSideEdge ? 0 : body.x + width / 2, isOnSideEdge ? body.y + height / 2 : 0);
}

/**
 * Swept circle test over the latest tick, which prevents tunneling. Returns the first subtick at which the
 * centers of `a` and `b` were within `radius`, or NO_CONTACT.
 */
export function computeContactTime(a: Body, b: Body, radius: number): number {
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  if (!isNear(a, b, radius + Math.abs(vx) + Math.abs(vy))) return NO_CONTACT;
  const startX = getWrappedDeltaX(a, b) - vx;
  const startY = getWrappedDeltaY(a, b) - vy;
  const squaredSeparation = startX * startX + startY * startY - radius * radius;
  if (squaredSeparation <= 0) return 0;
  const closingRate = -(startX * vx + startY * vy);
  const speedSquared = vx * vx + vy * vy;
  const discriminant = closingRate * closingRate - speedSquared * squaredSeparation;
  if (closingRate <= 0 || discriminant < 0) return NO_CONTACT;
  const tickFraction = (closingRate - Math.sqrt(discriminant)) / speedSquared;
  return tickFraction <= 1 ? (tickFraction * SUBTICKS_PER_TICK) | 0 : NO_CONTACT;
}

export function hasContact(a: Body, b: Body, radius: number): boolean {
  return computeContactTime(a, b, radius) !== NO_CONTACT;
}
