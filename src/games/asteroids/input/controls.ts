import { Button } from '../../../core/simulation/input';
import {
  GamepadButtonIndex,
  type Controls,
  type Settings,
  type VirtualControl,
} from '../../../platform/input/controls';
import { createDirectionKeyBindings } from '../../../platform/input/direction-bindings';
import { createInputMapper } from './input-mapper';
import { Action } from '../rules/ship';
import type { State } from '../rules/state';
import type { MessageId } from '../messages';

const STICK: VirtualControl<MessageId> = {
  id: 'stick',
  action: 'stick',
  icon: 'M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  side: 'left',
  offsetSide: 84,
  offsetBottom: 68,
  diameter: 96,
};

const TURN_BUTTON_LAYOUT = { side: 'left', offsetBottom: 66, diameter: 64, isDpadButton: true } as const;
const TURN_LEFT: VirtualControl<MessageId> = {
  ...TURN_BUTTON_LAYOUT,
  id: 'turnLeft',
  action: Button.Left,
  icon: 'M9 4L4 9l5 5M4 9h9a6 6 0 0 1 6 6v5',
  offsetSide: 52,
};
const TURN_RIGHT: VirtualControl<MessageId> = {
  ...TURN_BUTTON_LAYOUT,
  id: 'turnRight',
  action: Button.Right,
  icon: 'M15 4l5 5-5 5M20 9h-9a6 6 0 0 0-6 6v5',
  offsetSide: 122,
};

const FIRE = {
  id: 'fire',
  action: Action.Fire,
  icon: 'M12 2v5m0 10v5M2 12h5m10 0h5M12 5a7 7 0 1 0 .01 0M12 12h.01',
} as const;
const THRUST = {
  id: 'thrust',
  action: Action.Thrust,
  icon: 'M12 2l6 12-6-2-6 2zM12 16v6m-4-5v2m8-2v2',
} as const;
const HYPERSPACE = {
  id: 'hyperspace',
  action: Action.Hyperspace,
  icon: 'M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z',
} as const;

/** Right-thumb button positions, from the easiest to reach to the hardest. */
const PRIMARY_BUTTON_LAYOUT = { side: 'right', offsetSide: 58, offsetBottom: 60, diameter: 76 } as const;
const SECONDARY_BUTTON_LAYOUT = { side: 'right', offsetSide: 134, offsetBottom: 54, diameter: 64 } as const;
const TERTIARY_BUTTON_LAYOUT = {
  side: 'right',
  offsetSide: 46,
  offsetBottom: 140,
  diameter: 44,
  canOverlapField: true,
} as const;

function getVirtualControls({ steering, autoFire }: Settings): VirtualControl<MessageId>[] {
  const hyperspace = { ...HYPERSPACE, ...TERTIARY_BUTTON_LAYOUT };
  if (steering === 'tilt') {
    const thrust: VirtualControl<MessageId> = { ...THRUST, ...PRIMARY_BUTTON_LAYOUT, side: 'left' };
    return autoFire ? [thrust, hyperspace] : [thrust, { ...FIRE, ...PRIMARY_BUTTON_LAYOUT }, hyperspace];
  }
  const actionButtons = autoFire
    ? [{ ...THRUST, ...PRIMARY_BUTTON_LAYOUT }]
    : [
        { ...FIRE, ...PRIMARY_BUTTON_LAYOUT, isDpadButton: true },
        { ...THRUST, ...SECONDARY_BUTTON_LAYOUT, isDpadButton: true },
      ];
  return [...(steering === 'buttons' ? [TURN_LEFT, TURN_RIGHT] : [STICK]), ...actionButtons, hyperspace];
}

function getTouchHintId({ steering, autoFire }: Settings, hasTilt: boolean): MessageId {
  if (steering === 'buttons') return autoFire ? 'hintButtonsAutoFire' : 'hintButtons';
  if (steering !== 'tilt') return autoFire ? 'hintStickAutoFire' : 'hintTouch';
  if (!hasTilt) return 'hintPointer';
  return autoFire ? 'hintTiltAutoFire' : 'hintTilt';
}

export const controls: Controls<State, MessageId> = {
  keyBindings: { ...createDirectionKeyBindings(Action.Thrust, Action.Hyperspace), Space: Action.Fire },
  gamepadBindings: {
    [GamepadButtonIndex.South]: Action.Fire,
    [GamepadButtonIndex.RightTrigger]: Action.Fire,
    [GamepadButtonIndex.East]: Action.Thrust,
    [GamepadButtonIndex.West]: Action.Thrust,
    [GamepadButtonIndex.LeftTrigger]: Action.Thrust,
    [GamepadButtonIndex.North]: Action.Hyperspace,
  },
  getVirtualControls,
  getTouchHintId,
  createInputMapper,
};
