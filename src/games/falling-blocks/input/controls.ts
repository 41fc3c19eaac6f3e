import { GamepadButtonIndex, type Controls, type VirtualControl } from '../../../platform/input/controls';
import { createDirectionKeyBindings, VIRTUAL_DPAD } from '../../../platform/input/direction-bindings';
import { createInputMapper } from './input-mapper';
import { Move } from '../rules/moves';
import type { State } from '../rules/state';
import type { MessageId } from '../messages';

const VIRTUAL_CONTROLS: readonly VirtualControl<MessageId>[] = [
  { ...VIRTUAL_DPAD.left, id: 'moveLeft', offsetSide: 50, offsetBottom: 98, diameter: 58 },
  { ...VIRTUAL_DPAD.right, id: 'moveRight', offsetSide: 136, offsetBottom: 98, diameter: 58 },
  { ...VIRTUAL_DPAD.down, id: 'softDrop', offsetSide: 93, offsetBottom: 44, diameter: 52 },
  {
    id: 'turnLeft',
    action: Move.Counterclockwise,
    icon: 'M5 4v5h5M5 9a7.5 7.5 0 1 1 0 6',
    side: 'right',
    offsetSide: 116,
    offsetBottom: 44,
    diameter: 54,
  },
  {
    id: 'turnRight',
    action: Move.Clockwise,
    icon: 'M19 4v5h-5M19 9a7.5 7.5 0 1 0 0 6',
    side: 'right',
    offsetSide: 50,
    offsetBottom: 44,
    diameter: 58,
  },
  {
    id: 'hold',
    action: Move.Hold,
    icon: 'M5 8h14l-4-4M19 16H5l4 4',
    side: 'right',
    offsetSide: 116,
    offsetBottom: 106,
    diameter: 46,
  },
  {
    id: 'hardDrop',
    action: Move.HardDrop,
    icon: 'M12 3v12M6 10l6 6 6-6M5 20h14',
    side: 'right',
    offsetSide: 50,
    offsetBottom: 108,
    diameter: 52,
  },
];

export const controls: Controls<State, MessageId> = {
  keyBindings: {
    ...createDirectionKeyBindings(Move.Clockwise, Move.SoftDrop),
    KeyX: Move.Clockwise,
    KeyZ: Move.Counterclockwise,
    Space: Move.HardDrop,
    KeyC: Move.Hold,
    ShiftLeft: Move.Hold,
    ShiftRight: Move.Hold,
  },
  gamepadBindings: {
    [GamepadButtonIndex.South]: Move.Counterclockwise,
    [GamepadButtonIndex.East]: Move.Clockwise,
    [GamepadButtonIndex.West]: Move.Hold,
    [GamepadButtonIndex.North]: Move.HardDrop,
    [GamepadButtonIndex.LeftBumper]: Move.Hold,
    [GamepadButtonIndex.RightBumper]: Move.Hold,
  },
  getVirtualControls: (settings) => (settings.touch === 'buttons' ? VIRTUAL_CONTROLS : []),
  getTouchHintId: (settings) => (settings.touch === 'buttons' ? 'hintButtons' : 'hintTouch'),
  createInputMapper,
};
