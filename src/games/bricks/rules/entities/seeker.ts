import { getRandomInRange, getRandomBoolean } from '../../../../core/math/random';
import { isPassage, NONE } from '../../levels/brick-types';
import { BALL_RADIUS, FIELD_HEIGHT } from '../../levels/level';
import { getDistanceToCell, getNearestX, getNearestY } from '../../levels/cell-geometry';
import { BLOCKS_BALL, BLOCKS_ENERGY_BALL, Reachability } from '../../levels/reachability';
import { UNVISITED, getNavigationGrid, type NavigationGrid } from '../../levels/navigation-grid';
import { createBall } from './balls';
import { Sweep, sweepBall } from '../physics/collision';
import { getBrickClearance } from '../physics/collision-world';
import { clampDirectionAngle, rotateDirection } from '../physics/direction';
import { DistanceField } from '../physics/distance-field';
import type { Ball, State } from '../state';
import { SEEKER } from '../tuning';

/** A ball within this distance of a waypoint has reached it. */
const ARRIVAL_DISTANCE = 0.05;

// Scratch objects, shared by all runs. No call depends on what an earlier call left in them.
const distanceField = new DistanceField();
const lineOfSightSweep = new Sweep();
const probeBall = createBall();
/** The point being tested, and the farthest point found so far that has a line of sight. */
const candidate = { x: 0, y: 0 };
const target = { dirX: 0, dirY: 0, distance: 0 };

const getSolidKinds = (state: State): readonly boolean[] =>
  state.modifiers.isEnergyBall ? BLOCKS_ENERGY_BALL : BLOCKS_BALL;

/**
 * Steers `ball` toward the farthest visible point on the shortest path to a brick, and limits
 * `sweep.remainingDistance` to that point. Ignores a ball that is falling below the grid.
 */
export function steerSeekerBall(state: State, ball: Ball, sweep: Sweep): void {
  const navigationGrid = getNavigationGrid(state.level);
  const isReturningToPaddle =
    ball.dirY > 0 && ball.y > navigationGrid.ys[navigationGrid.ys.length - 1] + BALL_RADIUS;
  if (ball.idleTicks < SEEKER.steeringDelayTicks || isReturningToPaddle) return;
  if (isInPassage(state, ball)) return;
  distanceField.update(navigationGrid, state.board, getSolidKinds(state));
  target.distance = 0;
  const hasTarget = ball.idleTicks > SEEKER.slidingTargetDelayTicks && tryTargetSlidingBrick(state, ball);
  if (!hasTarget) findSteeringTarget(state, ball, navigationGrid);
  if (target.distance === 0) return;

  const isLocked = target.distance < SEEKER.lockDistance || ball.idleTicks > SEEKER.lockDelayTicks;
  ball.dirX = isLocked ? target.dirX : ball.dirX + target.dirX * SEEKER.steeringGain;
  ball.dirY = isLocked ? target.dirY : ball.dirY + target.dirY * SEEKER.steeringGain;
  // Deterministic steering could oscillate between two points forever.
  if (ball.idleTicks > SEEKER.lockDelayTicks && getRandomBoolean(state.random, SEEKER.jitterProbability)) {
    rotateDirection(ball, getRandomInRange(state.random, -SEEKER.maxJitterTurns, SEEKER.maxJitterTurns));
  }
  clampDirectionAngle(ball);
  sweep.remainingDistance = Math.min(sweep.remainingDistance, target.distance);
}

/** A ball inside a portal or a one-way brick keeps its direction, so that it leaves on the far side. */
function isInPassage({ collisionWorld: world }: State, ball: Ball): boolean {
  for (let cell = 0; !world.isUniform && cell < world.bricks.length; cell++)
    if (isPassage(world.bricks[cell]) && getBrickClearance(world, cell, ball.x, ball.y) < 0) return true;
  return false;
}

/**
 * The distance field has each brick at its drawn position, so a brick of a sliding row is targeted directly.
 * Returns false if the nearest one is occluded, or if there is none.
 */
function tryTargetSlidingBrick(state: State, ball: Ball): boolean {
  const { collisionWorld: world, rowTracks, board } = state;
  let nearestCell = NONE;
  let minDistance = Infinity;
  for (let index = 0; index < rowTracks.length; index++) {
    const firstCell = rowTracks[index].row * world.columns;
    for (let cell = firstCell; cell < firstCell + world.columns; cell++) {
      if (board.reachability[cell] !== Reachability.Reachable) continue;
      const distance = getDistanceToCell(world, cell, ball.x, ball.y);
      if (distance >= minDistance) continue;
      minDistance = distance;
      nearestCell = cell;
    }
  }
  if (nearestCell === NONE) return false;
  candidate.x = getNearestX(world, nearestCell, ball.x);
  candidate.y = getNearestY(world, nearestCell, ball.y);
  return tryTargetCandidate(state, ball, false);
}

