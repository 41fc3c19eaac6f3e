import { expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/platformer/rules/bot';
import { GameEventBuffer } from '../../../../../src/core/simulation/events';
import { Session } from '../../../../../src/core/simulation/session';
import { game } from '../../../../../src/games/platformer/game';
import { BUILT_IN_LEVELS } from '../../../../../src/games/platformer/levels/built-in';
import { getMessages } from '../../../../../src/games/platformer/messages';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { createViewFixture } from '../../../../support/view-fixture';
import { Right, createMapFixture, createState, rules } from '../fixture';

it('draws the whole game, with a message for every id and the music of each level and the bosses', () => {
  const { view, recorded } = createViewFixture(game, { width: 844, height: 390 });
  const session = new Session(rules, createState(), createBot(1, 1));
  for (let batchIndex = 0; batchIndex < 1500 && !session.isOver; batchIndex++) {
    session.run(20);
    view.handleEvents(session.events, session.state);
    view.draw(session.state, { alpha: 0.5, elapsedMs: 16 });
  }
  expect(session.status.phase).toBe('won');
  expect(recorded.banners.filter((id) => id === 'levelTitle')).toHaveLength(BUILT_IN_LEVELS.length);
  const cards = BUILT_IN_LEVELS.map(() => 'levelTitle\nclear\ntimeTaken\ntimeBonus');
  expect(recorded.announcements).toEqual([...cards, 'theEnd\nwon\nthanks']);
  expect([...recorded.musicTracks].map(({ id }) => id)).toEqual([
    'yardTune',
    'bossTune',
    'canalTune',
    'kilnTune',
  ]);
  const ids = [...recorded.messageIds, ...[...recorded.musicTracks].map(({ id }) => id)];
  expect(Object.keys(getMessages())).toEqual(expect.arrayContaining([...ids, 'extraLife']));
});

it.each([
  [false, ['extraLife', 'extraLife']],
  [true, []],
])('with assist %s, the 100th coin and a gem announce %j', (isAssistEnabled, expectedHeadlines) => {
  const { state } = createMapFixture('\n@ o *\n########');
  Object.assign(state, { isAssistEnabled, coinCount: tuning.coinsPerLife - 1, levelTicks: 100 });
  const { view, recorded } = createViewFixture(game);
  const session = new Session(rules, state, { fillInput: (_, input) => (input.held = Right) });
  for (let tick = 0; tick < 50; tick++) {
    session.run(1);
    view.handleEvents(session.events, state);
  }
  expect(state).toMatchObject({ coinCount: tuning.coinsPerLife, gemCount: 1 });
  expect(recorded.banners).toEqual(expectedHeadlines);
});

it.each([
  ['ending', true],
  ['won', false],
])('in scene %s, the card with the headline is drawn: %s', (scene, isExpected) => {
  const { view, recorded } = createViewFixture(game);
  view.draw({ ...createState(), scene, sceneTicks: 100 }, { alpha: 1, elapsedMs: 0 });
  expect(recorded.messageIds.has('won')).toBe(isExpected);
});

it('passes the title of the current level to the banner and to the card', () => {
  const titles = [];
  const translate = (id, value) => (id === 'levelTitle' && titles.push(value), id);
  const { view, recorded } = createViewFixture({
    ...game,
    createView: (surface, services) => game.createView(surface, { ...services, translate }),
  });
  const state = createState({ levelIndex: 1 });
  view.handleEvents(new GameEventBuffer(), state);
  view.draw({ ...state, scene: 'clear', sceneTicks: 100 }, { alpha: 1, elapsedMs: 0 });
  expect(recorded.banners).toEqual(['levelTitle']);
  expect(titles).toEqual(['Barge Canal', 'Barge Canal']);
});
