import { moveTowards } from '../../../../core/math/scalar';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { NONE } from '../../levels/brick-types';
import { BALL_RADIUS, FIELD_WIDTH, getCellLeft, getCellTop } from '../../levels/level';
import { getTrackOffset } from '../../levels/sliding-rows';
import { getBrickClearance } from '../physics/collision-world';
import type { State } from '../state';
import { SLIDE } from '../tuning';

/** A row stops this far from a ball. */
const MIN_CLEARANCE = 0.01;

/**
 * Moves each sliding row toward its scheduled offset. A row skips a step that would overlap a ball, and catches up
 * later. Balls are therefore always swept against static geometry, and no row can push one into a wall or a brick.
 */
export function moveRows(state: State): void {
  const { rowOffsets, previousRowOffsets } = state.board;
  for (let index = 0; index < state.rowTracks.length; index++) {
    const track = state.rowTracks[index];
    const { row } = track;
    const maxStep = (Math.abs(track.speed) * SLIDE.catchUpSpeedScale) / TICKS_PER_SECOND;
    previousRowOffsets[row] = rowOffsets[row];
    rowOffsets[row] = moveTowards(rowOffsets[row], getTrackOffset(track, state.levelTicks), maxStep);
    if (hasRowHitBall(state, row)) rowOffsets[row] = previousRowOffsets[row];
  }
}

function hasRowHitBall({ balls, board, collisionWorld: world }: State, row: number): boolean {
  const top = getCellTop(world, row);
  const step = board.rowOffsets[row] - board.previousRowOffsets[row];
  for (let index = 0; index < balls.count; index++) {
    const { x, y } = balls.items[index];
    if (y <= top - BALL_RADIUS || y >= top + world.brickHeight + BALL_RADIUS) continue;
    for (let cell = row * world.columns; cell < (row + 1) * world.columns; cell++) {
      if (board.bricks[cell] === NONE) continue;
      const clearance = getBrickClearance(world, cell, x, y);
      if (clearance >= MIN_CLEARANCE) continue;
      // A ball that was already inside is crossing a portal or a one-way brick, and does not stop the row.
      const previousClearance = getBrickClearance(world, cell, x + step, y);
      if (clearance < previousClearance && previousClearance > -MIN_CLEARANCE) return true;
    }
  }
  return false;
}

/** Returns whether a brick in `cell` stays in the field at every offset of its row. */
export function isCellAlwaysInField({ level, rowTracks }: Readonly<State>, cell: number): boolean {
  const track = rowTracks.find(({ row }) => row === Math.floor(cell / level.columns));
  const left = getCellLeft(level, cell % level.columns);
  return !track || (left + track.minOffset >= 0 && left + level.brickWidth + track.maxOffset <= FIELD_WIDTH);
}