function findSteeringTarget(state: State, ball: Ball, navigationGrid: NavigationGrid): void {
  let waypoint = findEntryWaypoint(state, ball, navigationGrid);
  if (waypoint === NONE) return;
  for (let stepCount = 1; stepCount <= SEEKER.maxLookaheadCount; stepCount++) {
    const fromX = candidate.x;
    const fromY = candidate.y;
    const isLastWaypoint = distanceField.distances[waypoint] === 0;
    if (!isLastWaypoint)
      setCandidate(navigationGrid, (waypoint = distanceField.getNextWaypoint(navigationGrid, waypoint)));
    else if (distanceField.targetCells[waypoint] === NONE) return;
    else {
      candidate.x = getNearestX(state.collisionWorld, distanceField.targetCells[waypoint], fromX);
      candidate.y = getNearestY(state.collisionWorld, distanceField.targetCells[waypoint], fromY);
    }
    // Line-of-sight tests are expensive, so they run only when `stepCount` is a power of two.
    if ((stepCount & (stepCount - 1)) !== 0 && distanceField.distances[waypoint] > 0) continue;
    // A ball cannot move horizontally, so it drifts off a horizontal leg. Once on such a leg it ignores
    // occlusion, or it would oscillate.
    const isMovingAlongLeg =
      stepCount === 1 && fromY === candidate.y && (ball.x - fromX) * (candidate.x - fromX) > 0;
    const isEntering = isLastWaypoint && isPassage(state.board.bricks[distanceField.targetCells[waypoint]]);
    if (!tryTargetCandidate(state, ball, isMovingAlongLeg || isEntering) || isLastWaypoint) return;
  }
}

/** Returns the visible waypoint, of the four around `ball`, with the shortest path to a brick, or NONE. */
function findEntryWaypoint(state: State, ball: Ball, navigationGrid: NavigationGrid): number {
  const { xs, ys } = navigationGrid;
  let lineX = 0;
  let lineY = 0;
  while (lineX < xs.length - 2 && xs[lineX + 1] <= ball.x) lineX++;
  while (lineY < ys.length - 2 && ys[lineY + 1] <= ball.y) lineY++;
  let bestWaypoint = NONE;
  for (let corner = 0; corner < 4; corner++) {
    const waypoint = (lineY + (corner >> 1)) * xs.length + lineX + (corner & 1);
    const isNearer =
      distanceField.distances[waypoint] <
      (bestWaypoint === NONE ? UNVISITED : distanceField.distances[bestWaypoint]);
    setCandidate(navigationGrid, waypoint);
    if (isNearer && tryTargetCandidate(state, ball, false)) bestWaypoint = waypoint;
  }
  if (bestWaypoint !== NONE) setCandidate(navigationGrid, bestWaypoint);
  return bestWaypoint;
}

function setCandidate({ xs, ys }: NavigationGrid, waypoint: number): void {
  candidate.x = xs[waypoint % xs.length];
  candidate.y = ys[Math.floor(waypoint / xs.length)];
}

/** Sets `target` to `candidate` and returns true, unless a solid brick or a wall is in the way. */
function tryTargetCandidate(state: State, ball: Ball, ignoreOcclusion: boolean): boolean {
  const dx = candidate.x - ball.x;
  const dy = candidate.y - ball.y;
  const distance = Math.sqrt(dx * dx + dy * dy);
  if (distance < ARRIVAL_DISTANCE) return true;
  probeBall.x = ball.x;
  probeBall.y = ball.y;
  probeBall.dirX = dx / distance;
  probeBall.dirY = dy / distance;
  lineOfSightSweep.remainingDistance = distance;
  lineOfSightSweep.stopLineY = FIELD_HEIGHT;
  const hit = sweepBall(probeBall, state.collisionWorld, lineOfSightSweep);
  const isOccluded =
    lineOfSightSweep.remainingDistance > ARRIVAL_DISTANCE &&
    (hit < 0 || getSolidKinds(state)[state.board.bricks[hit]]);
  if (isOccluded && !ignoreOcclusion) return false;
  target.dirX = probeBall.dirX;
  target.dirY = probeBall.dirY;
  target.distance = distance;
  return true;
}
