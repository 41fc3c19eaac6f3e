import { AXIS_MAX, getHeldDirection, NO_POINTER, type Input } from '../../../../core/simulation/input';
import { moveTowards, clamp, lerp } from '../../../../core/math/scalar';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { cosTurns, sinTurns } from '../../../../core/math/trig';
import { BALL_RADIUS, FIELD_WIDTH } from '../../levels/level';
import type { MovingBody } from '../physics/direction';
import type { Paddle, State } from '../state';
import { PADDLE } from '../tuning';

/** The y of the center of a ball that touches the paddle's top. */
export const PADDLE_CONTACT_Y = PADDLE.top - BALL_RADIUS;

/** Returns the paddle's x for `pointer`. The view also uses it, to draw the paddle ahead of the next tick. */
export function getPaddleXForPointer(state: Readonly<State>, pointer: number): number {
  const { x, width } = state.paddle;
  const targetX = pointer === NO_POINTER || state.modifiers.isPaddleFrozen ? x : pointer;
  return clamp(targetX, width / 2, FIELD_WIDTH - width / 2);
}

/** Returns whether the paddle is a stationary ghost, which collides with nothing. */
export function isPaddleIntangible(state: Readonly<State>): boolean {
  return state.modifiers.isPaddleGhost && state.paddle.stationaryTicks >= PADDLE.ghostDelayTicks;
}

export function movePaddle(state: State, input: Readonly<Input>): void {
  const { paddle } = state;
  const targetWidth = state.modifiers.paddleWidth + paddle.sizeLevel * PADDLE.widthStep;
  paddle.width = moveTowards(paddle.width, targetWidth, PADDLE.growthPerTick);
  paddle.previousX = paddle.x;

  const direction = getHeldDirection(input);
  paddle.keyHeldTicks = direction ? Math.min(paddle.keyHeldTicks + 1, PADDLE.keyRampTicks) : 0;
  const speed = direction
    ? direction * lerp(PADDLE.keyStartSpeed, PADDLE.speed, paddle.keyHeldTicks / PADDLE.keyRampTicks)
    : (input.x / AXIS_MAX) * PADDLE.speed;
  if (!state.modifiers.isPaddleFrozen) paddle.x += speed / TICKS_PER_SECOND;
  paddle.x = getPaddleXForPointer(state, input.pointer);
  paddle.stationaryTicks = paddle.x === paddle.previousX ? paddle.stationaryTicks + 1 : 0;
}

export function resizePaddle(paddle: Paddle, sizeDelta: number): void {
  paddle.sizeLevel = clamp(paddle.sizeLevel + sizeDelta, PADDLE.minSize, PADDLE.maxSize);
}

/** Returns whether the paddle came within `margin` of `entity.x` at any point of this tick's movement. */
export function overlapsPaddleSweep(state: Readonly<State>, entity: { x: number }, margin: number): boolean {
  const { x, previousX, width } = state.paddle;
  const maxDistance = width / 2 + margin;
  return (
    entity.x >= Math.min(x, previousX) - maxDistance &&
    entity.x <= Math.max(x, previousX) + maxDistance &&
    !isPaddleIntangible(state)
  );
}

/** Returns the position of `ballX` on a paddle centered at `paddleX`, from -1 to 1. */
export function getPaddleOffset(ballX: number, paddleX: number, width: number): number {
  return clamp((ballX - paddleX) / (width / 2), -1, 1);
}

/**
 * Sets the direction in which `ball` leaves `paddleOffset`. It is never vertical, which could repeat forever.
 */
export function aimBall(ball: MovingBody, paddleOffset: number): void {
  const turns = lerp(PADDLE.minAimTurns, PADDLE.maxAimTurns, Math.abs(paddleOffset));
  ball.dirX = sinTurns(paddleOffset < 0 ? -turns : turns);
  ball.dirY = -cosTurns(turns);
}
