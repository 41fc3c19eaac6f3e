import { Session } from '../../src/core/simulation/session';
import { getDefaultSettings } from '../../src/games/types';
import { InputBuffer } from '../../src/platform/input/input-buffer';

/**
 * Returns a session driven by a new InputBuffer and the game's InputMapper, as when play starts or resumes.
 */
export function createInputFixture(game, state, settingOverrides = {}, contextOverrides = {}) {
  const inputBuffer = new InputBuffer();
  const inputMapper = game.controls.createInputMapper({
    inputBuffer,
    settings: { ...getDefaultSettings(game), ...settingOverrides },
    getFieldSize: () => game.getFieldSize({ width: 844, height: 390 }),
    ...contextOverrides,
  });
  const session = new Session(game.rules, state, {
    fillInput(currentState, input) {
      inputBuffer.flushTo(input);
      inputMapper.updateInput(currentState, input);
    },
  });
  return { inputBuffer, inputMapper, session };
}
