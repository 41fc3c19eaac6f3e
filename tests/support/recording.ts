import { EMPTY_PROGRESS } from '../../src/core/simulation/progress';
import { Session } from '../../src/core/simulation/session';
import { getDefaultSettings } from '../../src/games/types';

/** Returns a session for a new run. */
export function startSession(game, { mode, seed, content, levelIndex = 0, inputSource }) {
  const settings = getDefaultSettings(game);
  const options = game.createOptions({
    mode,
    levelIndex,
    day: 20_000,
    settings,
    progress: EMPTY_PROGRESS,
    content,
  });
  return new Session(game.rules, game.rules.create(seed, options), inputSource);
}

/**
 * Records a bot run: the save after `skipTicks`, the inputs of the next `tickCount` ticks, and the final
 * state.
 */
export async function recordBotRun(game, runOptions, tickCount, skipTicks = 0) {
  const bot = (await game.loadBot())(runOptions.seed, 1);
  let inputs = [];
  const inputSource = {
    fillInput(state, out) {
      bot.fillInput(state, out);
      inputs.push({ ...out, moves: out.moves.slice(0, out.moveCount) });
    },
  };
  const session = startSession(game, { ...runOptions, inputSource });
  session.run(skipTicks);
  inputs = [];
  const saved = game.rules.save(session.state);
  session.run(tickCount);
  return {
    mode: runOptions.mode,
    saved,
    inputs,
    finalState: JSON.parse(JSON.stringify(game.rules.save(session.state).state)),
  };
}

/**
 * Returns an InputSource that replays `inputs`. It is serialized to a page, so it must have no free
 * variables.
 */
export function createReplayInputSource(inputs) {
  let tick = 0;
  return {
    fillInput(_state, out) {
      const input = inputs[tick++] ?? out;
      out.x = input.x;
      out.y = input.y;
      out.pointer = input.pointer;
      out.held = input.held;
      out.pressed = input.pressed;
      out.moveCount = input.moveCount;
      for (let index = 0; index < input.moveCount; index++) out.moves[index] = input.moves[index];
    },
  };
}
