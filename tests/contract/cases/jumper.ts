import { secondsToTicks } from '../../../src/core/simulation/rules';
import { getBlockLeft, getClassicJumpHeight, ticksToSteps } from '../../../src/games/jumper/rules/block';
import { getDistanceAtTick, interpolateJumpHeight } from '../../../src/games/jumper/rules/motion';
import type { State } from '../../../src/games/jumper/rules/state';

const GOAL_METERS = 3000;

export const goal = {
  text: `runs ${GOAL_METERS} meters, which includes maximum speed`,
  mode: 'endless',
  maxTicks: secondsToTicks(250),
  isReached: (status) => status.stats.metres >= GOAL_METERS,
};

export function listPositions(state: State) {
  if (state.mode === 'classic') {
    const step = ticksToSteps(state.tick);
    return [
      getClassicJumpHeight(step - state.takeoffStep),
      getBlockLeft(state.block, step),
      state.block.height,
    ];
  }
  const obstacleXs = state.obstacles.map(({ x }) => x);
  return [getDistanceAtTick(state.tick), interpolateJumpHeight(state.jump, state.tick), ...obstacleXs];
}
