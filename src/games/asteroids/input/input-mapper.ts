import { AXIS_MAX, type Input } from '../../../core/simulation/input';
import { TAU } from '../../../core/math/trig';
import type { InputMapper, InputMapperContext } from '../../../platform/input/controls';
import { toFieldDirectionX, toFieldDirectionY, isPortrait, toScreenX, toScreenY } from '../view/layout';
import {
  createIntercept,
  computeIntercept,
  setStickDirection,
  setStickHeading,
  getTarget,
  getTargetCount,
} from '../rules/aim';
import { Action } from '../rules/ship';
import type { State } from '../rules/state';
import { SHIP } from '../rules/tuning';

/** Stick deflections up to this magnitude are ignored. */
const DEAD_ZONE = AXIS_MAX / 6;

/** Aim assist snaps the stick to an intercept direction within 9 degrees of it. */
const AIM_ASSIST_MIN_COSINE = Math.cos((9 / 360) * TAU);

/** Turns per tick at maximum tilt. */
const TILT_TURN_RATE = SHIP.buttonTurnRate * 1.3;

const NO_POINTER_ID = -1;

const intercept = createIntercept();

function applyAimAssist(state: Readonly<State>, input: Input): void {
  const { x, y } = input;
  let bestCosine = AIM_ASSIST_MIN_COSINE;
  for (let index = 0; index < getTargetCount(state); index++) {
    if (!computeIntercept(state.ship, getTarget(state, index), intercept)) continue;
    const cosine =
      (x * intercept.x + y * intercept.y) /
      Math.sqrt((x * x + y * y) * (intercept.x * intercept.x + intercept.y * intercept.y));
    if (cosine > bestCosine) {
      bestCosine = cosine;
      setStickDirection(input, intercept.x, intercept.y);
    }
  }
}

/** Converts stick, pointer and tilt input from screen space to a heading in field space. */
export function createInputMapper(context: InputMapperContext): InputMapper<State> {
  const aimPointer = { id: NO_POINTER_ID, x: 0, y: 0 };

  return {
    // The mouse aims and fires. With tilt steering a touch does too, in case sensor permission is denied.
    handlePointer(phase, pointer) {
      if (phase === 'down' && (pointer.isMouse || context.settings.steering === 'tilt')) {
        aimPointer.id = pointer.id;
        context.inputBuffer.press(Action.Fire);
      }
      if (pointer.id !== aimPointer.id) return;
      if (phase === 'up' || phase === 'cancel') aimPointer.id = NO_POINTER_ID;
      aimPointer.x = Math.round(pointer.x);
      aimPointer.y = Math.round(pointer.y);
    },

    updateInput(state, input) {
      const { ship } = state;
      const { settings } = context;
      const portrait = isPortrait(context.getFieldSize());
      const isPointerAiming = aimPointer.id !== NO_POINTER_ID;
      const screenDx = isPointerAiming ? aimPointer.x - toScreenX(portrait, ship.x, ship.y) : input.x;
      const screenDy = isPointerAiming ? aimPointer.y - toScreenY(portrait, ship.x, ship.y) : input.y;
      input.x = input.y = 0;
      if (screenDx * screenDx + screenDy * screenDy > DEAD_ZONE * DEAD_ZONE) {
        setStickDirection(
          input,
          toFieldDirectionX(portrait, screenDx, screenDy),
          toFieldDirectionY(portrait, screenDx, screenDy),
        );
        if (settings.aimAssist && !isPointerAiming) applyAimAssist(state, input);
      } else if (settings.steering === 'tilt') {
        const tilt = context.getTilt();
        if (tilt) setStickHeading(input, ship.heading + tilt * TILT_TURN_RATE);
      }
      if (isPointerAiming || (settings.autoFire && getTargetCount(state) > 0)) input.held |= Action.Fire;
    },
  };
}
