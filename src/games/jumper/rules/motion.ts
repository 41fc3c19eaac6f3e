// The ball's position as a closed-form function of the tick and the latest jump. The rules, the solver, the
// ghost and the view share it.
import { lerp } from '../../../core/math/scalar';
import type { Jump } from './state';
import { RUN } from './tuning';

const { startSpeed, maxSpeed, ticksToMaxSpeed } = RUN;
const ACCELERATION = (maxSpeed - startSpeed) / ticksToMaxSpeed;
const MAX_SPEED_X = ((startSpeed + maxSpeed) / 2) * ticksToMaxSpeed;

export function getDistanceAtTick(tick: number): number {
  if (tick > ticksToMaxSpeed) return MAX_SPEED_X + (tick - ticksToMaxSpeed) * maxSpeed;
  return tick * (startSpeed + (ACCELERATION * tick) / 2);
}

/** Returns the integer distance that collisions and the score use. */
export function getRoundedDistanceAtTick(tick: number): number {
  return Math.round(getDistanceAtTick(tick));
}

export function getSpeedAtDistance(x: number): number {
  if (x > MAX_SPEED_X) return maxSpeed;
  return Math.sqrt(startSpeed * startSpeed + 2 * ACCELERATION * Math.max(0, x));
}

/** Returns the last tick at which the distance is at most `x`. */
export function getTickAtDistance(x: number): number {
  if (x > MAX_SPEED_X) return ticksToMaxSpeed + Math.floor((x - MAX_SPEED_X) / maxSpeed);
  return Math.floor((getSpeedAtDistance(x) - startSpeed) / ACCELERATION);
}

/** Returns the height at each tick from takeoff until the tick before landing. */
function computeJumpArc(holdTicks: number): number[] {
  const heights: number[] = [];
  let verticalSpeed: number = RUN.jumpSpeed;
  for (let height = 0; height >= 0; height += verticalSpeed) {
    heights.push(Math.round(height));
    if (heights.length <= holdTicks) verticalSpeed -= RUN.heldGravity;
    else
      verticalSpeed =
        verticalSpeed > 0
          ? Math.max(0, verticalSpeed - RUN.releasedGravity)
          : verticalSpeed - RUN.fallGravity;
  }
  return heights;
}

const JUMP_ARCS = Array.from({ length: RUN.leapHoldTicks + 1 }, (_, holdTicks) => computeJumpArc(holdTicks));

export function getAirborneTicks(holdTicks: number): number {
  return JUMP_ARCS[holdTicks].length;
}

/** Returns the height of the ball's bottom, an integer `elapsedTicks` after takeoff. */
export function getJumpHeight(elapsedTicks: number, holdTicks: number): number {
  const arc = JUMP_ARCS[holdTicks];
  return elapsedTicks > 0 && elapsedTicks < arc.length ? arc[elapsedTicks] : 0;
}

/** Returns the jump height at `timeTicks`, which may be fractional. */
export function interpolateJumpHeight({ takeoffTick, holdTicks }: Jump, timeTicks: number): number {
  const elapsedTicks = Math.floor(timeTicks - takeoffTick);
  return lerp(
    getJumpHeight(elapsedTicks, holdTicks),
    getJumpHeight(elapsedTicks + 1, holdTicks),
    timeTicks - takeoffTick - elapsedTicks,
  );
}
