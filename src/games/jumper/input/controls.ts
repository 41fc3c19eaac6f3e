import { Button } from '../../../core/simulation/input';
import { GamepadButtonIndex, type Controls } from '../../../platform/input/controls';
import type { MessageId } from '../messages';
import type { State } from '../rules/state';
import { createInputMapper } from './input-mapper';

export const controls: Controls<State, MessageId> = {
  keyBindings: { Space: Button.A, ArrowUp: Button.A, KeyW: Button.A },
  gamepadBindings: {
    [GamepadButtonIndex.South]: Button.A,
    [GamepadButtonIndex.East]: Button.A,
    [GamepadButtonIndex.RightTrigger]: Button.A,
  },
  getVirtualControls: () => [],
  createInputMapper,
};
