import type { GameEventBuffer } from '../../../../core/simulation/events';
import { moveTowards, clamp, lerp } from '../../../../core/math/scalar';
import { acquireItem } from '../../../../core/simulation/pool';
import { BALL_RADIUS, FIELD_WIDTH } from '../../levels/level';
import { GameEventType } from '../events';
import { clampDirectionAngle, rotateDirection } from '../physics/direction';
import { aimBall, PADDLE_CONTACT_Y } from './paddle';
import type { Ball, State } from '../state';
import { BALL, SERVE } from '../tuning';

export function createBall(): Ball {
  return {
    x: 0,
    y: 0,
    previousX: 0,
    previousY: 0,
    dirX: 0,
    dirY: -1,
    attachment: 'none',
    paddleOffset: 0,
    idleTicks: 0,
    boostTicks: 0,
  };
}

/** Adds a ball at the paddle. With the attachment `none`, it is in flight immediately. */
export function addBall(state: State, attachment: Ball['attachment']): void {
  const ball = acquireItem(state.balls, BALL.maxCount, createBall);
  if (ball) attachToPaddle(state, ball, attachment);
}

export function attachToPaddle(state: State, ball: Ball, attachment: Ball['attachment']): void {
  ball.attachment = attachment;
  ball.paddleOffset = state.paddle.x > FIELD_WIDTH / 2 ? -SERVE.initialOffset : SERVE.initialOffset;
  ball.idleTicks = ball.boostTicks = 0;
  aimBall(ball, ball.paddleOffset);
  snapToPaddle(state, ball);
  ball.previousX = ball.x;
  ball.previousY = ball.y;
}

function snapToPaddle({ paddle }: State, ball: Ball): void {
  ball.x = getAttachedBallX(paddle.x, paddle.width, ball.paddleOffset);
  ball.y = PADDLE_CONTACT_Y;
}

export function getAttachedBallX(paddleX: number, paddleWidth: number, paddleOffset: number): number {
  return clamp(paddleX + (paddleOffset * paddleWidth) / 2, BALL_RADIUS, FIELD_WIDTH - BALL_RADIUS);
}

/**
 * Returns the offset of an attached ball after the paddle moves by `paddleDx`. A caught ball keeps its
 * offset.
 */
export function getPaddleOffsetAfterMove(ball: Readonly<Ball>, paddleDx: number): number {
  if (ball.attachment === 'caught') return ball.paddleOffset;
  return clamp(ball.paddleOffset + paddleDx / SERVE.travelPerOffset, -SERVE.maxOffset, SERVE.maxOffset);
}

/** Moves an attached ball with the paddle, and serves it if `shouldRelease` or when its attachment expires. */
export function updateAttachedBall(
  state: State,
  ball: Ball,
  shouldRelease: boolean,
  events: GameEventBuffer,
): void {
  const paddleOffset = getPaddleOffsetAfterMove(ball, state.paddle.x - state.paddle.previousX);
  if (paddleOffset !== ball.paddleOffset) aimBall(ball, (ball.paddleOffset = paddleOffset));
  snapToPaddle(state, ball);
  const isExpired =
    ball.attachment === 'caught'
      ? !state.modifiers.isPaddleSticky
      : ball.attachment === 'rescued' && ball.idleTicks >= BALL.rescueReleaseTicks;
  if (!shouldRelease && !isExpired) return;
  ball.attachment = 'none';
  ball.idleTicks = 0;
  events.emit(GameEventType.Serve, ball.x, ball.y);
}

/** Splits only the highest ball into three: splitting every ball would clear a level in seconds. */
export function splitBall(state: State): void {
  const { balls } = state;
  if (balls.count === 0) addBall(state, 'none');
  let sourceBall = balls.items[0];
  for (let index = 1; index < balls.count; index++)
    if (balls.items[index].y < sourceBall.y) sourceBall = balls.items[index];
  for (let side = -1; side <= 1; side += 2) {
    const ball = acquireItem(balls, BALL.maxCount, createBall);
    if (!ball) return;
    Object.assign(ball, sourceBall);
    ball.attachment = 'none';
    ball.idleTicks = 0;
    rotateDirection(ball, side * BALL.splitAngleTurns);
    clampDirectionAngle(ball);
  }
}

export function isAnyBallInFlight({ balls }: Readonly<State>): boolean {
  for (let index = 0; index < balls.count; index++) if (balls.items[index].attachment === 'none') return true;
  return false;
}

/** Speed depends on flight time, not on hits, so rapid bounces in a narrow channel do not increase it. */
export function updateBallSpeed(state: State): void {
  const { startSpeed, maxSpeed, minRampFraction, maxRampFraction, speedScale } = state.modifiers;
  const rampFraction = clamp(state.flightTicks / BALL.speedRampTicks, minRampFraction, maxRampFraction);
  const targetSpeed = lerp(startSpeed, maxSpeed, rampFraction) * speedScale;
  state.speed = moveTowards(state.speed, targetSpeed, BALL.speedChangePerTick);
}
