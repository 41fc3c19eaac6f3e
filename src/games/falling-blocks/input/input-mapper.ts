import { addMove, AXIS_MAX, Button, pressButton, type Input } from '../../../core/simulation/input';
import type {
  InputMapper,
  InputMapperContext,
  PointerState,
  PointerPhase,
} from '../../../platform/input/controls';
import { AutoRepeat } from './auto-repeat';
import { Move } from '../rules/moves';
import type { State } from '../rules/state';
import { getDropDistance } from '../rules/well';
import { SwipeRecognizer } from './swipe-recognizer';

/** Hysteresis: a stick direction is pressed above the first deflection and released below the second. */
const STICK_PRESS_THRESHOLD = AXIS_MAX * 0.55;
const STICK_RELEASE_THRESHOLD = AXIS_MAX * 0.35;

/** Converts touch gestures, held buttons and the stick into moves, preserving their order. */
class FallingBlocksInputMapper implements InputMapper<State> {
  private readonly autoRepeat: AutoRepeat;
  private readonly swipes = new Map<number, SwipeRecognizer>();
  /** The serial of the piece that the active gestures control. */
  private pieceSerial = -1;
  private isSoftDropping = false;
  private stickButton = 0;

  constructor(private readonly context: InputMapperContext) {
    this.autoRepeat = new AutoRepeat(Number(context.settings.das), Number(context.settings.arr));
  }

  handlePointer(phase: PointerPhase, pointer: Readonly<PointerState>, state: Readonly<State>): void {
    const { settings } = this.context;
    if (phase === 'hover' || settings.touch !== 'gestures') return;
    this.syncPiece(state);
    if (phase === 'down')
      this.swipes.set(
        pointer.id,
        new SwipeRecognizer(pointer, Number(settings.dragSpeed) / 100, this.sendMove),
      );
    const swipe = this.swipes.get(pointer.id);
    if (phase === 'move') swipe?.handleMove(pointer);
    if (phase === 'up') swipe?.handleRelease(pointer, this.context.getFieldSize().width);
    if (phase === 'up' || phase === 'cancel') this.swipes.delete(pointer.id);
    this.isSoftDropping = this.swipes.get(pointer.id)?.isSoftDropping ?? false;
  }

  updateInput(state: Readonly<State>, input: Input): void {
    this.syncPiece(state);
    this.readStick(input);
    this.autoRepeat.updateInput(input);
    if (this.isSoftDropping) input.held |= Button.Down;
    if (input.held & Button.Down && this.context.settings.instantSoftDrop) {
      for (let remainingRows = getDropDistance(state.well, state.piece); remainingRows > 0; remainingRows--)
        addMove(input, Move.SoftDrop);
    }
  }

  private readonly sendMove = (move: number): void => {
    this.context.inputBuffer.queueMove(move);
    // The piece locks in the next tick. Cancel now, or another touch's moves would apply to the next piece.
    if (move === Move.HardDrop) this.cancelSwipes();
  };

  /** Cancels the active gestures when a new piece spawns. */
  private syncPiece({ piece }: Readonly<State>): void {
    if (piece.serial === this.pieceSerial) return;
    this.pieceSerial = piece.serial;
    this.cancelSwipes();
  }

  private cancelSwipes(): void {
    if (this.swipes.size > 0) this.swipes.clear();
    this.isSoftDropping = false;
  }

  /** Maps the stick to Left, Right or Down. Up is unmapped, to prevent accidental hard drops. */
  private readStick(input: Input): void {
    const { x, y } = input;
    const nearestButton = y > Math.abs(x) ? Button.Down : x < 0 ? Button.Left : Button.Right;
    const threshold = nearestButton === this.stickButton ? STICK_RELEASE_THRESHOLD : STICK_PRESS_THRESHOLD;
    const activeButton = Math.max(Math.abs(x), y) > threshold ? nearestButton : 0;
    if (activeButton && activeButton !== this.stickButton) pressButton(input, activeButton);
    this.stickButton = activeButton;
    input.held |= activeButton;
  }
}

export function createInputMapper(context: InputMapperContext): InputMapper<State> {
  return new FallingBlocksInputMapper(context);
}
