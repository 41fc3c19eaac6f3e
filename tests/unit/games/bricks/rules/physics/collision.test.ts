import { describe, expect, it } from 'vitest';
import { createRandom, getRandomInRange, getRandomFloat } from '../../../../../../src/core/math/random';
import { Sweep, sweepBall, HitType } from '../../../../../../src/games/bricks/rules/physics/collision';
import { createCollisionWorld } from '../../../../../../src/games/bricks/rules/physics/collision-world';
import {
  reflectDirection,
  clampDirectionAngle,
  rotateDirection,
} from '../../../../../../src/games/bricks/rules/physics/direction';
import { BRICK_TYPES, symbolsToKinds, NONE } from '../../../../../../src/games/bricks/levels/brick-types';
import { BALL_RADIUS, FIELD_WIDTH } from '../../../../../../src/games/bricks/levels/level';
import { getDistanceToCell } from '../../../../../../src/games/bricks/levels/cell-geometry';
import { MAX_SEAM_WIDTH } from '../../../../../../src/games/bricks/levels/clearance';
import { countTunneledBalls } from '../../../../../bench/ball-steps';
import { BALL } from '../../../../../../src/games/bricks/rules/tuning';
import { TICKS_PER_SECOND } from '../../../../../../src/core/simulation/rules';
import {
  MIN_ANGLE_DEGREES,
  createLevelArbitrary,
  getDegreesFromHorizontal,
  assertProperty,
  createLevel,
} from '../../fixture';

const createWorld = (level) =>
  createCollisionWorld(level, symbolsToKinds(level.bricks, BRICK_TYPES), FIELD_WIDTH, BALL_RADIUS);
const createSweep = (remainingDistance) => Object.assign(new Sweep(), { remainingDistance, stopLineY: 600 });

/** Sweeps `ball` over `distance`, and returns the result of each contact. */
function collectHits(ball, level, distance) {
  const sweep = createSweep(distance);
  const hits = [];
  for (
    let hit;
    (hit = sweepBall(ball, createWorld(level), sweep)) !== HitType.None;
    reflectDirection(ball, sweep)
  )
    hits.push(hit);
  return hits;
}

function getNearestBrickDistance(world, x, y) {
  const column = Math.floor((x - world.offsetX) / world.pitchX);
  const row = Math.floor((y - world.offsetY) / world.pitchY);
  let minDistance = Infinity;
  for (let nearRow = Math.max(0, row - 2); nearRow <= row + 2 && nearRow < world.rows; nearRow++) {
    for (
      let nearColumn = Math.max(0, column - 2);
      nearColumn <= column + 2 && nearColumn < world.columns;
      nearColumn++
    ) {
      const cell = nearRow * world.columns + nearColumn;
      if (world.bricks[cell] !== NONE)
        minDistance = Math.min(minDistance, getDistanceToCell(world, cell, x, y));
    }
  }
  return minDistance;
}

describe('over random levels', () => {
  it.each([400, 1500, 12_000])(
    'a ball at %i units per second never enters a brick, and bounces only on contact',
    (speed) => {
      let bounceCount = 0;
      assertProperty(createLevelArbitrary('E'), 60, (level) => {
        const world = createWorld(level);
        const random = createRandom(level.bricks.length);
        const ball = { x: getRandomInRange(random, 10, 550), y: 590, dirX: 1, dirY: 0 };
        rotateDirection(ball, getRandomFloat(random));
        clampDirectionAngle(ball);
        const extremes = {
          minBrickDistance: Infinity,
          maxContactDistance: 0,
          minAngleDegrees: 90,
          maxLengthError: 0,
          maxWallPenetration: 0,
        };
        for (
          let traveledDistance = 0;
          traveledDistance < 6000;
          traveledDistance += speed / TICKS_PER_SECOND
        ) {
          const sweep = createSweep(speed / TICKS_PER_SECOND);
          for (let contact = 0, hit; contact < BALL.maxContactsPerTick && hit !== HitType.None; contact++) {
            const start = { ...ball };
            hit = sweepBall(ball, world, sweep);
            const length = Math.hypot(ball.x - start.x, ball.y - start.y);
            for (let backDistance = 0; backDistance <= length; backDistance += 2) {
              extremes.minBrickDistance = Math.min(
                extremes.minBrickDistance,
                getNearestBrickDistance(
                  world,
                  ball.x - ball.dirX * backDistance,
                  ball.y - ball.dirY * backDistance,
                ),
              );
            }
            if (hit >= 0) {
              bounceCount++;
              extremes.maxContactDistance = Math.max(
                extremes.maxContactDistance,
                getDistanceToCell(world, hit, ball.x, ball.y),
              );
            }
            if (hit !== HitType.None) reflectDirection(ball, sweep);
            extremes.minAngleDegrees = Math.min(extremes.minAngleDegrees, getDegreesFromHorizontal(ball));
            extremes.maxLengthError = Math.max(
              extremes.maxLengthError,
              Math.abs(Math.hypot(ball.dirX, ball.dirY) - 1),
            );
            extremes.maxWallPenetration = Math.max(
              extremes.maxWallPenetration,
              BALL_RADIUS - Math.min(ball.x, ball.y, FIELD_WIDTH - ball.x),
            );
          }
        }
        expect(extremes.minBrickDistance).toBeGreaterThan(BALL_RADIUS - 1e-4);
        // The midpoint of the widest seam is half its width from the brick's corner.
        expect(extremes.maxContactDistance).toBeLessThan(Math.hypot(BALL_RADIUS, MAX_SEAM_WIDTH / 2) + 1e-4);
        expect(extremes.minAngleDegrees).toBeGreaterThan(MIN_ANGLE_DEGREES);
        expect(extremes.maxLengthError).toBeLessThan(1e-9);
        expect(extremes.maxWallPenetration).toBeLessThan(1e-9);
      });
      expect(bounceCount).toBeGreaterThan(2000);
    },
  );
});

