import { expect, it } from 'vitest';
import { Button, createInput } from '../../../../../src/core/simulation/input';
import { game } from '../../../../../src/games/jumper/game';
import { InputBuffer } from '../../../../../src/platform/input/input-buffer';
import { createState } from '../fixture';

it('presses Jump for every pointer, and holds it only for the most recent one', () => {
  const inputBuffer = new InputBuffer();
  const inputMapper = game.controls.createInputMapper({ inputBuffer });
  const sendPointer = (phase, id) => {
    const input = createInput();
    inputMapper.handlePointer(phase, { id });
    inputBuffer.flushTo(input);
    inputMapper.updateInput(createState('endless'), input);
    return input;
  };
  const { A } = Button;
  expect(sendPointer('down', 1)).toMatchObject({ pressed: A, held: A });
  expect(sendPointer('down', 2)).toMatchObject({ pressed: A, held: A });
  expect(sendPointer('up', 2)).toMatchObject({ pressed: 0, held: 0 });
  expect(sendPointer('down', 3)).toMatchObject({ pressed: A, held: A });
  expect(sendPointer('up', 1)).toMatchObject({ pressed: 0, held: A });
  expect(sendPointer('cancel', 3)).toMatchObject({ pressed: 0, held: 0 });
});
