import { Button, pressButton } from '../../../core/simulation/input';
import { lerp } from '../../../core/math/scalar';
import { createRandom, getRandomInRange } from '../../../core/math/random';
import type { InputSource } from '../../../core/simulation/input-source';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { getObstacle } from './course';
import { isGrounded } from './run';
import { OBSTACLE_SHAPES } from './obstacle-shapes';
import { findBlockTakeoffWindow, findObstacleTakeoffWindow, type TakeoffWindow } from './solver';
import type { State } from './state';
import { CLASSIC } from './tuning';

/** The maximum timing error of a bot of skill 0. */
const MAX_ERROR_TICKS = 12;

/**
 * Returns a bot that presses at a random time in each takeoff window, with an error proportional to `1 -
 * skill`.
 */
export function createBot(seed: number, skill: number): InputSource<State> {
  const random = createRandom(seed);
  let plannedObstacleId = -1;
  let pressTick = -1;
  let holdTicks = 0;
  let releaseTick = 0;

  function choosePressTick({ first, last }: TakeoffWindow, ticksPerUnit: number): number {
    const errorTicks = getRandomInRange(random, -1, 1) * MAX_ERROR_TICKS * (1 - skill);
    return Math.round(lerp(first, last, getRandomInRange(random, 0.1, 0.9)) * ticksPerUnit + errorTicks);
  }

  function scheduleJump(state: Readonly<State>): void {
    if (state.mode === 'classic') {
      pressTick = choosePressTick(
        findBlockTakeoffWindow(state.block),
        TICKS_PER_SECOND / CLASSIC.stepsPerSecond,
      );
      return;
    }
    const obstacle = getObstacle(state, 0);
    const { move } = OBSTACLE_SHAPES[obstacle.shapeIndex];
    if (!move.isJump) return;
    pressTick = choosePressTick(findObstacleTakeoffWindow(obstacle), 1);
    holdTicks = move.holdTicks;
  }

  return {
    fillInput(state, out) {
      const obstacleId = state.mode === 'classic' ? state.block.spawnStep : state.passedCount;
      if (obstacleId !== plannedObstacleId) scheduleJump(state);
      plannedObstacleId = obstacleId;
      const hasLanded = state.mode === 'classic' || isGrounded(state);
      if (pressTick >= 0 && state.tick >= pressTick && hasLanded) {
        pressButton(out, Button.A);
        pressTick = -1;
        releaseTick = state.tick + holdTicks;
      }
      if (state.tick < releaseTick) out.held = Button.A;
    },
  };
}
