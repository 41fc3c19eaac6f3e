import { expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/asteroids/rules/bot';
import { GameEventBuffer } from '../../../../../src/core/simulation/events';
import { NO_POINTER } from '../../../../../src/core/simulation/input';
import { Session } from '../../../../../src/core/simulation/session';
import { game } from '../../../../../src/games/asteroids/game';
import { GameEventType } from '../../../../../src/games/asteroids/rules/events';
import { PICKUP_KIND_IDS } from '../../../../../src/games/asteroids/rules/tuning';
import { getMessages } from '../../../../../src/games/asteroids/messages';
import { createViewFixture } from '../../../../support/view-fixture';
import { createIdleState } from '../fixture';

const FRAME = { alpha: 0.5, elapsedMs: 16, pointer: NO_POINTER };

it('draws a skill-0 bot run until game over in landscape', () => {
  const { view, recorded } = createViewFixture(game, { width: 844, height: 390 });
  const session = new Session(game.rules, game.rules.create(1, { mode: 'classic' }), createBot(1, 0));
  for (let tick = 0; tick < 30_000 && !session.isOver; tick++) {
    session.run(1);
    view.handleEvents(session.events, session.state);
    view.draw(session.state, FRAME);
  }
  expect(session.status.phase).toBe('lost');
  const { explosion, saucer, heartbeat, engine } = game.sounds;
  expect([...recorded.sounds]).toEqual(expect.arrayContaining([explosion, saucer, heartbeat, engine]));
});

it('has a message for every pickup and every virtual control', () => {
  const { view, recorded } = createViewFixture(game);
  const events = new GameEventBuffer();
  events.emit(GameEventType.ExtraShip);
  view.handleEvents(events, createIdleState('arcade'));
  const virtualControls = ['stick', 'buttons', 'tilt'].flatMap((steering) =>
    game.controls.getVirtualControls({ steering }),
  );
  expect([...recorded.messageIds]).toEqual([...PICKUP_KIND_IDS, 'extraShip']);
  expect(Object.keys(getMessages())).toEqual(
    expect.arrayContaining([...recorded.messageIds, ...virtualControls.map(({ id }) => id)]),
  );
});

it('announces the name of a collected pickup to screen readers', () => {
  const { view, recorded } = createViewFixture(game);
  const events = new GameEventBuffer();
  events.emit(GameEventType.PickupCollected, 0, 0, PICKUP_KIND_IDS.indexOf('lance'));
  view.handleEvents(events, createIdleState('arcade'));
  expect(recorded.announcements).toEqual(['lance']);
});
