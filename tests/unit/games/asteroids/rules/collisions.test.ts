import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GameEventType } from '../../../../../src/games/asteroids/rules/events';
import { FIELD, ROCK, ROCK_SIZES, SHIP, SHOT } from '../../../../../src/games/asteroids/rules/tuning';
import {
  addRock,
  addShot,
  HIT_POSITION,
  listActive,
  filterEvents,
  runTicks,
  createIdleState,
  shootRock,
} from '../fixture';

describe('a rock', () => {
  it.each([
    { size: 'large', points: 20, fragmentSizes: ['medium', 'medium'] },
    { size: 'medium', points: 50, fragmentSizes: ['small', 'small'] },
    { size: 'small', points: 100, fragmentSizes: [] },
  ])('of size $size scores $points and splits into $fragmentSizes', ({ size, points, fragmentSizes }) => {
    const state = createIdleState();
    shootRock(state, size);
    expect(state.score).toBe(points);
    expect(listActive(state.rocks).slice(1)).toMatchObject(
      fragmentSizes.map((fragmentSize) => ({ size: fragmentSize, ...HIT_POSITION })),
    );
    expect(state.shots.count).toBe(0);
  });

  it('splits once when two shots reach it in one tick', () => {
    const state = createIdleState();
    addShot(state.shots, HIT_POSITION);
    expect(filterEvents(GameEventType.RockDestroyed, shootRock(state, 'large'))).toHaveLength(1);
    expect(state).toMatchObject({ score: ROCK_SIZES.large.points, shots: { count: 1 } });
    expect(listActive(state.rocks).slice(1)).toHaveLength(ROCK_SIZES.large.splitsInto.length);
  });

  it('spawns only one fragment when the pool is full', () => {
    const state = createIdleState();
    while (state.rocks.count < ROCK.maxCount - 1) addRock(state, { x: 6000, y: 100 });
    shootRock(state, 'large');
    expect(state.rocks.count).toBe(ROCK.maxCount);
  });

  it('spawns fragments with every speed from minSpeed to maxSpeed', () => {
    const speeds = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const state = createIdleState('classic', seed);
      addRock(state, { x: 1000, y: 1000, vx: 25, vy: -6, size: 'large' });
      addShot(state.shots, HIT_POSITION);
      runTicks(state, 1);
      for (const { vx, vy } of listActive(state.rocks).slice(1)) speeds.add(Math.abs(vx)).add(Math.abs(vy));
    }
    expect(Math.min(...speeds)).toBe(ROCK.minSpeed);
    expect(Math.max(...speeds)).toBe(ROCK.maxSpeed);
    expect(speeds.size).toBe(ROCK.maxSpeed - ROCK.minSpeed + 1);
  });
});

describe('a shot', () => {
  const wrapCoordinate = (value, fieldSize) => ((Math.round(value) % fieldSize) + fieldSize) % fieldSize;

  it('hits a grazed rock and misses by 2 units, at any speed and across field edges', () => {
    const cornerOffsetArbitrary = fc.integer({ min: -300, max: 300 });
    const angleArbitrary = fc.integer({ min: 0, max: 359 });
    const speedArbitrary = fc.integer({ min: 80, max: 390 });
    const property = fc.property(
      cornerOffsetArbitrary,
      cornerOffsetArbitrary,
      angleArbitrary,
      speedArbitrary,
      fc.boolean(),
      (x, y, angle, speed, isGrazing) => {
        const state = createIdleState();
        Object.assign(state.rocks.items[0], {
          x: wrapCoordinate(x, FIELD.width),
          y: wrapCoordinate(y, FIELD.height),
        });
        const vx = Math.round(Math.cos((angle * Math.PI) / 180) * speed);
        const vy = Math.round(Math.sin((angle * Math.PI) / 180) * speed);
        // The closest approach, 2 units inside or outside the contact distance, is at 2.5 ticks.
        const lateralScale =
          (ROCK_SIZES.small.radius + SHOT.radius + (isGrazing ? -2 : 2)) / Math.hypot(vx, vy);
        addShot(state.shots, {
          x: wrapCoordinate(x - vx * 2.5 - vy * lateralScale, FIELD.width),
          y: wrapCoordinate(y - vy * 2.5 + vx * lateralScale, FIELD.height),
          vx,
          vy,
        });
        runTicks(state, 5);
        expect(state.score).toBe(isGrazing ? ROCK_SIZES.small.points : 0);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('stops at the nearer of two rocks on its path', () => {
    const state = createIdleState();
    const farRock = addRock(state, { x: 1400, y: 1000 });
    addRock(state, { x: 1200, y: 1000 });
    addShot(state.shots, { x: 1000, y: 1000, vx: 390 });
    runTicks(state, 1);
    expect(listActive(state.rocks).slice(1)).toEqual([farRock]);
  });

  it('from the lance destroys every rock on its path and counts as one hit', () => {
    const state = createIdleState('arcade');
    const rockXs = [1200, 1400, 2500];
    for (const x of rockXs) addRock(state, { x, y: 1000 });
    addShot(state.shots, { x: 1000, y: 1000, vx: 390, weapon: 'lance' });
    runTicks(state, 5);
    expect(state).toMatchObject({ destroyedRockCount: rockXs.length, hitShotCount: 1 });
  });
});

it('destroys the ship on a collision across the field edge', () => {
  const state = createIdleState();
  Object.assign(state.ship, { x: 40, y: 30 });
  addRock(state, { x: FIELD.width - 30, y: FIELD.height - 20 });
  runTicks(state, 1);
  expect(state.lives).toBe(SHIP.initialLives - 1);
});
