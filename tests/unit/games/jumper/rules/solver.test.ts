import { describe, expect, it, onTestFinished } from 'vitest';
import { createBot } from '../../../../../src/games/jumper/rules/bot';
import { TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import { createRandom } from '../../../../../src/core/math/random';
import {
  advanceCourse,
  createCourse,
  getObstacleEndX,
  getObstacle,
  OBSTACLE_LOOKAHEAD_COUNT,
} from '../../../../../src/games/jumper/rules/course';
import {
  getAirborneTicks,
  getDistanceAtTick,
  getTickAtDistance,
} from '../../../../../src/games/jumper/rules/motion';
import { OBSTACLE_SHAPES } from '../../../../../src/games/jumper/rules/obstacle-shapes';
import { findObstacleTakeoffWindow } from '../../../../../src/games/jumper/rules/solver';
import { BALL_RADIUS, RUN } from '../../../../../src/games/jumper/rules/tuning';
import { createState, runSession, createScriptedInput } from '../fixture';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Enough obstacles to reach the maximum speed and difficulty. */
const OBSTACLE_COUNT = 160;
const REACTION_TICKS = 15;

/**
 * Returns the takeoff window of each obstacle that needs a jump. A window starts only after the ball has
 * landed from the latest takeoff for the previous obstacle, and `REACTION_TICKS` after its own obstacle is
 * visible.
 */
function solveCourse(seed, obstacleCount) {
  const course = createCourse(createRandom(seed));
  const jumps = [];
  for (let readyTick = 0; course.passedCount < obstacleCount; advanceCourse(course)) {
    const obstacle = getObstacle(course, 0);
    const { move } = OBSTACLE_SHAPES[obstacle.shapeIndex];
    if (!move.isJump) {
      if (readyTick > getTickAtDistance(obstacle.x - RUN.hitRadius))
        throw new Error(
          `Seed ${seed}: the ball lands at tick ${readyTick}, inside the load at x = ${obstacle.x}`,
        );
      readyTick = getTickAtDistance(getObstacleEndX(obstacle) + RUN.hitRadius) + 1;
      continue;
    }
    const { first, last } = findObstacleTakeoffWindow(obstacle);
    const reactionTick = getTickAtDistance(obstacle.x - RUN.viewDistance) + REACTION_TICKS;
    const { holdTicks } = move;
    jumps.push({
      first: Math.max(first, readyTick, reactionTick),
      last,
      holdTicks,
      shape: obstacle.shapeIndex,
      index: course.passedCount,
    });
    readyTick = last + getAirborneTicks(holdTicks);
  }
  return { jumps, distance: getObstacle(course, 0).x };
}

describe('the solver', () => {
  it('finds a window of 80 ms or more at every obstacle of 2,000 courses, up to the maximum difficulty', () => {
    let [minWindowMs, minDistance] = [Infinity, Infinity];
    const shapes = new Set();
    for (let seed = 0; seed < 2000; seed++) {
      const { jumps, distance } = solveCourse(seed, OBSTACLE_COUNT);
      minDistance = Math.min(minDistance, distance);
      for (const { first, last, shape } of jumps) {
        minWindowMs = Math.min(minWindowMs, (last - first + 1) * TICK_MS);
        shapes.add(shape);
      }
    }
    expect(minWindowMs).toBeGreaterThanOrEqual(80);
    expect(minDistance).toBeGreaterThan(
      Math.max(RUN.difficultyRampDistance, getDistanceAtTick(RUN.ticksToMaxSpeed)),
    );
    expect(shapes.size).toBe(OBSTACLE_SHAPES.filter(({ move }) => move.isJump).length);
  });

  it.each([
    ['first', () => 'first'],
    ['last', () => 'last'],
    ['last and first in turn', (index) => (index % 2 ? 'first' : 'last')],
  ])('agrees with the simulation on the %s tick of every window', (_name, chooseEdge) => {
    for (let seed = 0; seed < 5; seed++) {
      const presses = solveCourse(seed, OBSTACLE_COUNT).jumps.map((jump, index) => [
        jump[chooseEdge(index)],
        jump.holdTicks,
      ]);
      const { state } = runSession(
        createState('endless', seed),
        createScriptedInput(...presses),
        20_000,
        (run) => run.passedCount === OBSTACLE_COUNT,
      );
      expect(state.passedCount).toBe(OBSTACLE_COUNT);
    }
  });

  it('agrees with the simulation that one tick later is too late', () => {
    const { jumps } = solveCourse(9, 40);
    for (const lateJump of jumps) {
      const presses = jumps.map((jump) => [jump.last + (jump === lateJump ? 1 : 0), jump.holdTicks]);
      const { state } = runSession(createState('endless', 9), createScriptedInput(...presses), 20_000);
      expect(state.passedCount).toBe(lateJump.index);
      expect(state.timingError).toEqual({ errorMs: Math.round(TICK_MS), isRelease: false });
    }
  });
});

describe('a course', () => {
  it('uses an appended shape from its minMeters on, although earlier rows have higher values', () => {
    const minMeters = 100;
    const appendedIndex = OBSTACLE_SHAPES.push({ ...OBSTACLE_SHAPES[0], minMeters }) - 1;
    onTestFinished(() => void OBSTACLE_SHAPES.pop());
    const course = createCourse(createRandom(1));
    while (getObstacle(course, 0).shapeIndex !== appendedIndex) advanceCourse(course);
    const meters = getObstacle(course, 0).x / RUN.unitsPerMeter;
    expect(meters).toBeGreaterThan(minMeters);
    expect(meters).toBeLessThan(OBSTACLE_SHAPES[appendedIndex - 1].minMeters);
  });

  it('generates each obstacle beyond the view distance', () => {
    for (let seed = 0; seed < 50; seed++) {
      const course = createCourse(createRandom(seed));
      while (course.passedCount < 300) {
        const ballX = getObstacleEndX(getObstacle(course, 0)) + BALL_RADIUS + RUN.maxSpeed;
        advanceCourse(course);
        if (getObstacle(course, OBSTACLE_LOOKAHEAD_COUNT - 1).x - ballX < RUN.viewDistance + 50)
          expect.fail(`Seed ${seed}`);
      }
    }
  });

  it('ends a run of periodic input within twelve obstacles, for any period, phase and hold', () => {
    let maxPassedCount = 0;
    for (let periodTicks = 10; periodTicks <= 120; periodTicks += 2) {
      for (let phase = 0; phase < periodTicks; phase += 5) {
        for (const holdTicks of [0, RUN.leapHoldTicks]) {
          const singlePress = createScriptedInput([0, holdTicks]);
          const periodicInput = {
            fillInput: ({ tick }, out) => singlePress.fillInput({ tick: (tick + phase) % periodTicks }, out),
          };
          maxPassedCount = Math.max(
            maxPassedCount,
            runSession(createState('endless', periodTicks + phase), periodicInput, 3600).state.passedCount,
          );
        }
      }
    }
    expect(maxPassedCount).toBeLessThan(12);
  });

  it('is survived by a bot of skill 1, but not of skill 0', () => {
    for (let seed = 0; seed < 10; seed++) {
      expect(runSession(createState('endless', seed), createBot(seed, 1), 12_000).isOver).toBe(false);
      expect(runSession(createState('endless', seed), createBot(seed, 0), 12_000).isOver).toBe(true);
    }
  });
});
