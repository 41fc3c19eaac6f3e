import { describe, expect, it } from 'vitest';
import { GameEventType } from '../../../../../src/games/asteroids/rules/events';
import { getAngleDelta } from '../../../../../src/games/asteroids/rules/field';
import { FIELD, SAUCER } from '../../../../../src/games/asteroids/rules/tuning';
import {
  addRock,
  addShot,
  filterEvents,
  LONG_TIMER_TICKS,
  runTicks,
  createIdleState,
  shootRock,
} from '../fixture';

const CROSSING_TICKS = FIELD.width / SAUCER.speed;
const SEEDS = Array.from({ length: 1000 }, (_, seed) => seed);

function createStateWithSaucer(seed, overrides = {}) {
  const state = Object.assign(createIdleState('classic', seed), { saucerSpawnTicks: 1, ...overrides });
  runTicks(state, 1);
  return state;
}

describe('a saucer', () => {
  it('crosses the field once, fires at a fixed interval, and shortens the next spawn delay', () => {
    const state = createStateWithSaucer(3);
    state.ship.invulnerabilityTicks = LONG_TIMER_TICKS;
    const events = runTicks(state, CROSSING_TICKS + 1);
    expect(filterEvents(GameEventType.SaucerFired, events).slice(0, 3)).toMatchObject(
      [1, 2, 3].map((shotNumber) => ({ tick: shotNumber * SAUCER.fireIntervalTicks - 1 })),
    );
    expect(filterEvents(GameEventType.SaucerExited, events)).toMatchObject([{ tick: CROSSING_TICKS }]);
    expect(state.saucer.x).toBe(0);
    expect(state.saucerSpawnTicks).toBe(SAUCER.initialSpawnDelayTicks - SAUCER.spawnDelayStepTicks);
  });

  it('is large three times, then mostly small, and always small from 30,000 points', () => {
    const getSmallFraction = (overrides) =>
      SEEDS.filter((seed) => createStateWithSaucer(seed, overrides).saucer.isSmall).length / SEEDS.length;
    expect(getSmallFraction({ saucerSpawnCount: SAUCER.initialLargeCount - 1 })).toBe(0);
    expect(getSmallFraction({ saucerSpawnCount: SAUCER.initialLargeCount })).toBeCloseTo(
      SAUCER.smallProbability,
      1,
    );
    expect(getSmallFraction({ score: SAUCER.smallOnlyMinScore })).toBe(1);
  });

  it.each([
    { isSmall: false, score: 0, maxErrorDegrees: 180 },
    { isSmall: true, score: 0, maxErrorDegrees: 22 },
    { isSmall: true, score: 35_000, maxErrorDegrees: 11 },
  ])(
    '(small: $isSmall) at $score points aims within $maxErrorDegrees degrees, across the field edge',
    ({ isSmall, score, maxErrorDegrees }) => {
      const errorsDegrees = SEEDS.map((seed) => {
        const state = createStateWithSaucer(seed, { score });
        Object.assign(state.saucer, { isSmall, x: 7000, y: 2000, ageTicks: SAUCER.fireIntervalTicks - 1 });
        Object.assign(state.ship, { x: 1000, y: 2000 });
        runTicks(state, 1);
        return Math.abs(getAngleDelta(0, state.saucerShots.items[0].heading)) * 360;
      });
      expect(Math.max(...errorsDegrees)).toBeLessThanOrEqual(maxErrorDegrees);
      expect(Math.max(...errorsDegrees)).toBeGreaterThan(maxErrorDegrees * 0.9);
    },
  );

  it.each([
    { isSmall: false, points: 200 },
    { isSmall: true, points: 1000 },
  ])('(small: $isSmall) scores $points', ({ isSmall, points }) => {
    const state = createStateWithSaucer(1);
    state.saucer.isSmall = isSmall;
    addShot(state.shots, { x: state.saucer.x, y: state.saucer.y });
    runTicks(state, 1);
    expect(state).toMatchObject({ score: points, saucer: { isActive: false } });
  });

  it('awards no points for the rocks that it shoots or collides with', () => {
    const state = createStateWithSaucer(1);
    addRock(state, { x: state.saucer.x, y: state.saucer.y });
    addRock(state, { x: 3000, y: 500 });
    addShot(state.saucerShots, { x: 3000, y: 500 });
    expect(filterEvents(GameEventType.RockDestroyed, runTicks(state, 1))).toHaveLength(2);
    expect(state).toMatchObject({ score: 0, saucer: { isActive: false } });
  });

  it('is postponed by a hit while many rocks remain', () => {
    const state = createIdleState();
    while (state.rocks.count < SAUCER.postponeRockThreshold + 2) addRock(state, { x: 6000, y: 100 });
    state.saucerSpawnTicks = 10;
    shootRock(state);
    expect(filterEvents(GameEventType.SaucerSpawned, runTicks(state, SAUCER.postponeTicks))).toMatchObject([
      { tick: SAUCER.postponeTicks - 1 },
    ]);
  });
});
