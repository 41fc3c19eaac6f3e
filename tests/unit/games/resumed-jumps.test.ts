import { expect, it } from 'vitest';
import { Button } from '../../../src/core/simulation/input';
import { game as jumper } from '../../../src/games/jumper/game';
import { MOVES } from '../../../src/games/jumper/rules/obstacle-shapes';
import { game as platformer } from '../../../src/games/platformer/game';
import { createInputFixture } from '../../support/input-fixture';
import { createRunAtObstacle, findShapeIndex } from './jumper/fixture';
import { createLevelFixture } from './platformer/fixture';

/** Holds Jump for three ticks. Returns the session, with the button still held. */
function startJump(game, state) {
  const { inputBuffer, session } = createInputFixture(game, state);
  inputBuffer.setHeldButtons('touch', Button.A);
  session.run(3);
  return session;
}

it.each(['hop', 'leap'])('the jumper finishes a paused %s', (name) => {
  const run = createRunAtObstacle(findShapeIndex(({ move }) => move === MOVES[name]));
  startJump(jumper, run);
  createInputFixture(jumper, run).session.run(20);
  expect(run.jump).toEqual({ takeoffTick: 0, holdTicks: MOVES[name].holdTicks });
});

it('the platformer rises as high after a pause as with Jump held', () => {
  const [held, paused] = [createLevelFixture().state, createLevelFixture().state];
  const maxRiseTicks = 60;
  const minRiseTicks = 10;
  const isAtApex = ({ player }) => player.speedY >= 0;
  expect(startJump(platformer, held).run(maxRiseTicks, isAtApex)).toBeGreaterThan(minRiseTicks);
  startJump(platformer, paused);
  createInputFixture(platformer, paused).session.run(maxRiseTicks, isAtApex);
  expect(paused.player).toEqual(held.player);
});
