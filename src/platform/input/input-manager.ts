import type { Input } from '../../core/simulation/input';
import type { InputSource } from '../../core/simulation/input-source';
import type { Controls, InputMapper, Settings, VirtualControl } from './controls';
import { GAMEPAD_START, readGamepads, type GamepadState } from './gamepad';
import { listenToKeys } from './keyboard';
import { InputBuffer, type InputDevice } from './input-buffer';
import { listenToPointers, type Viewport } from './pointers';
import { resumeAudio } from '../audio/audio-output';
import { TouchControls } from './touch-controls';
import { watchTilt } from './tilt';
import { getTiltAxis, type TiltSettings } from './tilt-axis';

interface InputManagerOptions<State> {
  state: State;
  controls: Controls<State>;
  settings: Settings;
  targetElement: HTMLElement;
  virtualControls: readonly VirtualControl[];
  virtualControlElements: HTMLElement[];
  viewport: Viewport;
  /** Present when the player steers by tilt. */
  tiltSettings?: TiltSettings;
  pause(): void;
  /**
   * Reports the device in use, which selects the virtual controls and the hint. A mouse counts as `keyboard`.
   */
  onDeviceUsed(device: InputDevice): void;
}

/** Combines touch, mouse, keyboard, gamepad and tilt input into one `Input` a tick, until `signal` aborts. */
export class InputManager<State> implements InputSource<State> {
  private readonly inputBuffer = new InputBuffer();
  private readonly inputMapper: InputMapper<State>;
  private readonly gamepad: GamepadState = { buttons: 0, x: 0, y: 0 };
  /**
   * Bitmask of gamepad buttons held since play started. Each bit is ignored until that button is released.
   */
  private ignoredButtonMask = -1;
  private tiltAxis = NaN;

  constructor(
    private readonly options: InputManagerOptions<State>,
    signal: AbortSignal,
  ) {
    const { inputBuffer } = this;
    const { state, controls, settings, targetElement, tiltSettings, pause, onDeviceUsed } = options;
    this.inputMapper = controls.createInputMapper({
      inputBuffer,
      settings,
      pause,
      getTilt: () => this.tiltAxis,
      getFieldSize: () => options.viewport.size,
    });

    const touchControls = new TouchControls(
      options.virtualControls,
      options.virtualControlElements,
      inputBuffer,
    );
    listenToPointers(
      targetElement,
      options.viewport,
      touchControls,
      (phase, pointer) => this.inputMapper.handlePointer(phase, pointer, state),
      () => this.inputMapper.acceptsDrag?.() ?? false,
      signal,
    );
    const onKeysChange = (buttons: number): void => {
      onDeviceUsed('keyboard');
      inputBuffer.setHeldButtons('keyboard', buttons);
    };
    listenToKeys(controls.keyBindings, onKeysChange, pause, signal);
    if (tiltSettings)
      watchTilt(
        (degrees, screenAngle) => (this.tiltAxis = getTiltAxis(degrees, tiltSettings, screenAngle)),
        signal,
      );

    targetElement.addEventListener(
      'pointerdown',
      (event) => onDeviceUsed(event.pointerType === 'mouse' ? 'keyboard' : 'touch'),
      { signal },
    );
    // The browser cancels a pointer when an edge swipe or another system gesture starts.
    addEventListener('pointercancel', pause, { signal });
    for (const type of ['pointerup', 'keyup']) addEventListener(type, resumeAudio, { signal });
    signal.addEventListener('abort', () => touchControls.releaseAll());
  }

  get pointer(): number {
    return this.inputBuffer.pointer;
  }

  pollDevices(): void {
    const { gamepad, inputBuffer } = this;
    const wasStickDeflected = gamepad.x || gamepad.y;
    readGamepads(this.options.controls.gamepadBindings, gamepad);
    this.ignoredButtonMask &= gamepad.buttons;
    const buttons = gamepad.buttons & ~this.ignoredButtonMask;
    if (buttons & GAMEPAD_START) return this.options.pause();
    inputBuffer.setHeldButtons('gamepad', buttons);
    if (gamepad.x || gamepad.y || wasStickDeflected) {
      inputBuffer.x = gamepad.x;
      inputBuffer.y = gamepad.y;
    }
    if (buttons || gamepad.x || gamepad.y) this.options.onDeviceUsed('gamepad');
  }

  /** Discards presses, and keeps the pointer current. */
  discardPendingInput(): void {
    this.inputBuffer.clearPending();
    this.inputMapper.updatePointer?.();
  }

  fillInput(state: Readonly<State>, input: Input): void {
    this.inputBuffer.flushTo(input);
    this.inputMapper.updateInput(state, input);
  }
}
