import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../../src/games/bricks/rules/bot/bot';
import { Session } from '../../../../../../src/core/simulation/session';
import { rules } from '../../../../../../src/games/bricks/rules/rules';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { isPassage, NONE } from '../../../../../../src/games/bricks/levels/brick-types';
import { CAPSULE_TYPES, CapsuleKind } from '../../../../../../src/games/bricks/levels/capsule-types';
import { BALL_RADIUS } from '../../../../../../src/games/bricks/levels/level';
import { getBrickClearance } from '../../../../../../src/games/bricks/rules/physics/collision-world';
import { BALL, DIFFICULTIES, PADDLE, RUN } from '../../../../../../src/games/bricks/rules/tuning';
import {
  MIN_ANGLE_DEGREES,
  createLevelArbitrary,
  getDegreesFromHorizontal,
  ALL_BRICK_SYMBOLS,
  ALL_CAPSULE_SYMBOLS,
  assertProperty,
  createLevel,
  BrickFixture,
} from '../../fixture';

const FAST_SPEED_SCALE = CAPSULE_TYPES[CapsuleKind.fast].modifiers.multiply.speedScale;

describe('speed', () => {
  it.each(Object.entries(DIFFICULTIES))(
    'on %s increases gradually to maxSpeed',
    (difficulty, { startSpeed, maxSpeed }) => {
      const fixture = new BrickFixture(undefined, { difficulty });
      const speeds = Array.from(
        { length: 3600 },
        () => fixture.launchBall(400, 400, 0, -1).runTicks().state.speed,
      );
      expect(speeds[0]).toBeCloseTo(startSpeed, 0);
      expect(
        speeds.slice(1).every((speed, tick) => speed >= speeds[tick] && speed - speeds[tick] < 0.1),
      ).toBe(true);
      expect(speeds.at(-1)).toBe(maxSpeed);
    },
  );

  it('does not increase with rapid hits in a narrow channel', () => {
    const fixture = new BrickFixture(createLevel('E.E E.E E.E d..', { brickWidth: 15, brickHeight: 80 }));
    fixture.launchBall(142, 330, 4, -1).runTicks(60);
    expect(fixture.countEvents(GameEventType.BrickBlocked)).toBeGreaterThan(50);
    expect(fixture.state.speed).toBe(new BrickFixture().launchBall(400, 600, 0, -1).runTicks(60).state.speed);
  });
});

describe('an idle ball', () => {
  it('leaves a periodic path between walls by jitter, before the rescue timeout', () => {
    const fixture = new BrickFixture(createLevel('E.d ... ... ... E..', { brickHeight: 60 })).launchBall(
      140,
      250,
      0,
      -1,
    );
    expect(fixture.runTicks(BALL.jitterDelayTicks - 1).ball.x).toBe(140);
    fixture.runUntilEvent(GameEventType.WallBounce);
    expect(fixture.countEvents(GameEventType.BallRescued)).toBe(0);
  });

  it('returns to the paddle after the rescue timeout with no life lost, and is served automatically', () => {
    const fixture = new BrickFixture(createLevel('EEEd E.E. EEE.')).launchBall(180, 140, 1, 1);
    expect(fixture.runUntilEvent(GameEventType.BallRescued)).toBe(BALL.rescueTimeoutTicks);
    expect(fixture.ball.y).toBe(PADDLE.top - BALL_RADIUS);
    expect(fixture.runUntilEvent(GameEventType.Serve)).toBe(BALL.rescueReleaseTicks);
    expect(fixture.state.lives).toBe(RUN.initialLives);
  });
});

it('keeps balls within the angle and speed limits and outside bricks, with every brick, capsule and enemy', () => {
  assertProperty(
    createLevelArbitrary(ALL_BRICK_SYMBOLS, ALL_CAPSULE_SYMBOLS.replace('X', '')),
    40,
    (grid) => {
      const level = { ...grid, drifters: true, boss: grid.offsetX % 2 === 0 && 'kiln' };
      const state = rules.create(1, { levels: [level], difficulty: 'hard', unlimitedLives: true });
      const extremes = { minAngleDegrees: 90, maxSpeed: 0, minBrickDistance: Infinity };
      new Session(rules, state, createBot(1, 0.8)).run(
        1200,
        ({ balls, board, collisionWorld, ticks, speed }) => {
          extremes.maxSpeed = Math.max(extremes.maxSpeed, speed);
          for (const ball of balls.items.slice(0, balls.count)) {
            extremes.minAngleDegrees = Math.min(extremes.minAngleDegrees, getDegreesFromHorizontal(ball));
            for (let cell = 0; ticks % 8 === 0 && cell < board.bricks.length; cell++) {
              if (board.bricks[cell] === NONE || isPassage(board.bricks[cell])) continue;
              extremes.minBrickDistance = Math.min(
                extremes.minBrickDistance,
                getBrickClearance(collisionWorld, cell, ball.x, ball.y) + BALL_RADIUS,
              );
            }
          }
          return false;
        },
      );
      expect(extremes.minAngleDegrees).toBeGreaterThan(MIN_ANGLE_DEGREES);
      expect(extremes.maxSpeed).toBeLessThanOrEqual(DIFFICULTIES.hard.maxSpeed * FAST_SPEED_SCALE);
      expect(extremes.minBrickDistance).toBeGreaterThan(BALL_RADIUS - 1e-4);
      expect(rules.restore(rules.save(state)).error).toBeUndefined();
    },
  );
});
