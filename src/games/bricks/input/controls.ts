import { GamepadButtonIndex, type Controls, type VirtualControl } from '../../../platform/input/controls';
import { createDirectionKeyBindings } from '../../../platform/input/direction-bindings';
import type { MessageId } from '../messages';
import { PULL_BUTTON } from '../rules/entities/pull';
import type { State } from '../rules/state';
import { createInputMapper, FAST_FORWARD, SERVE_OR_FIRE } from './input-mapper';

const VIRTUAL_CONTROLS: readonly VirtualControl<MessageId>[] = [
  {
    id: 'fastForward',
    action: FAST_FORWARD,
    icon: 'M4 6l8 6-8 6zM13 6l8 6-8 6z',
    side: 'left',
    offsetSide: 46,
    offsetBottom: 42,
    diameter: 44,
  },
];

export const controls: Controls<State, MessageId> = {
  keyBindings: {
    ...createDirectionKeyBindings(SERVE_OR_FIRE, PULL_BUTTON),
    Space: SERVE_OR_FIRE,
    KeyF: FAST_FORWARD,
  },
  gamepadBindings: {
    [GamepadButtonIndex.South]: SERVE_OR_FIRE,
    [GamepadButtonIndex.West]: SERVE_OR_FIRE,
    [GamepadButtonIndex.East]: PULL_BUTTON,
    [GamepadButtonIndex.RightTrigger]: FAST_FORWARD,
  },
  getVirtualControls: () => VIRTUAL_CONTROLS,
  getTouchHintId({ steering }, hasTilt) {
    if (steering === 'absolute') return 'hintAbsolute';
    return steering === 'tilt' && hasTilt ? 'hintTilt' : 'hintTouch';
  },
  createInputMapper,
};
