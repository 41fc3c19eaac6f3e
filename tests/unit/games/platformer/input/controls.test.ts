import { describe, expect, it } from 'vitest';
import { AXIS_MAX, createInput } from '../../../../../src/core/simulation/input';
import { game } from '../../../../../src/games/platformer/game';
import { Attack, Down, Left, Right, createMapFixture, createState } from '../fixture';

describe('the input mapper', () => {
  function createHeldButtonReader(settings, state = createState()) {
    const inputMapper = game.controls.createInputMapper({ settings });
    return (inputOverrides) => {
      const input = { ...createInput(), ...inputOverrides };
      inputMapper.updateInput(state, input);
      return input.held;
    };
  }

  it('keeps the direction when a touch slides from it onto Down, until the touch ends', () => {
    const readHeldButtons = createHeldButtonReader({});
    const inputs = [
      { held: Right },
      { held: Down, pressed: Down },
      { held: Down },
      {},
      { held: Down, pressed: Down },
    ];
    expect(inputs.map(readHeldButtons)).toEqual([Right, Right | Down, Right | Down, 0, Down]);
  });

  it('stops when a direction key is released with Down still held', () => {
    const readHeldButtons = createHeldButtonReader({});
    expect([{ held: Right | Down, pressed: Down }, { held: Down }].map(readHeldButtons)).toEqual([
      Right | Down,
      Down,
    ]);
  });

  it('reads a stick, with a dead zone', () => {
    expect(
      [{ x: 0.15 * AXIS_MAX }, { x: -0.8 * AXIS_MAX }, { y: 0.95 * AXIS_MAX }].map(
        createHeldButtonReader({}),
      ),
    ).toEqual([0, Left, Down]);
  });

  it.each([
    [true, '@   p', Attack],
    [true, 'p   @', 0],
    [false, '@   p', 0],
  ])('with auto-fire %s and "%s", holds %i', (autoFire, row, expectedButtons) => {
    expect(createHeldButtonReader({ autoFire }, createMapFixture(`\n${row}\n######`).state)({})).toBe(
      expectedButtons,
    );
  });
});
