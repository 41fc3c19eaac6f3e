import type { GameEventBuffer } from '../../../../core/simulation/events';
import { clamp, getMagnitude } from '../../../../core/math/scalar';
import { releaseItem, acquireItem } from '../../../../core/simulation/pool';
import { getRandomInRange } from '../../../../core/math/random';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { FIELD_WIDTH } from '../../levels/level';
import { GameEventType } from '../events';
import { clampDirectionAngle, rotateDirection } from '../physics/direction';
import { awardPoints } from '../scoring';
import type { Drifter, State } from '../state';
import { DRIFTER } from '../tuning';

const { radius } = DRIFTER;

function createDrifter(): Drifter {
  return { x: 0, y: 0, previousX: 0, previousY: 0, dirX: 0, dirY: 1, turnRate: 0, ageTicks: 0 };
}

/** Spawns drifters at the top of the field, and moves them along random arcs. */
export function moveDrifters(state: State, events: GameEventBuffer): void {
  if (state.level.drifters && state.levelTicks % DRIFTER.spawnIntervalTicks === DRIFTER.firstSpawnTick)
    spawnDrifter(state, events);
  for (let index = 0; index < state.drifters.count; index++) {
    const drifter = state.drifters.items[index];
    drifter.previousX = drifter.x;
    drifter.previousY = drifter.y;
    if (++drifter.ageTicks % DRIFTER.turnIntervalTicks === 0)
      drifter.turnRate = getRandomInRange(state.random, -1, 1);
    rotateDirection(drifter, drifter.turnRate * DRIFTER.maxTurnRate);
    clampDirectionAngle(drifter);
    const x = drifter.x + (drifter.dirX * DRIFTER.speed) / TICKS_PER_SECOND;
    const y = drifter.y + (drifter.dirY * DRIFTER.speed) / TICKS_PER_SECOND;
    drifter.x = clamp(x, radius, FIELD_WIDTH - radius);
    drifter.y = clamp(y, radius, DRIFTER.maxY);
    if (drifter.x !== x) drifter.dirX = -drifter.dirX;
    if (drifter.y !== y) drifter.dirY = -drifter.dirY;
  }
}

function spawnDrifter(state: State, events: GameEventBuffer): void {
  const drifter = acquireItem(state.drifters, DRIFTER.maxCount, createDrifter);
  if (!drifter) return;
  drifter.x = drifter.previousX = getRandomInRange(state.random, radius, FIELD_WIDTH - radius);
  drifter.y = drifter.previousY = radius;
  drifter.dirX = drifter.turnRate = drifter.ageTicks = 0;
  drifter.dirY = 1;
  events.emit(GameEventType.DrifterSpawned, drifter.x, drifter.y);
}

/** Returns the index of a drifter that overlaps the circle of `otherRadius` at `center`, or -1. */
export function findDrifterIndex(
  { drifters }: Readonly<State>,
  center: { x: number; y: number },
  otherRadius: number,
): number {
  // Recorded runs depend on the truncation.
  const x = Math.trunc(center.x);
  const y = Math.trunc(center.y);
  for (let index = 0; index < drifters.count; index++) {
    const drifter = drifters.items[index];
    if (
      drifter.ageTicks >= DRIFTER.fadeInTicks &&
      getMagnitude(drifter.x - x, drifter.y - y) < radius + otherRadius
    )
      return index;
  }
  return -1;
}

export function destroyDrifter(state: State, index: number, events: GameEventBuffer): void {
  const { x, y } = state.drifters.items[index];
  releaseItem(state.drifters, index);
  events.emit(GameEventType.DrifterDestroyed, x, y);
  awardPoints(state, DRIFTER.points, x, y, events);
}
