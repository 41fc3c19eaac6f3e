import { describe, expect, it } from 'vitest';
import { GameEventType } from '../../../../../src/games/asteroids/rules/events';
import { getWrappedDeltaX, getWrappedDeltaY } from '../../../../../src/games/asteroids/rules/field';
import { rules } from '../../../../../src/games/asteroids/rules/rules';
import {
  FIELD,
  HEARTBEAT,
  ROCK,
  ROCK_SIZES,
  SAUCER,
  SHIP,
  WAVE,
} from '../../../../../src/games/asteroids/rules/tuning';
import { LONG_TIMER_TICKS, listActive, filterEvents, runTicks, createIdleState, shootRock } from '../fixture';

function startNextWave(state) {
  state.rocks.count = 0;
  expect(runTicks(state, WAVE.intermissionTicks + 1).map(({ type }) => type)).toEqual([
    GameEventType.WaveCleared,
    GameEventType.WaveStarted,
  ]);
  return listActive(state.rocks);
}

describe('waves', () => {
  it('spawn 4, 6, 8, 10 and then 11 large rocks in Classic', () => {
    const state = rules.create(1, { mode: 'classic' });
    runTicks(state, 1);
    const rockCountsByWave = [
      state.rocks.count,
      ...Array.from({ length: 5 }, () => startNextWave(state).length),
    ];
    expect(rockCountsByWave).toEqual([4, 6, 8, 10, 11, 11]);
    expect(listActive(state.rocks).every(({ size }) => size === 'large')).toBe(true);
  });

  it('spawn rocks on the field edges, away from a ship on an edge', () => {
    for (let seed = 0; seed < 60; seed++) {
      const state = createIdleState('classic', seed);
      const ship = Object.assign(state.ship, {
        x: seed % 2 ? 0 : seed * 120,
        y: seed % 2 ? seed * 80 : FIELD.height - 1,
      });
      for (const rock of startNextWave(state)) {
        expect(rock.x * rock.y).toBe(0);
        expect(Math.hypot(getWrappedDeltaX(ship, rock), getWrappedDeltaY(ship, rock))).toBeGreaterThanOrEqual(
          FIELD.height / 4,
        );
      }
    }
  });

  it('end only after the saucer exits', () => {
    const state = createIdleState();
    state.rocks.count = 0;
    Object.assign(state.saucer, { isActive: true, vx: SAUCER.speed });
    state.ship.invulnerabilityTicks = LONG_TIMER_TICKS;
    expect(filterEvents(GameEventType.WaveCleared, runTicks(state, FIELD.width / SAUCER.speed))).toEqual([]);
    expect(filterEvents(GameEventType.WaveCleared, runTicks(state, 1))).toHaveLength(1);
  });

  it('increase rock speed in Arcade only', () => {
    const getMaxRockSpeed = (mode, wave) =>
      Math.max(
        ...startNextWave({ ...createIdleState(mode), wave }).flatMap(({ vx, vy }) => [
          Math.abs(vx),
          Math.abs(vy),
        ]),
      );
    const maxArcadeSpeedInWave2 = 14;
    expect(getMaxRockSpeed('classic', 20)).toBeLessThanOrEqual(ROCK.speedVariation);
    expect(getMaxRockSpeed('arcade', 1)).toBeLessThanOrEqual(maxArcadeSpeedInWave2);
    expect(getMaxRockSpeed('arcade', 20)).toBeGreaterThan(ROCK.speedVariation * 1.5);
  });
});

it('alternates two heartbeat notes at a decreasing interval, which resets each wave', () => {
  const state = createIdleState();
  state.ship.phase = 'jumping';
  state.ship.phaseTicks = 5000;
  const heartbeats = filterEvents(GameEventType.Heartbeat, runTicks(state, 3000));
  const intervalsTicks = heartbeats.slice(1).map(({ tick }, index) => tick - heartbeats[index].tick);
  expect(heartbeats.slice(0, 4).map(({ value }) => value)).toEqual([0, 1, 0, 1]);
  const initialIntervalTicks = HEARTBEAT.noteTicks + HEARTBEAT.initialGapTicks;
  expect(intervalsTicks[0]).toBe(initialIntervalTicks);
  expect(intervalsTicks.at(-1)).toBe(HEARTBEAT.noteTicks + HEARTBEAT.minGapTicks);
  expect(intervalsTicks).toEqual([...intervalsTicks].sort((a, b) => b - a));
  startNextWave(state);
  expect(filterEvents(GameEventType.Heartbeat, runTicks(state, 60)).map(({ tick }) => tick)).toEqual([
    0,
    initialIntervalTicks,
  ]);
});

it.each([
  ['classic', 10_000],
  ['arcade', 100_000],
])('awards an extra ship in %s every %i points', (mode, points) => {
  const state = createIdleState(mode);
  const rockPoints = ROCK_SIZES.small.points;
  for (const { score, extraShipCount } of [
    { score: points - rockPoints - 10, extraShipCount: 0 },
    { score: points - rockPoints, extraShipCount: 1 },
    { score: points, extraShipCount: 1 },
    { score: points * 2 - 10, extraShipCount: 2 },
  ]) {
    state.score = score;
    shootRock(state);
    expect(state.lives).toBe(SHIP.initialLives + extraShipCount);
  }
});
