import { NONE } from '../levels/brick-types';
import { FIELD_HEIGHT } from '../levels/level';
import { Reachability } from '../levels/reachability';
import { getDamagedKind } from './brick-forms';
import { createBall } from './entities/balls';
import { isBossDefeatImminent } from './entities/boss-damage';
import { isLockedKey } from './entities/locks';
import { Sweep, sweepBall } from './physics/collision';
import type { State } from './state';
import { RUN } from './tuning';

const sweep = new Sweep();
const probeBall = createBall();

/** Returns whether a ball will break the last brick, or defeat the boss, within `RUN.slowMotionDistance`. */
export function isFinalHitImminent(state: Readonly<State>): boolean {
  const { board, balls, collisionWorld, level } = state;
  if (level.boss) return isBossDefeatImminent(state);
  if (board.reachableCount + board.energyOnlyCount !== 1) return false;
  for (let index = 0; index < balls.count; index++) {
    const ball = balls.items[index];
    probeBall.x = ball.x;
    probeBall.y = ball.y;
    probeBall.dirX = ball.dirX;
    probeBall.dirY = ball.dirY;
    sweep.remainingDistance = RUN.slowMotionDistance;
    sweep.stopLineY = FIELD_HEIGHT;
    const cell = sweepBall(probeBall, collisionWorld, sweep);
    if (
      cell >= 0 &&
      board.reachability[cell] !== Reachability.None &&
      getDamagedKind(board.bricks[cell]) === NONE
    )
      return !board.bricks.some(isLockedKey);
  }
  return false;
}

export function getTimeScale(state: Readonly<State>): number {
  if (state.isFinalHitImminent || (state.phase === 'cleared' && state.phaseTicks < RUN.slowMotionTicks))
    return RUN.slowMotionTimeScale;
  return state.isFastForwarding ? RUN.fastForwardTimeScale : 1;
}
