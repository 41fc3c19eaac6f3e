// Geometry of the ball among the bricks that block it.
import { clamp, lerp, getMagnitude } from '../../../core/math/scalar';
import { NONE } from './brick-types';
import { getDistanceToCell, getNearestX, getNearestY } from './cell-geometry';
import { BALL_RADIUS, getCellLeft, getCellTop, FIELD_WIDTH, type Grid } from './level';

export interface Obstacles {
  grid: Grid;
  /** Brick kind by cell, or NONE. */
  bricks: readonly number[];
  /** Whether each brick kind blocks the ball. */
  isSolidByKind: readonly boolean[];
}

/** A gap up to this wide between two bricks is a seam: it collides as one flat face, not as two corners. */
export const MAX_SEAM_WIDTH = 8;

/** Bounds the cells that `getClearance` examines. In field units, as are the following. */
const MAX_CLEARANCE = 4;
const EPSILON = 1e-6;
/** A path that passes closer than this to an obstacle counts as blocked. */
const MIN_PATH_CLEARANCE = 0.01;
/** A path counts as clear once this little of it remains, since its end may touch an obstacle. */
const PATH_END_TOLERANCE = 0.1;
/** Steps along a brick's outline: the minimum past a blocked point, and the step past a free one. */
const MIN_OUTLINE_STEP = 0.05;
const FREE_OUTLINE_STEP = 1;

function isObstacle({ grid, bricks, isSolidByKind }: Obstacles, column: number, row: number): boolean {
  if (column < 0 || column >= grid.columns || row < 0 || row >= grid.rows) return false;
  const kind = bricks[row * grid.columns + column];
  return kind !== NONE && isSolidByKind[kind];
}

/** Returns the distance from a ball at (x, y) to the nearest obstacle, up to MAX_CLEARANCE. Negative on overlap. */
function getClearance(obstacles: Obstacles, x: number, y: number): number {
  const { grid } = obstacles;
  const range = BALL_RADIUS + MAX_CLEARANCE;
  const pitchX = grid.brickWidth + grid.gapX;
  const pitchY = grid.brickHeight + grid.gapY;
  const firstColumn = Math.max(0, Math.floor((x - range - grid.offsetX) / pitchX));
  const firstRow = Math.max(0, Math.floor((y - range - grid.offsetY) / pitchY));
  let minSquaredDistance = range * range;
  for (let row = firstRow; row < grid.rows; row++) {
    const top = getCellTop(grid, row);
    if (top >= y + range) break;
    const dy = y - clamp(y, top, top + grid.brickHeight);
    for (
      let column = firstColumn, left = getCellLeft(grid, column);
      left < x + range;
      column++, left += pitchX
    ) {
      if (!isObstacle(obstacles, column, row)) continue;
      const dx = x - clamp(x, left, left + grid.brickWidth);
      minSquaredDistance = Math.min(minSquaredDistance, dx * dx + dy * dy);
    }
  }
  return Math.sqrt(minSquaredDistance) - BALL_RADIUS;
}

/** Whether the ball can move in a straight line between two points of the field. Uses sphere tracing. */
export function isPathClear(
  obstacles: Obstacles,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): boolean {
  const length = getMagnitude(toX - fromX, toY - fromY);
  for (let distance = 0; distance < length - PATH_END_TOLERANCE; ) {
    const fraction = distance / length;
    const clearance = getClearance(obstacles, lerp(fromX, toX, fraction), lerp(fromY, toY, fraction));
    if (clearance < MIN_PATH_CLEARANCE) return false;
    distance += clearance;
  }
  return true;
}

/** Whether a ball at (x, y) can move straight to the nearest point of `cell` and touch it before any obstacle. */
export function canHitCell(obstacles: Obstacles, cell: number, x: number, y: number): boolean {
  const { grid } = obstacles;
  const distance = getDistanceToCell(grid, cell, x, y);
  if (distance <= BALL_RADIUS) return true;
  const contactX = lerp(getNearestX(grid, cell, x), x, BALL_RADIUS / distance);
  const contactY = lerp(getNearestY(grid, cell, y), y, BALL_RADIUS / distance);
  return (
    getClearance(obstacles, contactX, contactY) > -EPSILON && isPathClear(obstacles, x, y, contactX, contactY)
  );
}

