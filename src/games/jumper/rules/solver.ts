// Finds the jumps that clear an obstacle. Used by the bot, by the timing error of a miss, and by the tests
// that prove every course can be completed.
import { AIRBORNE_STEPS, overlapsBlock } from './block';
import { getObstacleEndX } from './course';
import { getAirborneTicks, getJumpHeight, getRoundedDistanceAtTick, getTickAtDistance } from './motion';
import { isNearPart, OBSTACLE_SHAPES } from './obstacle-shapes';
import type { Block, Obstacle } from './state';
import { BALL_RADIUS, CLASSIC, RUN } from './tuning';

/** An inclusive range of takeoff times that all succeed. It is empty if `last < first`. */
export interface TakeoffWindow {
  first: number;
  last: number;
}

function findWidestWindow(
  from: number,
  to: number,
  isSuccessful: (takeoff: number) => boolean,
): TakeoffWindow {
  const widest = { first: to + 1, last: to };
  for (let first = from, last = from; last <= to; last++) {
    if (!isSuccessful(last)) first = last + 1;
    else if (last - first > widest.last - widest.first) {
      widest.first = first;
      widest.last = last;
    }
  }
  return widest;
}

export function canClearObstacle(obstacle: Obstacle, takeoffTick: number, holdTicks: number): boolean {
  const { parts } = OBSTACLE_SHAPES[obstacle.shapeIndex];
  const lastTick = getTickAtDistance(getObstacleEndX(obstacle) + RUN.hitRadius + 1);
  for (let tick = getTickAtDistance(obstacle.x - RUN.hitRadius); tick <= lastTick; tick++) {
    const x = getRoundedDistanceAtTick(tick) - obstacle.x;
    const height = getJumpHeight(tick - takeoffTick, holdTicks);
    for (const part of parts) if (isNearPart(0, part, x, height)) return false;
  }
  return true;
}

/** Returns the window in ticks for the move of `obstacle`, which must be a jump. */
export function findObstacleTakeoffWindow(obstacle: Obstacle): TakeoffWindow {
  const { holdTicks } = OBSTACLE_SHAPES[obstacle.shapeIndex].move;
  const latestTick = getTickAtDistance(obstacle.x + RUN.ledgeTolerance);
  return findWidestWindow(latestTick - getAirborneTicks(holdTicks), latestTick, (tick) =>
    canClearObstacle(obstacle, tick, holdTicks),
  );
}

/** Returns the window in steps of 10 ms. */
export function findBlockTakeoffWindow(block: Readonly<Block>): TakeoffWindow {
  const approachDistance = CLASSIC.fieldWidth - CLASSIC.ballX - BALL_RADIUS;
  const arrivalStep = block.spawnStep + Math.floor(approachDistance / block.speed);
  return findWidestWindow(arrivalStep - AIRBORNE_STEPS, arrivalStep, (takeoffStep) => {
    for (let step = arrivalStep; step <= arrivalStep + AIRBORNE_STEPS; step++) {
      if (overlapsBlock(block, step, takeoffStep)) return false;
    }
    return true;
  });
}
