// Swept collision detection: moves a ball to its first contact in a `CollisionWorld`.
import { BRICK_TYPES, isPassage, NONE } from '../../levels/brick-types';
import { MAX_SEAM_WIDTH } from '../../levels/clearance';
import { getBrickClearance, getShapeWorld, type CollisionWorld } from './collision-world';
import type { MovingBody } from './direction';

/** Long sweeps are split into segments, so that each tests only a few cells. */
const MAX_SEGMENT_LENGTH = 48;
/** The rounding tolerance within which a ball in contact with a surface counts as outside it. */
const CONTACT_EPSILON = 1e-6;

/** The results of `sweepBall` other than a cell index. */
export const HitType = { None: -1, Wall: -2, StopLine: -3 } as const;

/**
 * The inputs and outputs of `sweepBall`. V8 would allocate a heap number for each fractional argument, so
 * they are fields. They start as NaN, because storing a fraction in an integer field deoptimizes its readers.
 */
export class Sweep {
  remainingDistance = NaN;
  /** A falling ball stops when its center reaches this y. */
  stopLineY = NaN;
  /** The unit normal of the surface last hit. */
  normalX = NaN;
  normalY = NaN;
  /** The distance to the nearest contact found so far, and its cell or `HitType`. */
  hitDistance = NaN;
  hit: number = HitType.None;
}

/** Moves `ball` by `sweep.remainingDistance` or to its first contact. Returns the cell hit, or a `HitType`. */
export function sweepBall(ball: MovingBody, world: CollisionWorld, sweep: Sweep): number {
  do {
    const { x, y, dirX, dirY } = ball;
    const segmentLength = Math.min(sweep.remainingDistance, MAX_SEGMENT_LENGTH);
    sweep.hitDistance = segmentLength;
    sweep.hit = HitType.None;
    sweepSegment(
      ball,
      world,
      sweep,
      x | 0,
      y | 0,
      (x + dirX * segmentLength) | 0,
      (y + dirY * segmentLength) | 0,
    );
    const { hitDistance, stopLineY } = sweep;
    ball.x = x + dirX * hitDistance;
    ball.y = sweep.hit === HitType.StopLine ? stopLineY : y + dirY * hitDistance;
    sweep.remainingDistance -= hitDistance;
  } while (sweep.hit === HitType.None && sweep.remainingDistance > 0);
  return sweep.hit;
}

function recordHit(sweep: Sweep, hit: number, normalX: number, normalY: number): void {
  sweep.hit = hit;
  sweep.normalX = normalX;
  sweep.normalY = normalY;
}

function sweepBounds(ball: MovingBody, { width, radius }: CollisionWorld, sweep: Sweep): void {
  const { x, y, dirX, dirY } = ball;
  const clearanceX = Math.max(0, dirX < 0 ? x - radius : width - radius - x);
  if (clearanceX < Math.abs(dirX) * sweep.hitDistance) {
    sweep.hitDistance = clearanceX / Math.abs(dirX);
    recordHit(sweep, HitType.Wall, dirX < 0 ? 1 : -1, 0);
  }
  const clearanceY = Math.max(0, dirY < 0 ? y - radius : sweep.stopLineY - y);
  if (clearanceY < Math.abs(dirY) * sweep.hitDistance) {
    sweep.hitDistance = clearanceY / Math.abs(dirY);
    recordHit(sweep, dirY < 0 ? HitType.Wall : HitType.StopLine, 0, dirY < 0 ? 1 : -1);
  }
}

/** Broad phase: tests only what is in the segment's bounding box. Integer arguments avoid heap numbers. */
function sweepSegment(
  ball: MovingBody,
  world: CollisionWorld,
  sweep: Sweep,
  x: number,
  y: number,
  endX: number,
  endY: number,
): void {
  const { margin, offsetX, offsetY, pitchX, pitchY, columns, bricks } = world;
  const left = Math.min(x, endX) - margin;
  const right = Math.max(x, endX) + margin;
  const top = Math.min(y, endY) - margin;
  const bottom = Math.max(y, endY) + margin;
  if (left < 0 || right > world.width || top < 0 || bottom > sweep.stopLineY) sweepBounds(ball, world, sweep);
  if (bottom < offsetY || top > offsetY + world.rows * pitchY) return;

  const lastRow = Math.min(world.rows - 1, getGridIndex(bottom - offsetY, pitchY));
  if (!world.isUniform) {
    for (let row = getGridIndex(top - offsetY, pitchY); row <= lastRow; row++)
      sweepRow(ball, world, sweep, row, left, right);
    return;
  }
  const firstColumn = getGridIndex(left - offsetX, pitchX);
  const lastColumn = Math.min(columns - 1, getGridIndex(right - offsetX, pitchX));
  for (let row = getGridIndex(top - offsetY, pitchY); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (bricks[row * columns + column] !== NONE) sweepBrick(ball, world, sweep, column, row);
    }
  }
}

/** The ball in the frame of reference of a sliding row. */
const relativeBall: MovingBody = { x: NaN, y: NaN, dirX: NaN, dirY: NaN };

