import { AXIS_MAX, Button } from '../../core/simulation/input';
import { GamepadButtonIndex } from '../../platform/input/controls';
import { runFrameLoop } from '../../platform/browser/frame-loop';
import { GAMEPAD_START, readGamepads, type GamepadState } from '../../platform/input/gamepad';
import { isGamepadConnected } from '../../platform/input/gamepad-connection';
import { findModalElement, hasModal } from '../../ui/modal-stack';

const BUTTON_MAPPING = { [GamepadButtonIndex.South]: Button.A, [GamepadButtonIndex.East]: Button.B };
const ALL_BUTTONS_MASK = -1;

function handleButtonPress(pressedMask: number): void {
  const scope = findModalElement('sheet') ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>('a[href], :is(button, input):enabled')].filter(
    (control) => control.offsetParent && !control.closest('[inert]'),
  );
  const focused = controls.find((control) => control === document.activeElement);
  const primaryButton = controls.find((control) => control.matches('.primary'));
  const direction = pressedMask & (Button.Down | Button.Right) ? 1 : -1;
  const panel = hasModal('sheet') ? undefined : findModalElement('panel');

  if (pressedMask & Button.B) history.back();
  else if (pressedMask & Button.A && panel?.matches('.input-locked'))
    panel.dispatchEvent(new Event('gamepadpress'));
  else if (pressedMask & GAMEPAD_START) primaryButton?.click();
  else if (pressedMask & Button.A) (focused ?? primaryButton)?.click();
  else if (!focused) primaryButton?.focus();
  else if (
    focused instanceof HTMLInputElement &&
    focused.type === 'range' &&
    pressedMask & (Button.Left | Button.Right)
  ) {
    focused.stepUp(direction);
    focused.dispatchEvent(new Event('input'));
  } else controls.at((controls.indexOf(focused) + direction) % controls.length)?.focus();
}

/** Maps a connected gamepad to menus: the D-pad moves focus, the south button clicks and the east one is Back. */
function startGamepadNavigation(): void {
  const gamepadState: GamepadState = { buttons: 0, x: 0, y: 0 };
  let heldMask = 0;
  let pollController: AbortController | undefined;

  const pollGamepads = (): void => {
    // A running game polls the gamepad itself. Afterwards, each button is ignored until it is released.
    if (hasModal('play')) return void (heldMask = ALL_BUTTONS_MASK);
    readGamepads(BUTTON_MAPPING, gamepadState);
    if (Math.abs(gamepadState.y) > AXIS_MAX / 2)
      gamepadState.buttons |= gamepadState.y > 0 ? Button.Down : Button.Up;
    const pressedMask = gamepadState.buttons & ~heldMask;
    heldMask = gamepadState.buttons;
    if (pressedMask) handleButtonPress(pressedMask);
  };

  const restartPolling = (): void => {
    pollController?.abort();
    pollController = new AbortController();
    // Ignores the button press that makes the browser expose the gamepad.
    heldMask = ALL_BUTTONS_MASK;
    if (isGamepadConnected.value) runFrameLoop(pollGamepads, pollController.signal);
  };
  isGamepadConnected.subscribe(restartPolling);
  restartPolling();
}

startGamepadNavigation();
