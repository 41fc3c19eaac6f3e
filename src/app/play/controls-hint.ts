import type { InputDevice } from '../../platform/input/input-buffer';
import type { LoadedGame } from './loaded-game';

export interface ControlsHint {
  messageId: string;
  /** Its entry in `Preferences.dismissedHints`. Each touch scheme has its own, so that its hint shows once. */
  dismissalId: string;
}

/** Returns the hint for the device in use and the game's control settings. */
export function getControlsHint(
  { id, game, settings }: LoadedGame,
  device: InputDevice,
  hasTilt: boolean,
): ControlsHint {
  if (device !== 'touch')
    return { messageId: device === 'gamepad' ? 'hintGamepad' : 'hintKeys', dismissalId: id };
  const messageId = game.controls.getTouchHintId?.(settings, hasTilt) ?? 'hintTouch';
  return { messageId, dismissalId: messageId === 'hintTouch' ? id : `${id}.${messageId}` };
}
