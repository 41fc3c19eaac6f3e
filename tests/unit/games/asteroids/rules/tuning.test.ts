import { afterEach, describe, expect, it, vi } from 'vitest';
import { rules } from '../../../../../src/games/asteroids/rules/rules';
import { addPickup, addRock, createIdleState } from '../fixture';

const TUNING_PATH = '../../../../../src/games/asteroids/rules/tuning';

afterEach(() => vi.doUnmock(TUNING_PATH));

/** Imports the rules with a new first row in each table, which changes the index of every existing row. */
async function importExtendedRules() {
  vi.resetModules();
  vi.doMock(TUNING_PATH, async (importOriginal) => {
    const tuning = await importOriginal();
    return {
      ...tuning,
      WEAPONS: { railgun: { ...tuning.WEAPONS.lance, speed: 500 }, ...tuning.WEAPONS },
      WEAPON_IDS: ['railgun', ...tuning.WEAPON_IDS],
      PICKUP_KINDS: { armory: { weapon: 'railgun', shieldCount: 2 }, ...tuning.PICKUP_KINDS },
      PICKUP_KIND_IDS: ['armory', ...tuning.PICKUP_KIND_IDS],
      ROCK_SIZES: {
        huge: { radius: 500, points: 10, splitsInto: ['large', 'small', 'small'] },
        ...tuning.ROCK_SIZES,
      },
      ROCK_SIZE_IDS: ['huge', ...tuning.ROCK_SIZE_IDS],
      ROCK_KIND_IDS: ['amber', ...tuning.ROCK_KIND_IDS],
    };
  });
  return {
    ...(await import('../../../../../src/games/asteroids/rules/rules')),
    ...(await import('../../../../../src/games/asteroids/rules/ship')),
    ...(await import('../fixture')),
  };
}

describe('with new table rows', () => {
  it('an existing save is restored unchanged', async () => {
    const state = createIdleState('arcade');
    addRock(state, { size: 'large', kind: 'rose' });
    addPickup(state, 'nova');
    const extended = await importExtendedRules();
    expect(extended.rules.restore(rules.save(state)).value).toEqual(state);
  });

  it('waves still spawn large rocks, and a new size splits as its row specifies', async () => {
    const { rules, createIdleState, listActive, runTicks, shootRock } = await importExtendedRules();
    const listSizes = (state) => listActive(state.rocks).map(({ size }) => size);
    const newState = rules.create(1, { mode: 'classic' });
    runTicks(newState, 1);
    expect(new Set(listSizes(newState))).toEqual(new Set(['large']));
    const state = createIdleState();
    shootRock(state, 'huge');
    expect(listSizes(state).slice(1)).toEqual(['large', 'small', 'small']);
  });

  it("a new pickup applies its row's effects, and a state with its shots is a valid save", async () => {
    const { rules, Action, addPickup, createIdleState, runTicks } = await importExtendedRules();
    const state = createIdleState('arcade');
    state.ship.shieldCount = 0;
    addPickup(state, 'armory');
    runTicks(state, 2, { pressed: Action.Fire });
    expect(state.ship).toMatchObject({ weapon: 'railgun', shieldCount: 2 });
    expect(state.shots.items).toContainEqual(expect.objectContaining({ weapon: 'railgun' }));
    expect(rules.restore(rules.save(state)).error).toBeUndefined();
  });
});
