import type { GameEventBuffer } from '../../../core/simulation/events';
import { Button, type Input } from '../../../core/simulation/input';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { applyGravity, applyHardDrop, shiftPiece, applySoftDrop, rotatePiece } from './motion';
import { GameEventType } from './events';
import { Move } from './moves';
import type { State } from './state';
import { finishGame, holdPiece } from './spawn';
import { MODE_RULES, tuning } from './tuning';

export function stepState(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  if (!isPlaying(state)) {
    state.endingTicks = Math.min(state.endingTicks + 1, tuning.endingTicks);
    return;
  }
  state.ticks++;
  const { serial } = state.piece;
  for (let index = 0; index < input.moveCount && isPlaying(state); index++) {
    applyMove(state, input.moves[index], events);
  }
  if (state.dropGuardTicks > 0) state.dropGuardTicks--;
  // Skip gravity in the tick that spawns a piece, so that it is drawn at the spawn row at every level.
  if (isPlaying(state) && state.piece.serial === serial)
    applyGravity(state, (input.held & Button.Down) !== 0, events);
  if (isPlaying(state) && MODE_RULES[state.mode].timeLimitTicks < Infinity) checkTimeLimit(state, events);
}

function isPlaying(state: Readonly<State>): boolean {
  return state.outcome === 'playing';
}

function applyMove(state: State, move: number, events: GameEventBuffer): void {
  switch (move) {
    case Move.Left:
      return shiftPiece(state, -1, events);
    case Move.Right:
      return shiftPiece(state, 1, events);
    case Move.Clockwise:
      return rotatePiece(state, 1, events);
    case Move.Counterclockwise:
      return rotatePiece(state, -1, events);
    case Move.SoftDrop:
      return applySoftDrop(state, 1, events);
    case Move.HardDrop:
      return applyHardDrop(state, events);
    case Move.Hold:
      return holdPiece(state, events);
  }
}

function checkTimeLimit(state: State, events: GameEventBuffer): void {
  const remainingTicks = MODE_RULES[state.mode].timeLimitTicks - state.ticks;
  if (remainingTicks <= 0) finishGame(state, 'won', events);
  else if (
    remainingTicks <= tuning.countdownSeconds * TICKS_PER_SECOND &&
    remainingTicks % TICKS_PER_SECOND === 0
  ) {
    events.emit(GameEventType.Countdown);
  }
}
