import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/bricks/rules/bot/bot';
import { NO_POINTER } from '../../../../../src/core/simulation/input';
import { Session } from '../../../../../src/core/simulation/session';
import { game } from '../../../../../src/games/bricks/game';
import { BOSS_IDS } from '../../../../../src/games/bricks/levels/boss-ids';
import { BOSS_TABLE } from '../../../../../src/games/bricks/rules/boss-table';
import { BOSS_SKINS } from '../../../../../src/games/bricks/view/boss-skins/skin-table';
import { createViewFixture } from '../../../../support/view-fixture';
import { createLevel } from '../fixture';

const FRAME = { alpha: 1, elapsedMs: 16, pointer: NO_POINTER };
const TICKS_PER_FRAME = 20;

/** Draws a fight to its end on canvases that reject invalid arguments. Returns the sounds played. */
function drawFight(boss) {
  const { view, recorded } = createViewFixture(game);
  const options = { levels: [createLevel('.', { boss })], difficulty: 'easy', unlimitedLives: true };
  const session = new Session(game.rules, game.rules.create(1, options), createBot(1, 1));
  while (!session.isOver) {
    session.events.clear();
    for (let tick = 0; tick < TICKS_PER_FRAME && !session.isOver; tick++) session.tick();
    view.handleEvents(session.events, session.state);
    view.draw(session.state, FRAME);
  }
  return recorded.sounds;
}

// Runs first: the assets stay loaded.
it('marks a boss whose assets have not loaded', () => {
  const countDrawCalls = (boss) => {
    const { view, getDrawCallCount } = createViewFixture(game);
    const state = game.rules.create(1, { levels: [createLevel('d', { boss })], difficulty: 'easy' });
    view.draw(state, FRAME);
    const previousCount = getDrawCallCount();
    view.draw(state, FRAME);
    return getDrawCallCount() - previousCount;
  };
  expect(countDrawCalls('automaton')).toBeGreaterThan(countDrawCalls(false));
});

describe.each(BOSS_IDS)('the skin of the %s', (id) => {
  it('has art for each attack and part, and sounds of its own that the view plays', async () => {
    await game.loadAssets({ levels: [createLevel('.', { boss: id })] });
    const skin = BOSS_SKINS[id];
    const { phases, parts } = BOSS_TABLE[id];
    expect(new Set(Object.keys(skin.attacks))).toEqual(new Set(phases.flatMap(({ attacks }) => attacks)));
    const partTypes = parts.map(({ type }) => type).filter((type) => type !== 'armor');
    expect(new Set(Object.keys(skin.parts))).toEqual(new Set(partTypes));
    expect(BOSS_IDS.filter((otherId) => BOSS_SKINS[otherId].sounds === skin.sounds)).toEqual([id]);
    expect([...drawFight(id)]).toEqual(expect.arrayContaining(Object.values(skin.sounds)));
  });
});
