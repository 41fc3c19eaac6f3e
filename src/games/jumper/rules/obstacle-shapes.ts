import { BALL_RADIUS, RUN } from './tuning';

/** The size of one brick of an obstacle, in units. */
export const BRICK = { width: 30, height: 20 };

/** A stack stands on the track, a load hangs from a balloon, and a gap is a break in the track. */
export interface ObstaclePart {
  kind: 'stack' | 'load' | 'gap';
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** The input that clears an obstacle, and the ticks of empty track that it needs before and after. */
interface Move {
  isJump: boolean;
  /** A tap is too short for it. The view marks such obstacles. */
  needsHold: boolean;
  holdTicks: number;
  ticksBefore: number;
  ticksAfter: number;
}

export const MOVES = {
  roll: { isJump: false, needsHold: false, holdTicks: 0, ticksBefore: 6, ticksAfter: 4 },
  hop: { isJump: true, needsHold: false, holdTicks: RUN.hopHoldTicks, ticksBefore: 13, ticksAfter: 19 },
  leap: { isJump: true, needsHold: true, holdTicks: RUN.leapHoldTicks, ticksBefore: 19, ticksAfter: 28 },
} satisfies Record<string, Move>;

/** An obstacle type: the parts that a single move clears. */
export interface ObstacleShape {
  /** The minimum distance at which it appears. The ball is then fast enough to clear it. */
  minMeters: number;
  move: Move;
  parts: ObstaclePart[];
  width: number;
  /** The part of kind `gap`, if any. */
  gap: ObstaclePart | undefined;
}

function createBrickPart(
  kind: ObstaclePart['kind'],
  column: number,
  bottom: number,
  rowCount: number,
): ObstaclePart {
  const left = column * BRICK.width;
  return { kind, left, right: left + BRICK.width, bottom, top: bottom + rowCount * BRICK.height };
}

/** Returns adjacent stacks with `rowCounts` bricks each. A count of 0 leaves its column empty. */
const createStacks = (...rowCounts: number[]): ObstaclePart[] =>
  rowCounts.flatMap((rowCount, column) => (rowCount ? createBrickPart('stack', column, 0, rowCount) : []));
const createHangingLoad = (bottom: number, rowCount: number): ObstaclePart =>
  createBrickPart('load', 0, bottom, rowCount);
const createGap = (width: number, left = 0): ObstaclePart => ({
  kind: 'gap',
  left,
  right: left + width,
  bottom: 0,
  top: 0,
});

function createShape(minMeters: number, move: Move, ...parts: ObstaclePart[]): ObstacleShape {
  const width = Math.max(...parts.map((part) => part.right));
  return { minMeters, move, parts, width, gap: parts.find((part) => part.kind === 'gap') };
}

/** Append only: saves store indices into this table. `minMeters` need not be in order. */
export const OBSTACLE_SHAPES: readonly ObstacleShape[] = [
  createShape(0, MOVES.hop, ...createStacks(2)),
  createShape(0, MOVES.hop, ...createStacks(1, 1)),
  createShape(40, MOVES.leap, ...createStacks(5)),
  createShape(70, MOVES.hop, createGap(110)),
  createShape(100, MOVES.hop, ...createStacks(2, 2)),
  createShape(140, MOVES.roll, createHangingLoad(60, 7)),
  createShape(190, MOVES.leap, ...createStacks(2, 4, 2)),
  createShape(250, MOVES.leap, createGap(210)),
  createShape(320, MOVES.leap, ...createStacks(6)),
  createShape(400, MOVES.hop, ...createStacks(2), createHangingLoad(168, 2)),
  createShape(500, MOVES.leap, ...createStacks(4, 0, 0, 4)),
  createShape(620, MOVES.hop, ...createStacks(1, 2, 2, 1)),
  createShape(760, MOVES.leap, ...createStacks(4), createGap(170, BRICK.width + 24)),
  createShape(900, MOVES.leap, ...createStacks(4, 5, 6)),
  createShape(1100, MOVES.leap, createGap(320)),
  createShape(1300, MOVES.leap, ...createStacks(2, 0, 0, 6, 0, 0, 2)),
];

const { ledgeTolerance, hitRadius } = RUN;

/**
 * Returns true if the ball is within `margin` of `part`. `x` is relative to the obstacle, and a `margin` of 0
 * tests for a collision.
 */
export function isNearPart(margin: number, part: ObstaclePart, x: number, height: number): boolean {
  // A gap collides only with the ball's lowest point.
  const isGap = part.kind === 'gap';
  const y = isGap ? height : height + BALL_RADIUS;
  const maxDistance = isGap ? margin : margin + hitRadius;
  const dx = Math.max(0, Math.max(part.left - x, x - part.right) + (isGap ? ledgeTolerance : 0));
  const dy = Math.max(0, part.bottom - y, y - part.top);
  return dx * dx + dy * dy <= maxDistance * maxDistance;
}
