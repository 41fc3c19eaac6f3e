import type { GameEventBuffer } from '../../../../core/simulation/events';
import { moveTowards } from '../../../../core/math/scalar';
import { releaseItem } from '../../../../core/simulation/pool';
import { getRandomItem } from '../../../../core/math/random';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import type { CapsuleAction } from '../../levels/capsule-table';
import { CapsuleKind, CAPSULE_TYPES } from '../../levels/capsule-types';
import { FIELD_HEIGHT } from '../../levels/level';
import { addBall, splitBall } from './balls';
import { GameEventType } from '../events';
import { resizePaddle, overlapsPaddleSweep } from './paddle';
import { awardPoints, addLife } from '../scoring';
import type { State } from '../state';
import { clearEffects, extendEffects, startEffect } from '../effect-timers';
import { CAPSULE, PADDLE } from '../tuning';

export const FALL_PER_TICK = CAPSULE.fallSpeed / TICKS_PER_SECOND;

const ACTION_HANDLERS: Record<CapsuleAction, (state: State, events: GameEventBuffer) => void> = {
  widenPaddle: (state) => resizePaddle(state.paddle, 1),
  narrowPaddle: (state) => resizePaddle(state.paddle, -1),
  splitBall,
  addBall: (state) => addBall(state, 'none'),
  addLife,
  doubleFallingCapsules,
  extendEffects,
  clearEffects,
  openExit(state) {
    state.isExitOpen = true;
  },
};

export function moveCapsules(state: State, events: GameEventBuffer): void {
  const { capsules, paddle } = state;
  for (let index = capsules.count - 1; index >= 0; index--) {
    // `doubleFallingCapsules` may have emptied the pool.
    if (index >= capsules.count) return;
    const capsule = capsules.items[index];
    capsule.previousX = capsule.x;
    const previousY = (capsule.previousY = capsule.y);
    const y = (capsule.y = previousY + FALL_PER_TICK);
    const { harmfulMagnetSpeed, helpfulMagnetSpeed } = state.modifiers;
    const magnetSpeed = CAPSULE_TYPES[capsule.kind].isHarmful ? harmfulMagnetSpeed : helpfulMagnetSpeed;
    capsule.x = moveTowards(capsule.x, paddle.x, magnetSpeed / TICKS_PER_SECOND);
    const isAtPaddleHeight =
      y >= PADDLE.top - CAPSULE.height / 2 && y <= PADDLE.top + PADDLE.height + CAPSULE.height / 2;
    const isCaught = isAtPaddleHeight && overlapsPaddleSweep(state, capsule, CAPSULE.width / 2);
    if (isCaught || y > FIELD_HEIGHT + CAPSULE.height) releaseItem(capsules, index);
    if (isCaught) collectCapsule(state, capsule.kind, events);
  }
}

/** Applies the effects in the table row of `kind`. */
export function collectCapsule(state: State, kind: number, events: GameEventBuffer): void {
  const { outcomes, points, modifiers, action } = CAPSULE_TYPES[kind];
  if (outcomes) return collectCapsule(state, CapsuleKind[getRandomItem(state.random, outcomes)], events);
  events.emit(GameEventType.CapsuleCollected, state.paddle.x, PADDLE.top, kind);
  if (points) awardPoints(state, points, state.paddle.x, PADDLE.top, events);
  if (modifiers) startEffect(state, kind);
  if (action) ACTION_HANDLERS[action](state, events);
}

/** Removes every falling capsule, and collects each twice unless it is harmful, random or has this action. */
function doubleFallingCapsules(state: State, events: GameEventBuffer): void {
  const { capsules } = state;
  while (capsules.count > 0) {
    const { kind } = capsules.items[--capsules.count];
    const { isHarmful, outcomes, action } = CAPSULE_TYPES[kind];
    if (isHarmful || outcomes || action === 'doubleFallingCapsules') continue;
    collectCapsule(state, kind, events);
    collectCapsule(state, kind, events);
  }
}

/** Removes every falling capsule at the end of a level, and awards its points and lives. */
export function collectRemainingCapsules(state: State, events: GameEventBuffer): void {
  const { capsules } = state;
  while (capsules.count > 0) {
    const { kind, x, y } = capsules.items[--capsules.count];
    const { points, action } = CAPSULE_TYPES[kind];
    if (points) awardPoints(state, points, x, y, events);
    if (action === 'addLife') addLife(state, events);
  }
}