/** Tests the bricks of `row` from x = `left` to `right`, for a world that is not uniform. */
function sweepRow(
  ball: MovingBody,
  world: CollisionWorld,
  sweep: Sweep,
  row: number,
  left: number,
  right: number,
): void {
  const { columns, pitchX } = world;
  const rowLeft = world.offsetX + (world.rowOffsets[row] | 0);
  relativeBall.x = ball.x - world.rowOffsets[row];
  relativeBall.y = ball.y;
  relativeBall.dirX = ball.dirX;
  relativeBall.dirY = ball.dirY;
  // One more unit on each side covers the truncation of the offset.
  const lastColumn = Math.min(columns - 1, getGridIndex(right + 1 - rowLeft, pitchX));
  for (let column = getGridIndex(left - 1 - rowLeft, pitchX); column <= lastColumn; column++) {
    const cell = row * columns + column;
    if (world.bricks[cell] !== NONE && !canPassBrick(ball, world, cell))
      sweepBrick(relativeBall, getShapeWorld(world, cell), sweep, column, row);
  }
}

/** A ball passes a one-way brick in its direction, and leaves a one-way brick or a portal in any direction. */
function canPassBrick(ball: MovingBody, world: CollisionWorld, cell: number): boolean {
  if (!isPassage(world.bricks[cell])) return false;
  const { passDirection } = BRICK_TYPES[world.bricks[cell]];
  if (passDirection && passDirection[0] * ball.dirX + passDirection[1] * ball.dirY > 0) return true;
  return getBrickClearance(world, cell, ball.x, ball.y) < -CONTACT_EPSILON;
}

/** Returns the row or column at the integer `distance` into the grid, at least 0. Uses only integer values. */
function getGridIndex(distance: number, pitch: number): number {
  return distance < pitch ? 0 : (distance - (distance % pitch)) / pitch;
}

/** Narrow phase: casts the ball's center against the brick expanded by the radius, a rounded rectangle. */
function sweepBrick(
  ball: MovingBody,
  world: CollisionWorld,
  sweep: Sweep,
  column: number,
  row: number,
): void {
  const { dirX, dirY } = ball;
  const { radius, columns, bricks } = world;
  const cell = row * columns + column;
  const halfWidth = world.brickWidth / 2;
  const halfHeight = world.brickHeight / 2;
  const x = ball.x - (world.offsetX + column * world.pitchX + halfWidth);
  const y = ball.y - (world.offsetY + row * world.pitchY + halfHeight);

  // The top or bottom face, whichever faces the ball's direction.
  const clearanceY = (dirY < 0 ? y : -y) - halfHeight - radius;
  if (clearanceY > -CONTACT_EPSILON && clearanceY < Math.abs(dirY) * sweep.hitDistance && dirY !== 0) {
    const distance = Math.max(0, clearanceY / Math.abs(dirY));
    const contactOffset = x + dirX * distance;
    const hasNeighbor =
      contactOffset < 0
        ? column > 0 && bricks[cell - 1] !== NONE
        : column < columns - 1 && bricks[cell + 1] !== NONE;
    if (
      Math.abs(contactOffset) <=
      halfWidth + (hasNeighbor && world.gapX <= MAX_SEAM_WIDTH ? world.gapX / 2 + CONTACT_EPSILON : 0)
    ) {
      sweep.hitDistance = distance;
      return recordHit(sweep, cell, 0, dirY < 0 ? 1 : -1);
    }
  }

  const clearanceX = (dirX < 0 ? x : -x) - halfWidth - radius;
  if (clearanceX > -CONTACT_EPSILON && clearanceX < Math.abs(dirX) * sweep.hitDistance && dirX !== 0) {
    const distance = Math.max(0, clearanceX / Math.abs(dirX));
    const contactOffset = y + dirY * distance;
    const hasNeighbor =
      contactOffset < 0
        ? row > 0 && bricks[cell - columns] !== NONE
        : row < world.rows - 1 && bricks[cell + columns] !== NONE;
    if (
      Math.abs(contactOffset) <=
      halfHeight + (hasNeighbor && world.gapY <= MAX_SEAM_WIDTH ? world.gapY / 2 + CONTACT_EPSILON : 0)
    ) {
      sweep.hitDistance = distance;
      return recordHit(sweep, cell, dirX < 0 ? 1 : -1, 0);
    }
  }

  for (let corner = 0; corner < 4; corner++) {
    const cornerDx = corner & 1 ? x - halfWidth : x + halfWidth;
    const cornerDy = corner & 2 ? y - halfHeight : y + halfHeight;
    const closestApproachDistance = -(cornerDx * dirX + cornerDy * dirY);
    const perpendicularDistance = cornerDx * dirY - cornerDy * dirX;
    const halfChordSquared = radius * radius - perpendicularDistance * perpendicularDistance;
    if (closestApproachDistance <= CONTACT_EPSILON || halfChordSquared <= 0) continue;
    const distance = Math.max(0, closestApproachDistance - Math.sqrt(halfChordSquared));
    if (distance >= sweep.hitDistance) continue;
    sweep.hitDistance = distance;
    sweep.hit = cell;
    sweep.normalX = (cornerDx + dirX * distance) / radius;
    sweep.normalY = (cornerDy + dirY * distance) / radius;
  }
}
