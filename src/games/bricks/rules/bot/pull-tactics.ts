// When the bot uses the pull to aim. `Bot` also uses it to save a ball that it cannot reach.
import { NONE } from '../../levels/brick-types';
import { getCellCenterX, getCellCenterY } from '../../levels/cell-geometry';
import { Reachability } from '../../levels/reachability';
import type { State } from '../state';

/** With more reachable bricks than this, an unaimed ball is likely to hit one. */
const MAX_BRICK_COUNT = 8;
/** The height of a brick above the ball, below which a pull has no time to turn the ball. */
const MIN_TARGET_HEIGHT = 120;

/** Returns the lowest brick that a pull from directly below it can steer the only ball into, or NONE. */
export function findPullTargetCell({ balls, board, collisionWorld }: Readonly<State>): number {
  const ball = balls.items[0];
  if (balls.count !== 1 || ball.dirY > 0 || board.reachableCount > MAX_BRICK_COUNT) return NONE;
  const { columns } = collisionWorld;
  for (let cell = board.bricks.length - 1; cell >= 0; cell--) {
    if (board.reachability[cell] !== Reachability.Reachable) continue;
    let cellBelow = cell + columns;
    while (cellBelow < board.bricks.length && board.bricks[cellBelow] === NONE) cellBelow += columns;
    const height = ball.y - getCellCenterY(collisionWorld, cell);
    const isInRange = Math.abs(ball.x - getCellCenterX(collisionWorld, cell)) < height;
    if (cellBelow >= board.bricks.length && height > MIN_TARGET_HEIGHT && isInRange) return cell;
  }
  return NONE;
}
