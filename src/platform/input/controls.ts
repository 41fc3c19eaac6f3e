import type { Input } from '../../core/simulation/input';
import type { InputBuffer } from './input-buffer';
import type { Size } from '../graphics/render-surface';

/** Button indices of the standard gamepad mapping. The d-pad and Start (pause) have fixed bindings. */
export const GamepadButtonIndex = {
  South: 0,
  East: 1,
  West: 2,
  North: 3,
  LeftBumper: 4,
  RightBumper: 5,
  LeftTrigger: 6,
  RightTrigger: 7,
} as const;

/** An on-screen control. The left-handed layout swaps the sides. */
export interface VirtualControl<MessageId extends string = string> {
  /** The message id of its accessible name. */
  id: MessageId;
  /** A `Button`, or `stick`: a floating stick that a touch anywhere on its side of the screen activates. */
  action: number | 'stick';
  /** An SVG path, stroked in a 24×24 box. */
  icon: string;
  side: 'left' | 'right';
  /** The position of its center in CSS pixels, from its side of the screen and from the bottom. */
  offsetSide: number;
  offsetBottom: number;
  /**
   * The visible diameter in CSS pixels. The hit area is larger; where hit areas overlap, the nearest control
   * is hit.
   */
  diameter: number;
  /** A touch that starts here holds whichever d-pad button on this side is nearest as it moves. */
  isDpadButton?: boolean;
  /** Whether it may overlap the field on a short screen. For controls that are seldom used. */
  canOverlapField?: boolean;
}

/**
 * A touch or the mouse, outside every virtual control. Positions are in field units and may be outside the
 * field.
 */
export interface PointerState {
  id: number;
  isMouse: boolean;
  /** True if the touch started on a virtual control and was dragged off it. */
  isFromControl?: boolean;
  x: number;
  y: number;
  timeMs: number;
  startX: number;
  startY: number;
  startMs: number;
  /** Field units per CSS pixel, for thresholds that are defined in screen distance. */
  unitsPerPixel: number;
}

/** `hover` is a mouse that moves with no button down. */
export type PointerPhase = 'down' | 'move' | 'up' | 'cancel' | 'hover';

export type SettingValue = string | number | boolean;
export type Settings = Readonly<Record<string, SettingValue>>;

export interface InputMapperContext {
  inputBuffer: InputBuffer;
  settings: Settings;
  /** Returns the calibrated tilt from -1 to 1, or NaN unless tilt is selected and the sensor has reported. */
  getTilt(): number;
  /** Returns the field size in units, from `Game.getFieldSize`. */
  getFieldSize(): Size;
  pause(): void;
}

/** Maps device input to a game's `Input`. A new one is created whenever play starts or resumes. */
export interface InputMapper<State> {
  handlePointer(phase: PointerPhase, pointer: Readonly<PointerState>, state: Readonly<State>): void;
  /**
   * Called once a tick, after `inputBuffer` is flushed to `input`. Implements auto-repeat, auto-fire and
   * tilt.
   */
  updateInput(state: Readonly<State>, input: Input): void;
  /** Called once a frame during a countdown, when no tick runs, to keep `inputBuffer.pointer` current. */
  updatePointer?(): void;
  /** Returns true if a touch dragged from a virtual control should release it and become a gesture. */
  acceptsDrag?(): boolean;
}

export interface Controls<State, MessageId extends string = string> {
  /** `KeyboardEvent.code` to `Button`. Escape and P pause. */
  keyBindings: Readonly<Record<string, number>>;
  /** `GamepadButtonIndex` to `Button`. The left stick sets the axes. */
  gamepadBindings: Readonly<Record<number, number>>;
  getVirtualControls(settings: Settings): readonly VirtualControl<MessageId>[];
  /**
   * Returns the message id of the touch hint, by default `hintTouch`. `hasTilt` is false without sensor
   * access.
   */
  getTouchHintId?(settings: Settings, hasTilt: boolean): MessageId;
  createInputMapper(context: InputMapperContext): InputMapper<State>;
}
