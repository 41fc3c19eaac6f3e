// Ball-steps a second on the brick game's own collision code. It runs in Node and in a browser.
// A ball-step is one ball of radius 5 moved for 1/60 s, in a closed 480×800 field whose top holds
// 20×20 unbreakable bricks of 24 units.
import { createRandom, getRandomInRange, getRandomFloat } from '../../src/core/math/random';
import { TICKS_PER_SECOND } from '../../src/core/simulation/rules';
import { Sweep, sweepBall, HitType } from '../../src/games/bricks/rules/physics/collision';
import { createCollisionWorld } from '../../src/games/bricks/rules/physics/collision-world';
import {
  reflectDirection,
  clampDirectionAngle,
  rotateDirection,
} from '../../src/games/bricks/rules/physics/direction';
import { BALL } from '../../src/games/bricks/rules/tuning';
import { BrickKind } from '../../src/games/bricks/levels/brick-types';

const [WIDTH, HEIGHT, RADIUS] = [480, 800, 5];
const GRID = {
  rows: 20,
  columns: 20,
  offsetX: 0,
  offsetY: 0,
  gapX: 0,
  gapY: 0,
  brickWidth: 24,
  brickHeight: 24,
};
const BRICKS_BOTTOM = GRID.rows * GRID.brickHeight;

const world = createCollisionWorld(
  GRID,
  Array.from({ length: GRID.rows * GRID.columns }, () => BrickKind.wall),
  WIDTH,
  RADIUS,
);
const sweep = new Sweep();

function createBalls(count) {
  const random = createRandom(1);
  return Array.from({ length: count }, () => {
    const x = getRandomInRange(random, RADIUS, WIDTH - RADIUS);
    const ball = {
      x,
      y: getRandomInRange(random, BRICKS_BOTTOM + RADIUS, HEIGHT - RADIUS),
      dirX: 1,
      dirY: 0,
    };
    rotateDirection(ball, getRandomFloat(random));
    clampDirectionAngle(ball);
    return ball;
  });
}

function simulateBalls(balls, speed, tickCount) {
  sweep.stopLineY = HEIGHT - RADIUS;
  for (let tick = 0; tick < tickCount; tick++) {
    for (let index = 0; index < balls.length; index++) {
      const ball = balls[index];
      sweep.remainingDistance = speed / TICKS_PER_SECOND;
      for (
        let contact = 0;
        contact < BALL.maxContactsPerTick && sweepBall(ball, world, sweep) !== HitType.None;
        contact++
      ) {
        reflectDirection(ball, sweep);
      }
    }
  }
}

/** Returns the median of five timed runs at 360 units a second, after one warm-up run. */
export function measureBallStepRate(ballCount, stepCount = 2_000_000, getTimeMs = () => performance.now()) {
  const balls = createBalls(ballCount);
  const tickCount = Math.ceil(stepCount / ballCount);
  const rates = Array.from({ length: 6 }, () => {
    const startMs = getTimeMs();
    simulateBalls(balls, 360, tickCount);
    return (tickCount * ballCount * 1000) / (getTimeMs() - startMs);
  });
  return rates.slice(1).sort((a, b) => a - b)[2];
}

/** Returns how many balls were inside the bricks or outside the field after any tick. */
export function countTunneledBalls(speed, ballCount = 1000, tickCount = 600) {
  const balls = createBalls(ballCount);
  const margin = RADIUS - 0.001;
  const escaped = new Set();
  for (let tick = 0; tick < tickCount; tick++) {
    simulateBalls(balls, speed, 1);
    for (const ball of balls) {
      const { x, y } = ball;
      if (!(x >= margin && x <= WIDTH - margin && y >= BRICKS_BOTTOM + margin && y <= HEIGHT - margin))
        escaped.add(ball);
    }
  }
  return escaped.size;
}

/** Returns the step rate by ball count, and the number of 1000 balls that tunneled, by speed. */
export function measureBallSteps(getTimeMs = () => performance.now()) {
  const mapKeys = (keys, measure) => Object.fromEntries(keys.map((key) => [key, measure(key)]));
  return {
    perSecond: mapKeys([1, 100, 1000], (count) => measureBallStepRate(count, undefined, getTimeMs)),
    tunneled: mapKeys([1500, 6000, 12_000], (speed) => countTunneledBalls(speed)),
  };
}
