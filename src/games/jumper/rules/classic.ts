import type { GameEventBuffer } from '../../../core/simulation/events';
import { Button, type Input } from '../../../core/simulation/input';
import { createRandom, getRandomInRange, getRandomIndex } from '../../../core/math/random';
import { AIRBORNE_STEPS, overlapsBlock, getBlockLeft, ticksToSteps } from './block';
import { GameEventType } from './events';
import { UNSET_TIME, type ClassicState } from './state';
import { CLASSIC } from './tuning';
import { computeClassicTimingError } from './timing-error';

function spawnBlock({ block, random }: ClassicState, step: number): void {
  block.scrollDistance += block.speed * (step - block.spawnStep);
  block.spawnStep = step;
  block.height = CLASSIC.minHeight + getRandomIndex(random, CLASSIC.maxHeight - CLASSIC.minHeight + 1);
  block.speed = getRandomInRange(random, CLASSIC.minSpeed, CLASSIC.maxSpeed);
  block.isHit = false;
}

export function createClassicState(seed: number): ClassicState {
  const state: ClassicState = {
    mode: 'classic',
    random: createRandom(seed),
    tick: 0,
    timingError: { errorMs: 0, isRelease: false },
    block: { height: 0, speed: 0, spawnStep: 0, scrollDistance: 0, isHit: false },
    takeoffStep: UNSET_TIME,
    hitStopTicksLeft: 0,
    score: 0,
    bestStreak: 0,
  };
  spawnBlock(state, 0);
  return state;
}

function simulateStep(state: ClassicState, step: number, events: GameEventBuffer): void {
  const { block } = state;
  if (step - state.takeoffStep === AIRBORNE_STEPS) events.emit(GameEventType.Land);
  if (!block.isHit && overlapsBlock(block, step, state.takeoffStep)) {
    block.isHit = true;
    state.score = 0;
    state.hitStopTicksLeft = CLASSIC.hitStopTicks;
    state.timingError = computeClassicTimingError(state, step);
    events.emit(GameEventType.Crash);
  }
  if (getBlockLeft(block, step) > -CLASSIC.blockWidth) return;
  if (!block.isHit) {
    state.bestStreak = Math.max(state.bestStreak, ++state.score);
    events.emit(GameEventType.ObstaclePassed, 0, block.height, state.score);
  }
  spawnBlock(state, step);
}

/** Advances one tick, which contains one or two steps of 10 ms. */
export function stepClassic(state: ClassicState, input: Readonly<Input>, events: GameEventBuffer): void {
  if (state.hitStopTicksLeft > 0) {
    state.hitStopTicksLeft--;
    return;
  }
  let step = Math.floor(ticksToSteps(state.tick));
  if (input.pressed & Button.A && step - state.takeoffStep >= AIRBORNE_STEPS) {
    state.takeoffStep = step;
    events.emit(GameEventType.Jump);
  }
  const lastStep = Math.floor(ticksToSteps(++state.tick));
  while (step < lastStep) simulateStep(state, ++step, events);
}
