import { expect, it } from 'vitest';
import { Button, createInput } from '../../../../src/core/simulation/input';
import { InputBuffer } from '../../../../src/platform/input/input-buffer';

function flushInput(inputBuffer) {
  const input = createInput();
  inputBuffer.flushTo(input);
  return { held: input.held, pressed: input.pressed, moves: input.moves.slice(0, input.moveCount) };
}

it('reports a press shorter than a tick once, and preserves the order of moves', () => {
  const inputBuffer = new InputBuffer();
  inputBuffer.setHeldButtons('keyboard', Button.A);
  inputBuffer.setHeldButtons('keyboard', 0);
  inputBuffer.setHeldButtons('touch', Button.Left);
  expect(flushInput(inputBuffer)).toEqual({
    held: Button.Left,
    pressed: Button.A | Button.Left,
    moves: [Button.A, Button.Left],
  });
  expect(flushInput(inputBuffer)).toEqual({ held: Button.Left, pressed: 0, moves: [] });
});
