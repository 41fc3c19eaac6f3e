import { AXIS_MAX, type Input } from '../../../core/simulation/input';
import { cosTurns, sinTurns } from '../../../core/math/trig';
import { getWrappedDeltaX, getWrappedDeltaY } from './field';
import type { Body, Ship, State } from './state';
import { WEAPONS } from './tuning';

/** The aim point, relative to the ship, at which a shot hits a moving target, and the flight time. */
interface Intercept {
  x: number;
  y: number;
  flightTicks: number;
}

export function createIntercept(): Intercept {
  return { x: 0, y: 0, flightTicks: 0 };
}

/** Returns the number of targets. Rocks have the first indices, followed by the saucer if it is active. */
export function getTargetCount(state: Readonly<State>): number {
  return state.rocks.count + (state.saucer.isActive ? 1 : 0);
}

export function getTarget(state: Readonly<State>, index: number): Body {
  return index < state.rocks.count ? state.rocks.items[index] : state.saucer;
}

/**
 * Writes the intercept for `target` to `out`. Returns true if it is within the range of the ship's weapon.
 */
export function computeIntercept(ship: Ship, target: Body, out: Intercept): boolean {
  const { speed, lifeTicks } = WEAPONS[ship.weapon];
  const dx = getWrappedDeltaX(ship, target);
  const dy = getWrappedDeltaY(ship, target);
  const vx = target.vx - ship.vx;
  const vy = target.vy - ship.vy;
  const dotProduct = dx * vx + dy * vy;
  // Clamped to 1, so that a target faster than the shot still has a solution.
  const speedSquaredDifference = Math.max(1, speed * speed - vx * vx - vy * vy);
  const flightTicks =
    (dotProduct + Math.sqrt(dotProduct * dotProduct + speedSquaredDifference * (dx * dx + dy * dy))) /
    speedSquaredDifference;
  out.flightTicks = Math.trunc(Math.min(flightTicks, lifeTicks * 2));
  out.x = dx + vx * out.flightTicks;
  out.y = dy + vy * out.flightTicks;
  return flightTicks <= lifeTicks;
}

/** Sets the axes of `input` to full deflection in the direction (`x`, `y`). */
export function setStickDirection(input: Input, x: number, y: number): void {
  const maxComponent = Math.max(Math.abs(x), Math.abs(y), 1);
  input.x = Math.round((x * AXIS_MAX) / maxComponent);
  input.y = Math.round((y * AXIS_MAX) / maxComponent);
}

export function setStickHeading(input: Input, heading: number): void {
  input.x = Math.round(cosTurns(heading) * AXIS_MAX);
  input.y = Math.round(sinTurns(heading) * AXIS_MAX);
}
