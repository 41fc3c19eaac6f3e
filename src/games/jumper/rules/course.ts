import { lerp } from '../../../core/math/scalar';
import { getRandomInRange, getRandomItem, type Random } from '../../../core/math/random';
import { getSpeedAtDistance } from './motion';
import { OBSTACLE_SHAPES } from './obstacle-shapes';
import { OBSTACLE_BUFFER_SIZE, type Obstacle, type Run } from './state';
import { RUN } from './tuning';

export const OBSTACLE_LOOKAHEAD_COUNT = OBSTACLE_BUFFER_SIZE / 2;

type Course = Pick<Run, 'random' | 'obstacles' | 'passedCount'>;

/**
 * Returns an obstacle from the ring buffer: `offset` 0 is the current one, 1 the next and -1 the last one
 * passed.
 */
export function getObstacle(course: Readonly<Course>, offset: number): Obstacle {
  return course.obstacles[(course.passedCount + offset + OBSTACLE_BUFFER_SIZE) % OBSTACLE_BUFFER_SIZE];
}

export function getObstacleEndX(obstacle: Obstacle): number {
  return obstacle.x + OBSTACLE_SHAPES[obstacle.shapeIndex].width;
}

/** Returns the indices of the shapes that may appear after course position `x`. */
function listUnlockedShapeIndices(x: number): number[] {
  return [...OBSTACLE_SHAPES.keys()].filter(
    (index) => OBSTACLE_SHAPES[index].minMeters * RUN.unitsPerMeter <= Math.max(0, x),
  );
}

/** Overwrites `next` with a random obstacle that follows `previous`. */
function generateObstacle(random: Random, previous: Obstacle, next: Obstacle): void {
  const startX = getObstacleEndX(previous);
  const shapeIndices = listUnlockedShapeIndices(startX);
  next.shapeIndex = getRandomItem(random, shapeIndices);
  // Resampling once makes repeated shapes rare but possible.
  if (next.shapeIndex === previous.shapeIndex) next.shapeIndex = getRandomItem(random, shapeIndices);

  const difficulty = Math.min(1, startX / RUN.difficultyRampDistance);
  const restTicks = getRandomInRange(
    random,
    lerp(RUN.initialRestTicks.min, RUN.finalRestTicks.min, difficulty),
    lerp(RUN.initialRestTicks.max, RUN.finalRestTicks.max, difficulty),
  );
  const spacingTicks =
    OBSTACLE_SHAPES[previous.shapeIndex].move.ticksAfter +
    restTicks +
    OBSTACLE_SHAPES[next.shapeIndex].move.ticksBefore;
  next.x = Math.round(startX + spacingTicks * getSpeedAtDistance(startX));
}

export function createCourse(random: Random): Course {
  const obstacles = Array.from({ length: OBSTACLE_BUFFER_SIZE }, () => ({
    shapeIndex: 0,
    x: -RUN.firstObstacleX,
  }));
  obstacles[0].x = RUN.firstObstacleX;
  for (let index = 1; index < OBSTACLE_LOOKAHEAD_COUNT; index++)
    generateObstacle(random, obstacles[index - 1], obstacles[index]);
  return { random, obstacles, passedCount: 0 };
}

/** Makes the next obstacle current, and generates a new one beyond the visible distance. */
export function advanceCourse(course: Course): void {
  generateObstacle(
    course.random,
    getObstacle(course, OBSTACLE_LOOKAHEAD_COUNT - 1),
    getObstacle(course, OBSTACLE_LOOKAHEAD_COUNT),
  );
  course.passedCount++;
}