/**
 * Returns how many cells away an obstacle faces a seam so that the ball fits between the corners but cannot reach
 * the seam's midpoint, or 0 if none can. `gap` and `pitch` are measured perpendicular to the seam's face.
 */
function getSealingOffset(seamWidth: number, gap: number, pitch: number): number {
  if (seamWidth > MAX_SEAM_WIDTH) return 0;
  for (let offset = 1, distance = gap; distance < 2 * BALL_RADIUS; offset++, distance += pitch) {
    const fitsBetweenCorners = getMagnitude(seamWidth, distance) > 2 * BALL_RADIUS;
    if (fitsBetweenCorners && getMagnitude(seamWidth / 2, distance - BALL_RADIUS) < BALL_RADIUS)
      return offset;
  }
  return 0;
}

/** Quadrants of a cell are numbered 0 to 3: bit 0 selects the left side, and bit 1 the top. */
const getSignX = (quadrant: number): number => (quadrant & 1 ? -1 : 1);
const getSignY = (quadrant: number): number => (quadrant & 2 ? -1 : 1);

/** Returns a bitmask of the quadrants of `cell` in which the ball can only hit an obstacle's half of a seam. */
export function getSeamSealedQuadrants(obstacles: Obstacles, cell: number): number {
  const { columns, gapX, gapY, brickWidth, brickHeight } = obstacles.grid;
  const rowOffset = getSealingOffset(gapX, gapY, brickHeight + gapY);
  const columnOffset = getSealingOffset(gapY, gapX, brickWidth + gapX);
  if (!rowOffset && !columnOffset) return 0;
  const column = cell % columns;
  const row = (cell - column) / columns;
  let mask = 0;
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const isSealed =
      isObstacle(obstacles, column + getSignX(quadrant) * (columnOffset || 1), row) &&
      isObstacle(obstacles, column, row + getSignY(quadrant) * (rowOffset || 1));
    if (isSealed) mask |= 1 << quadrant;
  }
  return mask;
}

/**
 * Whether `predicate` holds for some position at which the ball touches `cell` and overlaps neither an obstacle
 * nor the field's boundary. Traces the cell's outline, offset by the radius, and skips ahead by each overlap's depth.
 */
export function hasContactPoint(
  obstacles: Obstacles,
  cell: number,
  predicate: (x: number, y: number) => boolean,
): boolean {
  const { grid } = obstacles;
  const halfWidth = grid.brickWidth / 2 + BALL_RADIUS;
  const halfHeight = grid.brickHeight / 2 + BALL_RADIUS;
  const centerX = getCellLeft(grid, cell % grid.columns) + grid.brickWidth / 2;
  const centerY = getCellTop(grid, Math.floor(cell / grid.columns)) + grid.brickHeight / 2;
  const sealedQuadrants = getSeamSealedQuadrants(obstacles, cell);
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    if (sealedQuadrants & (1 << quadrant)) continue;
    for (let offset = 0; offset <= halfWidth + halfHeight; ) {
      // A point of the outline's bounding box, projected onto the outline. The projection never lengthens a step.
      const boxX = centerX + getSignX(quadrant) * Math.min(offset, halfWidth);
      const boxY = centerY + getSignY(quadrant) * (halfHeight - Math.max(0, offset - halfWidth));
      const fraction = BALL_RADIUS / getDistanceToCell(grid, cell, boxX, boxY);
      const x = lerp(getNearestX(grid, cell, boxX), boxX, fraction);
      const y = lerp(getNearestY(grid, cell, boxY), boxY, fraction);
      const boundaryClearance = Math.min(x, y, FIELD_WIDTH - x) - BALL_RADIUS;
      const overlap = -Math.min(getClearance(obstacles, x, y), boundaryClearance);
      if (overlap > EPSILON) offset += Math.max(overlap, MIN_OUTLINE_STEP);
      else if (predicate(x, y)) return true;
      else offset += FREE_OUTLINE_STEP;
    }
  }
  return false;
}
