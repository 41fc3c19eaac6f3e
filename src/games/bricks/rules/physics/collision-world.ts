// The geometry that a ball collides with.
import { isBumper, isPassage } from '../../levels/brick-types';
import { getBumperRadius, getDistanceToCell } from '../../levels/cell-geometry';
import type { BrickLevel, Grid } from '../../levels/level';

/** Two side walls, a ceiling and a grid of bricks. Nothing in it moves during a sweep. */
export interface CollisionWorld extends Grid {
  readonly width: number;
  readonly radius: number;
  /** The broad phase's integer margin: the radius, plus 1 for the truncation of positions. */
  readonly margin: number;
  readonly pitchX: number;
  readonly pitchY: number;
  /** NONE where a cell is empty. */
  readonly bricks: readonly number[];
  /** By row: its horizontal distance from the drawn position. */
  readonly rowOffsets: readonly number[];
  /** Every brick is a solid rectangle at its drawn position, which allows a faster sweep. */
  readonly isUniform: boolean;
  /** The same world with each brick shrunk by the bumper radius, and the ball grown by it. Only if there is a bumper. */
  readonly bumperWorld: CollisionWorld | undefined;
}

export function createCollisionWorld(
  grid: Grid & Pick<BrickLevel, 'slidingRows'>,
  bricks: readonly number[],
  width: number,
  radius: number,
  rowOffsets: readonly number[] = new Array<number>(grid.rows).fill(0),
): CollisionWorld {
  const { rows, columns, offsetX, offsetY, gapX, gapY, brickWidth, brickHeight } = grid;
  const [pitchX, pitchY] = [brickWidth + gapX, brickHeight + gapY];
  const world = {
    rows,
    columns,
    offsetX,
    offsetY,
    gapX,
    gapY,
    brickWidth,
    brickHeight,
    width,
    radius,
    margin: Math.ceil(radius) + 1,
    pitchX,
    pitchY,
    bricks,
    rowOffsets,
    isUniform: !grid.slidingRows && !bricks.some((kind) => isPassage(kind) || isBumper(kind)),
    bumperWorld: undefined as CollisionWorld | undefined,
  };
  if (bricks.some(isBumper)) world.bumperWorld = createBumperWorld(world);
  return world;
}

function createBumperWorld(world: CollisionWorld): CollisionWorld {
  const inset = getBumperRadius(world);
  return {
    ...world,
    offsetX: world.offsetX + inset,
    offsetY: world.offsetY + inset,
    gapX: world.gapX + 2 * inset,
    gapY: world.gapY + 2 * inset,
    brickWidth: world.brickWidth - 2 * inset,
    brickHeight: world.brickHeight - 2 * inset,
    radius: world.radius + inset,
  };
}

/** Returns the world in which the brick in `cell` is a rectangle. */
export function getShapeWorld(world: CollisionWorld, cell: number): CollisionWorld {
  return (isBumper(world.bricks[cell]) && world.bumperWorld) || world;
}

/** Returns the gap between a ball at (`x`, `y`) and the brick in `cell`. It is negative if they overlap. */
export function getBrickClearance(world: CollisionWorld, cell: number, x: number, y: number): number {
  const shapeWorld = getShapeWorld(world, cell);
  return getDistanceToCell(shapeWorld, cell, x, y) - shapeWorld.radius;
}
