import { Button } from '../../../core/simulation/input';
import { GamepadButtonIndex, type Controls, type VirtualControl } from '../../../platform/input/controls';
import { createDirectionKeyBindings, VIRTUAL_DPAD } from '../../../platform/input/direction-bindings';
import type { MessageId } from '../messages';
import type { State } from '../rules/state';
import { ATTACK_BUTTON, JUMP_BUTTON } from '../rules/step';
import { createInputMapper } from './input-mapper';

const VIRTUAL_CONTROLS: VirtualControl<MessageId>[] = [
  { ...VIRTUAL_DPAD.left, id: 'left', offsetSide: 54, offsetBottom: 84, diameter: 64 },
  { ...VIRTUAL_DPAD.right, id: 'right', offsetSide: 130, offsetBottom: 84, diameter: 64 },
  { ...VIRTUAL_DPAD.down, id: 'down', offsetSide: 92, offsetBottom: 32, diameter: 44 },
  {
    id: 'jump',
    action: JUMP_BUTTON,
    icon: 'M12 20V5M5 11l7-7 7 7',
    side: 'right',
    offsetSide: 62,
    offsetBottom: 78,
    diameter: 78,
  },
  {
    id: 'attack',
    action: ATTACK_BUTTON,
    icon: 'M12 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M3 12h5M5 7h4M5 17h4',
    side: 'right',
    offsetSide: 142,
    offsetBottom: 46,
    diameter: 60,
  },
];

export const controls: Controls<State, MessageId> = {
  keyBindings: {
    ...createDirectionKeyBindings(JUMP_BUTTON, Button.Down),
    Space: JUMP_BUTTON,
    KeyZ: JUMP_BUTTON,
    KeyX: ATTACK_BUTTON,
    KeyJ: ATTACK_BUTTON,
  },
  gamepadBindings: {
    [GamepadButtonIndex.South]: JUMP_BUTTON,
    [GamepadButtonIndex.North]: JUMP_BUTTON,
    [GamepadButtonIndex.West]: ATTACK_BUTTON,
    [GamepadButtonIndex.East]: ATTACK_BUTTON,
    [GamepadButtonIndex.RightTrigger]: ATTACK_BUTTON,
  },
  getVirtualControls: () => VIRTUAL_CONTROLS,
  createInputMapper,
};
