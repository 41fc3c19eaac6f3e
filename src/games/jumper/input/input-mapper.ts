import { Button } from '../../../core/simulation/input';
import type { InputMapper, InputMapperContext } from '../../../platform/input/controls';
import { getObstacle } from '../rules/course';
import { OBSTACLE_SHAPES } from '../rules/obstacle-shapes';
import type { Run, State } from '../rules/state';

function needsJumpHeld(run: Readonly<Run>): boolean {
  return run.tick - run.jump.takeoffTick < OBSTACLE_SHAPES[getObstacle(run, 0).shapeIndex].move.holdTicks;
}

export function createInputMapper({ inputBuffer }: InputMapperContext): InputMapper<State> {
  // Only the most recent pointer holds Jump, so that a resting touch does not extend every jump.
  let jumpPointerId: number | undefined;
  let isResuming = true;
  return {
    handlePointer(phase, { id }) {
      if (phase === 'down') {
        jumpPointerId = id;
        inputBuffer.press(Button.A);
      } else if ((phase === 'up' || phase === 'cancel') && id === jumpPointerId) jumpPointerId = undefined;
    },
    updateInput(state, input) {
      // Pausing releases Jump. After resuming, hold it for the `holdTicks` of the current obstacle's move.
      isResuming &&= state.mode !== 'classic' && needsJumpHeld(state);
      if (isResuming || jumpPointerId !== undefined) input.held |= Button.A;
    },
  };
}
