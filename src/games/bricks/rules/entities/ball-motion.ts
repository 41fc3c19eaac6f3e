import type { GameEventBuffer } from '../../../../core/simulation/events';
import { releaseItem } from '../../../../core/simulation/pool';
import { getRandomInRange, getRandomBoolean } from '../../../../core/math/random';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { BRICK_TYPES, NONE } from '../../levels/brick-types';
import { getCellCenterX, getCellCenterY } from '../../levels/cell-geometry';
import { BALL_RADIUS, FIELD_HEIGHT } from '../../levels/level';
import { findExitCell } from '../../levels/portals';
import { BLOCKS_BALL, BLOCKS_ENERGY_BALL } from '../../levels/reachability';
import { updateAttachedBall, attachToPaddle } from './balls';
import { collideBallWithBoss } from './boss-damage';
import { GameEventType } from '../events';
import { breakBrick, damageBrick } from './damage';
import { findDrifterIndex, destroyDrifter } from './drifters';
import { Sweep, sweepBall, HitType } from '../physics/collision';
import { reflectDirection, clampDirectionAngle, rotateDirection, tryDeflectBall } from '../physics/direction';
import { aimBall, PADDLE_CONTACT_Y, getPaddleOffset, overlapsPaddleSweep } from './paddle';
import { emitCellEvent } from './cell-events';
import { steerPulledBall } from './pull';
import { awardPoints } from '../scoring';
import { steerSeekerBall } from './seeker';
import type { Ball, State } from '../state';
import { BALL, BUMPER, CAPSULE, PADDLE } from '../tuning';

const FLOOR_CONTACT_Y = CAPSULE.floorY - BALL_RADIUS;
const OUT_OF_BOUNDS_Y = FIELD_HEIGHT + BALL_RADIUS;

const sweep = new Sweep();

export function moveBalls(state: State, shouldRelease: boolean, events: GameEventBuffer): void {
  for (let index = state.balls.count - 1; index >= 0; index--) {
    const ball = state.balls.items[index];
    ball.previousX = ball.x;
    ball.previousY = ball.y;
    ball.idleTicks++;
    if (ball.attachment !== 'none') {
      updateAttachedBall(state, ball, shouldRelease, events);
      continue;
    }
    sweep.remainingDistance = state.speed / TICKS_PER_SECOND;
    if (ball.boostTicks > 0)
      sweep.remainingDistance *= 1 + (BUMPER.boostFraction * ball.boostTicks--) / BUMPER.boostTicks;
    if (state.pullTicks > 0 && state.modifiers.hasPull) steerPulledBall(state, ball);
    if (state.modifiers.isSeekerBall) steerSeekerBall(state, ball, sweep);
    advanceBall(state, ball, events);
    collideWithEnemies(state, ball, events);
    if (ball.y >= OUT_OF_BOUNDS_Y) {
      events.emit(GameEventType.BallLost, ball.x, FIELD_HEIGHT);
      releaseItem(state.balls, index);
    } else if (ball.idleTicks >= BALL.rescueTimeoutTicks) {
      events.emit(GameEventType.BallRescued, ball.x, ball.y);
      attachToPaddle(state, ball, 'rescued');
    }
  }
}

/** Moves `ball` by `sweep.remainingDistance`, and resolves its contacts in time order. */
function advanceBall(state: State, ball: Ball, events: GameEventBuffer): void {
  // A paddle that moves sideways into a falling ball returns it as its top would.
  if (ball.dirY > 0 && ball.y >= PADDLE_CONTACT_Y && ball.y <= PADDLE.top + PADDLE.height)
    collideWithPaddle(state, ball, events);
  const hasFloor = state.modifiers.hasFloor || state.phase === 'cleared';
  for (
    let contactIndex = 0;
    contactIndex < BALL.maxContactsPerTick && ball.attachment === 'none';
    contactIndex++
  ) {
    sweep.stopLineY =
      ball.y < PADDLE_CONTACT_Y
        ? PADDLE_CONTACT_Y
        : hasFloor && ball.y <= FLOOR_CONTACT_Y
          ? FLOOR_CONTACT_Y
          : OUT_OF_BOUNDS_Y;
    const hit = sweepBall(ball, state.collisionWorld, sweep);
    if (hit >= 0) collideWithBrick(state, ball, hit, events);
    else if (hit === HitType.None || ball.y >= OUT_OF_BOUNDS_Y) return;
    else if (hit === HitType.StopLine && ball.y === PADDLE_CONTACT_Y) collideWithPaddle(state, ball, events);
    else {
      reflectBall(state, ball);
      events.emit(
        hit === HitType.Wall ? GameEventType.WallBounce : GameEventType.FloorBounce,
        ball.x,
        ball.y,
      );
    }
  }
}

