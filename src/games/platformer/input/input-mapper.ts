import { AXIS_MAX, Button } from '../../../core/simulation/input';
import type { InputMapper, InputMapperContext } from '../../../platform/input/controls';
import { hasTarget } from '../rules/attacks';
import type { State } from '../rules/state';
import { ATTACK_BUTTON, JUMP_BUTTON } from '../rules/step';

const { Left, Right, Down } = Button;
const STICK_THRESHOLD = AXIS_MAX / 3;

export function createInputMapper({ settings }: InputMapperContext): InputMapper<State> {
  let previousDirectionMask = 0;
  let hasSlidToDown = false;
  let isResumingJump = true;
  return {
    handlePointer() {},
    updateInput(state, input) {
      if (Math.abs(input.x) > STICK_THRESHOLD) input.held |= input.x < 0 ? Left : Right;
      if (input.y > 2 * STICK_THRESHOLD) input.held |= Down;
      // A touch that slides from Left or Right onto Down keeps its previous direction.
      const isOnlyDownHeld = (input.held & (Left | Right | Down)) === Down;
      hasSlidToDown = isOnlyDownHeld && (hasSlidToDown || (input.pressed & Down) !== 0);
      if (hasSlidToDown) input.held |= previousDirectionMask;
      previousDirectionMask = input.held & (Left | Right);
      // Pausing releases Jump. After resuming, hold it until the apex so that the jump keeps its height.
      isResumingJump &&= state.player.speedY < 0 && !(input.held & JUMP_BUTTON);
      if (isResumingJump) input.held |= JUMP_BUTTON;
      if (settings.autoFire && hasTarget(state)) input.held |= ATTACK_BUTTON;
    },
  };
}
