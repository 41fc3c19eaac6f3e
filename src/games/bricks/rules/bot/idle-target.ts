import { CAPSULE_TYPES } from '../../levels/capsule-types';
import { FIELD_WIDTH } from '../../levels/level';
import { Reachability, BLOCKS_BALL } from '../../levels/reachability';
import { NONE } from '../../levels/brick-types';
import { FALL_PER_TICK } from '../entities/capsules';
import { getCellCenterX } from '../../levels/cell-geometry';
import type { State } from '../state';
import { CAPSULE, LASER, PADDLE } from '../tuning';
import { avoidBossAttacks, findBossFiringX } from './boss-tactics';
import { clampAwayFromHazard, DETECTION_HEIGHT } from './hazards';

/** Subtracted from the height of a capsule with `isBotPriority`. */
const PRIORITY_HEIGHT_BONUS = 80;

/**
 * Returns the paddle's target x while no ball is about to land: a helpful capsule, a position clear of
 * hazards, or a firing position. Returns `landingX` if the target is more than `maxDetour` from it.
 */
export function getIdleTargetX(
  state: Readonly<State>,
  landingX: number,
  maxDetour: number,
  unitsPerTick: number,
): number {
  let targetX = state.isExitOpen
    ? FIELD_WIDTH
    : state.modifiers.hasLaser
      ? findFiringX(state, landingX)
      : landingX;
  let minWeightedHeight = DETECTION_HEIGHT;
  const { capsules, paddle } = state;
  for (let index = 0; index < capsules.count; index++) {
    const { kind, x, y } = capsules.items[index];
    const height = PADDLE.top - y;
    const { isBotPriority, isHarmful } = CAPSULE_TYPES[kind];
    const weightedHeight = height - (isBotPriority ? PRIORITY_HEIGHT_BONUS : 0);
    if (isHarmful || weightedHeight >= minWeightedHeight || height < -PADDLE.height) continue;
    if (Math.abs(x - paddle.x) - paddle.width / 2 > ((height + PADDLE.height) / FALL_PER_TICK) * unitsPerTick)
      continue;
    minWeightedHeight = weightedHeight;
    targetX = x;
  }
  if (minWeightedHeight > 0) targetX = avoidHazards(state, targetX);
  return Math.abs(targetX - landingX) <= maxDetour ? targetX : landingX;
}

function avoidHazards(state: Readonly<State>, targetX: number): number {
  const { capsules } = state;
  for (let index = 0; index < capsules.count; index++) {
    const { kind, x, y } = capsules.items[index];
    const isNear = y > PADDLE.top - DETECTION_HEIGHT / 2 && y < PADDLE.top + PADDLE.height + CAPSULE.height;
    if (isNear && CAPSULE_TYPES[kind].isHarmful)
      targetX = clampAwayFromHazard(state, targetX, x, CAPSULE.width);
  }
  return avoidBossAttacks(state, targetX);
}

/** Returns the nearest paddle x that puts a gun under a breakable brick or the boss, or `fallbackX`. */
function findFiringX(state: Readonly<State>, fallbackX: number): number {
  const { collisionWorld, board, paddle, boss } = state;
  if (boss.health > 0) return findBossFiringX(state);
  let bestX = fallbackX;
  let minDistance = Infinity;
  for (let column = 0; column < collisionWorld.columns; column++) {
    let cell = (collisionWorld.rows - 1) * collisionWorld.columns + column;
    while (cell >= 0 && board.bricks[cell] === NONE) cell -= collisionWorld.columns;
    if (cell < 0 || BLOCKS_BALL[board.bricks[cell]] || board.reachability[cell] === Reachability.None)
      continue;
    const x = getCellCenterX(collisionWorld, cell);
    const candidateX = x + (x < FIELD_WIDTH / 2 ? 1 : -1) * (paddle.width / 2 - LASER.gunInset);
    if (Math.abs(candidateX - paddle.x) >= minDistance) continue;
    minDistance = Math.abs(candidateX - paddle.x);
    bestX = candidateX;
  }
  return bestX;
}
