import { FIELD_WIDTH } from '../levels/level';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { Frame } from '../../types';
import { interpolateX, interpolateY } from '../../shared/interpolation';
import { getAttachedBallX } from '../rules/entities/balls';
import type { Ball, State } from '../rules/state';
import { BALL, PADDLE } from '../rules/tuning';
import { getBallStyleIndex } from './ball-styles';
import type { Sprites } from './sprites';

const TRAIL_TICKS = 8;
/** Divided among the balls in play, which bounds the cost of their trails. */
const MAX_TRAIL_SPRITES = 36;
/** A larger move means that the pool slot now holds a different ball. */
const MAX_DISTANCE_PER_TICK = 30;
const AIM_GUIDE = { startDistance: 12, spacing: 20, maxBallCount: 3 };
/** A dot advances to the position of the next one in `stepTicks`. */
const PULL_BEAM = { dotCount: 14, stepTicks: 6, maxBallCount: 3 };

/** Draws the balls, their trails, and the aim guides of attached balls. */
export class BallView {
  /** For each ball, its recent positions as (x, y) pairs, newest first. */
  private readonly trails = Array.from({ length: BALL.maxCount }, () => new Int16Array(TRAIL_TICKS * 2));
  private readonly trailLengths = new Uint8Array(BALL.maxCount);
  private lastTrailTick = 0;

  constructor(
    private readonly layer: CanvasLayer,
    private readonly sprites: Sprites,
  ) {}

  /** @param paddleX The x at which the paddle is drawn. Attached balls are drawn relative to it. */
  draw(state: Readonly<State>, frame: Readonly<Frame>, paddleX: number): void {
    const { layer, sprites } = this;
    const { count, items } = state.balls;
    const styleIndex = getBallStyleIndex(state.modifiers);
    const maxTrailLength = Math.min(TRAIL_TICKS, (MAX_TRAIL_SPRITES / count) | 0);

    for (let index = 0; index < count; index++) {
      const ball = items[index];
      if (ball.attachment !== 'none') {
        this.trailLengths[index] = 0;
        const x = Math.round(getAttachedBallX(paddleX, state.paddle.width, ball.paddleOffset));
        if (index === 0 || count <= AIM_GUIDE.maxBallCount) this.drawAimGuide(ball, x, state.ticks);
        layer.draw(sprites.balls[styleIndex], x, ball.y | 0);
        continue;
      }
      this.extendTrail(index, ball, Math.min(TRAIL_TICKS, state.ticks - this.lastTrailTick));
      if (state.pullTicks > 0 && index < PULL_BEAM.maxBallCount)
        this.drawPullBeam(paddleX, interpolateX(ball, frame), interpolateY(ball, frame), state.ticks);
      const trail = this.trails[index];
      for (let age = Math.min(maxTrailLength, this.trailLengths[index]) - 1; age >= 0; age--) {
        layer.draw(
          sprites.trails[styleIndex][((age * TRAIL_TICKS) / maxTrailLength) | 0],
          trail[age * 2],
          trail[age * 2 + 1],
        );
      }
      layer.draw(sprites.balls[styleIndex], interpolateX(ball, frame), interpolateY(ball, frame));
    }
    this.lastTrailTick = state.ticks;
  }

  /** Adds one position per elapsed tick, so that the trail does not depend on the frame rate. */
  private extendTrail(index: number, ball: Ball, elapsedTicks: number): void {
    const trail = this.trails[index];
    const x = Math.round(ball.previousX);
    const y = Math.round(ball.previousY);
    const distance = Math.abs(x - trail[0]) + Math.abs(y - trail[1]);
    const isContinuous = this.trailLengths[index] > 0 && distance <= MAX_DISTANCE_PER_TICK * elapsedTicks;
    for (let remainingTicks = elapsedTicks; remainingTicks > 0; remainingTicks--) {
      const divisor = isContinuous ? remainingTicks : 1;
      trail.copyWithin(2, 0);
      trail[0] += (x - trail[0]) / divisor;
      trail[1] += (y - trail[1]) / divisor;
    }
    if (elapsedTicks > 0)
      this.trailLengths[index] = isContinuous
        ? Math.min(TRAIL_TICKS, this.trailLengths[index] + elapsedTicks)
        : 1;
  }

  /** Draws dots that move from the ball at (`x`, `y`) to the paddle. */
  private drawPullBeam(paddleX: number, x: number, y: number, ticks: number): void {
    const { dotCount, stepTicks } = PULL_BEAM;
    const stepCount = dotCount * stepTicks;
    for (let step = ticks % stepTicks; step < stepCount; step += stepTicks) {
      this.layer.draw(
        this.sprites.aimDots[0],
        (x + ((paddleX - x) * step) / stepCount) | 0,
        (y + ((PADDLE.top - y) * step) / stepCount) | 0,
      );
    }
  }

  /** Draws moving dots along the direction of the serve, reflected at the side walls. */
  private drawAimGuide(ball: Ball, fromX: number, ticks: number): void {
    const { aimDots } = this.sprites;
    const fromY = ball.y | 0;
    // 8-bit fixed point (256 = 1.0), so that the loop allocates no heap numbers.
    const fixedDirX = (ball.dirX * 256) | 0;
    const fixedDirY = (ball.dirY * 256) | 0;
    for (let dotIndex = 0; dotIndex < aimDots.length; dotIndex++) {
      const distance =
        dotIndex * AIM_GUIDE.spacing + AIM_GUIDE.startDistance + ((ticks >> 1) % AIM_GUIDE.spacing);
      const x = Math.abs(fromX + ((fixedDirX * distance) >> 8));
      this.layer.draw(
        aimDots[dotIndex],
        Math.min(x, 2 * FIELD_WIDTH - x),
        fromY + ((fixedDirY * distance) >> 8),
      );
    }
  }
}
