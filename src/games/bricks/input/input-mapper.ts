import {
  Button,
  getHeldDirection,
  NO_POINTER,
  pressButton,
  type Input,
} from '../../../core/simulation/input';
import { clamp, getMagnitude } from '../../../core/math/scalar';
import { FIELD_WIDTH } from '../levels/level';
import type {
  InputMapper,
  InputMapperContext,
  PointerPhase,
  PointerState,
} from '../../../platform/input/controls';
import { PULL_BUTTON } from '../rules/entities/pull';
import type { State } from '../rules/state';
import { FlickDetector } from './flick-detector';

export const SERVE_OR_FIRE = Button.A;
export const FAST_FORWARD = Button.B;

export const INPUT_TUNING = {
  /** A touch within both of these limits is a tap. */
  maxTapDistancePx: 10,
  maxTapDurationMs: 350,
  /**
   * Releasing a drag serves only a ball attached for this long, so that a ball that has just respawned stays.
   */
  minAimTicks: 30,
  /** The hold time before fast-forward starts, which filters out accidental touches. */
  fastForwardDelayTicks: 15,
  /** The serve button pulls only this long after it last could serve or fire, so that a double tap costs nothing. */
  pullDelayTicks: 30,
  /** A tap that moves further sideways is a steering correction, which serves or fires but does not pull. */
  maxPullTapDistancePx: 5,
};

function isAnyBallAttached({ balls }: Readonly<State>): boolean {
  for (let index = 0; index < balls.count; index++) if (balls.items[index].attachment !== 'none') return true;
  return false;
}

class PaddleInputMapper implements InputMapper<State> {
  /** The latest x of each pointer that is down, in press order. The first one steers. */
  private readonly pointerXById = new Map<number, number>();
  /** The paddle's target x, before it is rounded for `Input.pointer`. */
  private targetX = 0;
  private steeringPointerId?: number;
  private hasDragged = false;
  private attachedTicks = 0;
  private fastForwardHeldTicks = 0;
  /** Ticks since the serve button last had a ball to serve or a laser to fire. */
  private serveIdleTicks = 0;
  private readonly flickDetector = new FlickDetector();

  constructor(private readonly context: InputMapperContext) {}

  handlePointer(phase: PointerPhase, pointer: Readonly<PointerState>, state: Readonly<State>): void {
    const { pointerXById, context } = this;
    const isSteering = pointerXById.size === 0 || this.steeringPointerId === pointer.id;
    const isTilting = !Number.isNaN(context.getTilt());
    if (phase === 'down') {
      if (!isSteering || pointer.isMouse || isTilting) context.inputBuffer.press(SERVE_OR_FIRE);
      if (isSteering) {
        this.hasDragged = false;
        this.flickDetector.startGesture(pointer);
      }
      pointerXById.set(pointer.id, pointer.x);
      [this.steeringPointerId] = pointerXById.keys();
    }
    if (phase === 'up' || phase === 'cancel') {
      const wasTracked = pointerXById.delete(pointer.id);
      [this.steeringPointerId] = pointerXById.keys();
      if (wasTracked && phase === 'up' && pointerXById.size === 0 && !pointer.isMouse && !isTilting)
        this.handleRelease(pointer);
      return;
    }
    if (phase === 'move' && isSteering && !pointer.isMouse && this.flickDetector.detectFlick(pointer))
      context.inputBuffer.press(PULL_BUTTON);
    if (isSteering && !isTilting) this.steerPaddle(pointer, state);
    if (pointerXById.has(pointer.id)) pointerXById.set(pointer.id, pointer.x);
  }

  updateInput(state: Readonly<State>, input: Input): void {
    const { inputBuffer } = this.context;
    if (getHeldDirection(input) || input.x) input.pointer = inputBuffer.pointer = NO_POINTER;
    else {
      this.updatePointer();
      input.pointer = inputBuffer.pointer;
    }

    // The steering finger cannot also tap, so any pointer that is down holds the fire button.
    if (this.pointerXById.size > 0) input.held |= SERVE_OR_FIRE;
    this.attachedTicks = isAnyBallAttached(state) ? this.attachedTicks + 1 : 0;
    this.serveIdleTicks = this.attachedTicks > 0 || state.modifiers.hasLaser ? 0 : this.serveIdleTicks + 1;
    if (input.pressed & SERVE_OR_FIRE && this.doesServeButtonPull()) pressButton(input, PULL_BUTTON);
    this.fastForwardHeldTicks = input.held & FAST_FORWARD ? this.fastForwardHeldTicks + 1 : 0;
    if (this.fastForwardHeldTicks < INPUT_TUNING.fastForwardDelayTicks) input.held &= ~FAST_FORWARD;
  }

  updatePointer(): void {
    const tilt = this.context.getTilt();
    if (!Number.isNaN(tilt)) this.context.inputBuffer.pointer = Math.round(((1 + tilt) * FIELD_WIDTH) / 2);
  }

  /** While another pointer or the tilt sensor steers, a touch that slides off fast-forward keeps holding it. */
  acceptsDrag(): boolean {
    return this.pointerXById.size === 0 && Number.isNaN(this.context.getTilt());
  }

  private doesServeButtonPull(): boolean {
    return this.serveIdleTicks > INPUT_TUNING.pullDelayTicks;
  }

  private steerPaddle(pointer: Readonly<PointerState>, state: Readonly<State>): void {
    const { inputBuffer, settings } = this.context;
    const { x, width } = state.paddle;
    this.hasDragged ||=
      getMagnitude(pointer.x - pointer.startX, pointer.y - pointer.startY) >
      INPUT_TUNING.maxTapDistancePx * pointer.unitsPerPixel;

    let targetX = pointer.x;
    if (!pointer.isMouse && settings.steering !== 'absolute') {
      const dx =
        (pointer.x - (this.pointerXById.get(pointer.id) ?? pointer.x)) * Number(settings.dragSensitivity);
      // Movement against a wall or during a freeze is discarded, so the paddle responds to the next movement.
      const startX =
        inputBuffer.pointer === NO_POINTER ? x : clamp(this.targetX, width / 2, FIELD_WIDTH - width / 2);
      targetX = state.modifiers.isPaddleFrozen ? x : startX + dx;
    }
    this.targetX = clamp(targetX, 0, FIELD_WIDTH);
    inputBuffer.pointer = Math.round(this.targetX);
  }

  private handleRelease(pointer: Readonly<PointerState>): void {
    const isTap = !this.hasDragged && pointer.timeMs - pointer.startMs < INPUT_TUNING.maxTapDurationMs;
    const isCorrection =
      Math.abs(pointer.x - pointer.startX) > INPUT_TUNING.maxPullTapDistancePx * pointer.unitsPerPixel;
    if (isTap && isCorrection && this.doesServeButtonPull()) return;
    if (isTap || this.attachedTicks >= INPUT_TUNING.minAimTicks)
      this.context.inputBuffer.press(SERVE_OR_FIRE);
    else if (this.context.settings.pauseOnLift) this.context.pause();
  }
}

export function createInputMapper(context: InputMapperContext): InputMapper<State> {
  return new PaddleInputMapper(context);
}
