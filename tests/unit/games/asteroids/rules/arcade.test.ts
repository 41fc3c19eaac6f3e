import { describe, expect, it } from 'vitest';
import { GameEventType } from '../../../../../src/games/asteroids/rules/events';
import { Action } from '../../../../../src/games/asteroids/rules/ship';
import {
  COMBO,
  PICKUP,
  ROCK_SIZES,
  SHIELD,
  SHIP,
  WEAPONS,
} from '../../../../../src/games/asteroids/rules/tuning';
import {
  addPickup,
  listActive,
  filterEvents,
  runTicks,
  createIdleState,
  collideShipWithRock,
  shootRock,
} from '../fixture';

const ROCK_POINTS = ROCK_SIZES.small.points;

const listHitScores = (state, hitCount) =>
  Array.from({ length: hitCount }, () => filterEvents(GameEventType.Scored, shootRock(state))[0].value);

describe('a combo', () => {
  it('raises the multiplier every six hits, up to the maximum', () => {
    const points = listHitScores(createIdleState('arcade'), 40);
    const getMultiplierAtHit = (hitNumber) => points[hitNumber - 1] / ROCK_POINTS;
    expect(getMultiplierAtHit(COMBO.hitsPerMultiplier - 1)).toBe(1);
    for (let multiplier = 2; multiplier <= COMBO.maxMultiplier; multiplier++)
      expect(getMultiplierAtHit((multiplier - 1) * COMBO.hitsPerMultiplier)).toBe(multiplier);
    expect(getMultiplierAtHit(points.length)).toBe(COMBO.maxMultiplier);
  });

  it('ends after the combo window, which is paused during the intermission', () => {
    const state = createIdleState('arcade');
    const hitCount = 6;
    listHitScores(state, hitCount);
    state.intermissionTicks = 500;
    runTicks(state, 400);
    state.intermissionTicks = 0;
    runTicks(state, COMBO.windowTicks - 1);
    expect(state.chainLength).toBe(hitCount);
    runTicks(state, 1);
    expect(state).toMatchObject({ chainLength: 0, bestChain: hitCount });
  });
});

describe('shields', () => {
  it('absorb one hit each and grant temporary invulnerability', () => {
    const state = createIdleState('arcade');
    collideShipWithRock(state);
    collideShipWithRock(state);
    expect(state).toMatchObject({ lives: SHIP.initialLives, ship: { shieldCount: 0, phase: 'flying' } });
    runTicks(state, SHIELD.invulnerabilityTicks);
    expect(state.lives).toBe(SHIP.initialLives - 1);
  });

  it('stack up to three', () => {
    const state = createIdleState('arcade');
    for (const expectedCount of [2, SHIELD.maxCount, SHIELD.maxCount]) {
      addPickup(state, 'shield');
      runTicks(state, 1);
      expect(state.ship.shieldCount).toBe(expectedCount);
    }
  });
});

describe('a pickup', () => {
  it('drops from every sixteenth rock and expires if not collected', () => {
    const state = createIdleState('arcade');
    listHitScores(state, PICKUP.rocksPerDrop - 1);
    expect(state.pickups.count).toBe(0);
    listHitScores(state, 1);
    Object.assign(listActive(state.pickups)[0], { vx: 0, vy: 0 });
    expect(filterEvents(GameEventType.PickupCollected, runTicks(state, PICKUP.lifeTicks + 1))).toEqual([]);
    expect(state.pickups.count).toBe(0);
  });

  it('is attracted to a nearby ship and equips its weapon for a limited time', () => {
    const state = createIdleState('arcade');
    addPickup(state, 'spread', { x: state.ship.x + 1000, y: state.ship.y });
    const [{ tick }] = filterEvents(GameEventType.PickupCollected, runTicks(state, 30));
    runTicks(state, 1, { pressed: Action.Fire });
    expect(listActive(state.shots).map(({ vy }) => Math.sign(vy))).toEqual([-1, 0, 1]);
    runTicks(state, PICKUP.weaponTicks - (31 - tick));
    expect(state.ship.weapon).toBe('spread');
    runTicks(state, 1);
    expect(state.ship.weapon).toBe('blaster');
  });

  it('of kind nova fires all its shots while rapid-fire shots are active', () => {
    const state = createIdleState('arcade');
    state.ship.weapon = 'rapid';
    runTicks(state, 20, { pressed: Action.Fire });
    addPickup(state, 'nova');
    runTicks(state, 1);
    expect(listActive(state.shots).filter(({ weapon }) => weapon === 'nova')).toHaveLength(
      WEAPONS.nova.shotCount,
    );
    expect(state.ship.weapon).toBe('rapid');
  });
});

it('has no combos, pickups or shields in Classic', () => {
  const state = createIdleState('classic');
  expect(new Set(listHitScores(state, 30))).toEqual(new Set([ROCK_POINTS]));
  expect(state).toMatchObject({ pickups: { count: 0 }, ship: { shieldCount: 0 } });
});