function collideWithPaddle(state: State, ball: Ball, events: GameEventBuffer): void {
  if (!overlapsPaddleSweep(state, ball, BALL_RADIUS)) return;
  ball.paddleOffset = getPaddleOffset(ball.x, state.paddle.x, state.paddle.width);
  aimBall(ball, ball.paddleOffset);
  ball.idleTicks = state.combo = 0;
  if (state.modifiers.isPaddleSticky) ball.attachment = 'caught';
  events.emit(
    ball.attachment === 'caught' ? GameEventType.BallCaught : GameEventType.PaddleBounce,
    ball.x,
    ball.y,
  );
}

function collideWithBrick(state: State, ball: Ball, cell: number, events: GameEventBuffer): void {
  const kind = state.board.bricks[cell];
  const { isEnergyBall, isBlastBall, isWildBall, hitFailureProbability } = state.modifiers;
  if (isEnergyBall && !BLOCKS_ENERGY_BALL[kind]) {
    ball.idleTicks = 0;
    return breakBrick(state, cell, false, events);
  }
  if (BRICK_TYPES[kind].isPortal && tryTeleportBall(state, ball, cell, events)) return;
  if (BRICK_TYPES[kind].isBumper) {
    ball.boostTicks = BUMPER.boostTicks;
    emitCellEvent(state, GameEventType.BumperHit, cell, kind, events);
    awardPoints(state, BUMPER.points, ball.x, ball.y, events);
  } else if (
    BLOCKS_BALL[kind] ||
    (hitFailureProbability > 0 && getRandomBoolean(state.random, hitFailureProbability))
  ) {
    events.emit(GameEventType.BrickBlocked, ball.x, ball.y, kind);
  } else {
    ball.idleTicks = 0;
    if (isBlastBall) breakBrick(state, cell, true, events);
    else damageBrick(state, cell, events);
  }
  if (BRICK_TYPES[kind].isScattering || isWildBall) {
    // Randomizes the incoming direction, so that its reflection is random and points away from the brick.
    ball.dirX = -sweep.normalX;
    ball.dirY = -sweep.normalY;
    rotateDirection(ball, getRandomInRange(state.random, -BALL.maxScatterTurns, BALL.maxScatterTurns));
  }
  reflectBall(state, ball);
}

/** Returns false if the portal in `cell` has no free exit. */
function tryTeleportBall(state: State, ball: Ball, cell: number, events: GameEventBuffer): boolean {
  const { collisionWorld, board } = state;
  const exitCell = findExitCell(collisionWorld, board.bricks, cell);
  if (exitCell === NONE) return false;
  ball.x = ball.previousX = getCellCenterX(collisionWorld, exitCell);
  ball.y = ball.previousY = getCellCenterY(collisionWorld, exitCell);
  if (ball.idleTicks >= BALL.jitterDelayTicks) jitterDirection(state, ball);
  emitCellEvent(state, GameEventType.PortalEntered, cell, board.bricks[cell], events);
  emitCellEvent(state, GameEventType.PortalExited, exitCell, board.bricks[cell], events);
  return true;
}

function jitterDirection(state: State, ball: Ball): void {
  rotateDirection(ball, getRandomInRange(state.random, -BALL.maxJitterTurns, BALL.maxJitterTurns));
  clampDirectionAngle(ball);
}

function reflectBall(state: State, ball: Ball): void {
  reflectDirection(ball, sweep);
  if (ball.idleTicks < BALL.jitterDelayTicks) return;
  const { dirX, dirY } = ball;
  jitterDirection(state, ball);
  if (ball.dirX * sweep.normalX + ball.dirY * sweep.normalY > 0) return;
  ball.dirX = dirX;
  ball.dirY = dirY;
}

/** Enemies are circles several times wider than one tick's movement, so an overlap test cannot miss them. */
function collideWithEnemies(state: State, ball: Ball, events: GameEventBuffer): void {
  const drifterIndex = findDrifterIndex(state, ball, BALL_RADIUS);
  if (drifterIndex >= 0) {
    tryDeflectBall(ball, state.drifters.items[drifterIndex]);
    destroyDrifter(state, drifterIndex, events);
  }
  if (state.level.boss) collideBallWithBoss(state, ball, events);
}
