import { describe, expect, it } from 'vitest';
import { AXIS_MAX, Button } from '../../../../../../src/core/simulation/input';
import { lerp } from '../../../../../../src/core/math/scalar';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { MAX_SPEED } from '../../../../../../src/games/bricks/rules/state';
import { BALL_RADIUS, FIELD_WIDTH } from '../../../../../../src/games/bricks/levels/level';
import { DIFFICULTIES, PADDLE } from '../../../../../../src/games/bricks/rules/tuning';
import { TICKS_PER_SECOND } from '../../../../../../src/core/simulation/rules';
import { PADDLE_START_X, BrickFixture } from '../../fixture';

const getDegreesFromVertical = (ball) => (Math.atan2(ball.dirX, -ball.dirY) * 180) / Math.PI;

describe('the paddle', () => {
  it('moves to the pointer in the same tick, clamped to the walls', () => {
    const fixture = new BrickFixture();
    const getPaddleX = (pointer) => fixture.runTicks(1, { pointer }).state.paddle.x;
    const halfWidth = DIFFICULTIES.normal.paddleWidth / 2;
    expect(getPaddleX(500)).toBe(500);
    expect(getPaddleX(60)).toBe(60);
    expect(getPaddleX(0)).toBe(halfWidth);
    expect(getPaddleX(599)).toBe(FIELD_WIDTH - halfWidth);
  });

  it('moves little for a key tap, fast for a held key, and in proportion to a stick', () => {
    const measureTravel = (ticks, input) =>
      new BrickFixture().runTicks(ticks, input).state.paddle.x - PADDLE_START_X;
    const firstTickSpeed = lerp(PADDLE.keyStartSpeed, PADDLE.speed, 1 / PADDLE.keyRampTicks);
    const rampDeficit =
      ((PADDLE.speed - PADDLE.keyStartSpeed) * (PADDLE.keyRampTicks - 1)) / 2 / TICKS_PER_SECOND;
    const maxTravelPerTick = PADDLE.speed / TICKS_PER_SECOND;
    expect(measureTravel(1, { pressed: Button.Left })).toBeCloseTo(-firstTickSpeed / TICKS_PER_SECOND);
    expect(measureTravel(15, { held: Button.Right })).toBeCloseTo(15 * maxTravelPerTick - rampDeficit);
    expect(measureTravel(10, { x: AXIS_MAX })).toBeCloseTo(10 * maxTravelPerTick);
    expect(measureTravel(10, { x: -AXIS_MAX / 2 })).toBeCloseTo(-5 * maxTravelPerTick);
  });

  it('sets the bounce angle from the contact point only, and never to vertical', () => {
    const measureAimDegrees = (offset, dirX = 0) => {
      const fixture = new BrickFixture().launchBall(
        PADDLE_START_X + offset - 3 * dirX,
        PADDLE.top - BALL_RADIUS - 3,
        dirX,
        1,
      );
      return Math.round(getDegreesFromVertical(fixture.runTicks().ball));
    };
    const halfWidth = DIFFICULTIES.normal.paddleWidth / 2;
    const minDegrees = PADDLE.minAimTurns * 360;
    const maxDegrees = PADDLE.maxAimTurns * 360;
    const getExpectedDegrees = (offset) =>
      Math.round(lerp(minDegrees, maxDegrees, Math.min(1, Math.abs(offset) / halfWidth))) *
      (offset < 0 ? -1 : 1);
    for (const offset of [-50, -45, -15, 0, 15, 30, 45])
      expect(measureAimDegrees(offset), `offset ${offset}`).toBe(getExpectedDegrees(offset));
    expect(measureAimDegrees(15, -2)).toBe(getExpectedDegrees(15));
  });

  it('returns a ball exactly once when it moves sideways into it', () => {
    for (const y of [694, 700, 708, 715]) {
      for (const unitsPerTick of [10, 40, 400]) {
        const fixture = new BrickFixture().runTicks(1, { pointer: 245 }).launchBall(300, y, -0.3, 1);
        fixture.runTicks(12, () => ({ pointer: Math.round(fixture.state.paddle.x) + unitsPerTick }));
        expect(fixture.countEvents(GameEventType.PaddleBounce)).toBe(1);
        expect(fixture.ball.y).toBeLessThan(PADDLE.top);
      }
    }
  });

  it('returns a fast ball that bounces off the wall in the same tick', () => {
    for (const speed of [1500, 6000, MAX_SPEED]) {
      const fixture = new BrickFixture().runTicks(1, { pointer: 0 }).launchBall(10, 685, -1, 1);
      fixture.state.speed = speed;
      expect(
        fixture
          .runTicks()
          .events.slice(1, 3)
          .map(({ type }) => type),
      ).toEqual([GameEventType.WallBounce, GameEventType.PaddleBounce]);
      expect(fixture.ball.dirY).toBeLessThan(0);
    }
  });
});

describe('the serve', () => {
  it('waits for input, aims in the direction of the paddle movement, and launches as aimed', () => {
    const fixture = new BrickFixture().runTicks(1200);
    expect(fixture.ball.attachment).toBe('serve');
    expect(getDegreesFromVertical(fixture.runTicks(1, { pointer: 360 }).ball)).toBeGreaterThan(40);
    const aimDegrees = getDegreesFromVertical(fixture.runTicks(1, { pointer: 180 }).ball);
    expect(aimDegrees).toBeLessThan(-20);
    fixture.runTicks(1, { pressed: Button.A }).runTicks(5);
    expect(fixture.ball.y).toBeLessThan(670);
    expect(getDegreesFromVertical(fixture.ball)).toBe(aimDegrees);
  });
});