it.each([0, 1, 4, 8])('bounces once on a seam of width %i, as off a flat face', (gap) => {
  const [horizontalPair, verticalPair] = [
    createLevel('EE', { gapX: gap }),
    createLevel('E E', { gapY: gap }),
  ];
  for (let offset = -2; offset <= gap + 2; offset += 0.5) {
    for (const degrees of [-70, -45, -14, 14, 45, 70]) {
      const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
      const risingBall = {
        x: 160 + offset - 10 * sin,
        y: 127 + BALL_RADIUS + 10 * cos,
        dirX: sin,
        dirY: -cos,
      };
      expect(collectHits(risingBall, horizontalPair, 30)).toHaveLength(1);
      expect(risingBall.dirX).toBeCloseTo(sin, 9);
      expect(risingBall.dirY).toBeCloseTo(cos, 9);
      const sidewaysBall = {
        x: 120 - BALL_RADIUS - 10 * cos,
        y: 127 + offset - 10 * sin,
        dirX: cos,
        dirY: sin,
      };
      expect(collectHits(sidewaysBall, verticalPair, 30)).toHaveLength(1);
      expect(sidewaysBall.dirX).toBeCloseTo(-cos, 9);
      expect(sidewaysBall.dirY).toBeCloseTo(sin, 9);
    }
  }
});

it('reflects off a corner about the normal from the corner to the ball center', () => {
  // Half a radius past the corner, the normal is 30° from vertical, so the ball leaves at 60°.
  const ball = { x: 160 + BALL_RADIUS / 2, y: 160, dirX: 0, dirY: -1 };
  expect(collectHits(ball, createLevel('E'), 40)).toEqual([0]);
  expect(ball.dirX).toBeCloseTo(Math.sqrt(3) / 2, 9);
  expect(ball.dirY).toBeCloseTo(0.5, 9);
});

it('bounces once off an isolated corner at any offset', () => {
  for (let cornerOffset = 0.05; cornerOffset < BALL_RADIUS; cornerOffset += 0.05) {
    expect(collectHits({ x: 160 + cornerOffset, y: 160, dirX: 0, dirY: -1 }, createLevel('E'), 60)).toEqual([
      0,
    ]);
  }
});

it('passes a corner that a square ball would hit, and a channel one cell wide', () => {
  const diagonalBall = { x: 165 - 20, y: 132 + 20, dirX: Math.SQRT1_2, dirY: -Math.SQRT1_2 };
  expect(collectHits(diagonalBall, createLevel('E'), 80)).toEqual([]);
  const climbingBall = { x: 180, y: 220, dirX: 0.6, dirY: -0.8 };
  collectHits(climbingBall, createLevel('E.E E.E E.E E.E'), 200);
  expect(climbingBall.y).toBeCloseTo(60);
});

it.each([1500, 6000, 12_000])('never tunnels in the benchmark scene at %i units per second', (speed) => {
  expect(countTunneledBalls(speed, 200, 200)).toBe(0);
});
