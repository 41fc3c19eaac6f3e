import { describe, expect, it } from 'vitest';
import { Button } from '../../../../../src/core/simulation/input';
import { GameEventType } from '../../../../../src/games/asteroids/rules/events';
import { Action } from '../../../../../src/games/asteroids/rules/ship';
import {
  FIELD,
  HYPERSPACE,
  ROCK_SIZES,
  SAUCER,
  SHIP,
  TIME_SCALE,
  WEAPONS,
} from '../../../../../src/games/asteroids/rules/tuning';
import {
  addRock,
  addShot,
  FIELD_CENTER,
  filterEvents,
  runTicks,
  createIdleState,
  collideShipWithRock,
  getRunStatus,
} from '../fixture';

describe('flying', () => {
  it('rotates at buttonTurnRate while a direction button is held', () => {
    const state = createIdleState();
    runTicks(state, 10, { held: Button.Left });
    expect(state.ship.heading).toBe(-10 * SHIP.buttonTurnRate);
  });

  it('rotates in the shorter direction to the stick heading, without thrust', () => {
    const state = createIdleState();
    state.ship.heading = 0.45;
    runTicks(state, 1, { x: -90, y: -90 });
    expect(state.ship.headingDelta).toBeGreaterThan(0);
    runTicks(state, 10, { x: -90, y: -90 });
    const upLeftHeading = -3 / 8;
    expect(state.ship.heading).toBeCloseTo(upLeftHeading);
    expect(state.ship).toMatchObject(FIELD_CENTER);
  });

  it('accelerates to maxSpeed, wraps, and loses half its speed in about three seconds', () => {
    const state = createIdleState();
    runTicks(state, 120, { held: Action.Thrust });
    expect(state.ship).toMatchObject({ vx: SHIP.maxSpeed, vy: 0 });
    const maxWrappedX = 1000;
    expect(state.ship.x).toBeLessThan(maxWrappedX);
    runTicks(state, 175);
    expect(state.ship.vx).toBe(SHIP.maxSpeed / 2);
  });
});

describe('firing', () => {
  it('limits active shots in Classic, and fires again after they expire', () => {
    const state = createIdleState();
    expect(filterEvents(GameEventType.ShotFired, runTicks(state, 40, { pressed: Action.Fire }))).toHaveLength(
      WEAPONS.cannon.maxActiveShots,
    );
    expect(filterEvents(GameEventType.ShotFired, runTicks(state, 40, { pressed: Action.Fire }))).toHaveLength(
      WEAPONS.cannon.maxActiveShots,
    );
  });

  it('repeats while held, and adds the speed of the ship', () => {
    const state = createIdleState();
    const { repeatTicks, speed } = WEAPONS.cannon;
    const shipSpeed = 30;
    state.ship.exactVy = shipSpeed;
    const ticks = filterEvents(GameEventType.ShotFired, runTicks(state, 30, { held: Action.Fire })).map(
      ({ tick }) => tick,
    );
    expect(ticks).toEqual([0, repeatTicks, repeatTicks * 2]);
    expect(state.shots.items[0]).toMatchObject({ vx: speed, vy: shipSpeed });
  });
});

describe('hyperspace', () => {
  function measureFatalFraction(mode, rockCount) {
    const seedCount = 400;
    let fatalCount = 0;
    for (let seed = 0; seed < seedCount; seed++) {
      const state = createIdleState(mode, seed);
      state.ship.shieldCount = 0;
      while (state.rocks.count < rockCount) addRock(state, { x: 0, y: 0 });
      runTicks(state, 1, { pressed: Action.Hyperspace });
      fatalCount += filterEvents(
        GameEventType.ShipDestroyed,
        runTicks(state, HYPERSPACE.durationTicks),
      ).length;
    }
    return fatalCount / seedCount;
  }

  it('lasts durationTicks and ends at rest, outside the edge margin', () => {
    for (let seed = 0; seed < 50; seed++) {
      const state = createIdleState('arcade', seed);
      runTicks(state, 20, { held: Action.Thrust });
      runTicks(state, 1, { pressed: Action.Hyperspace });
      expect(filterEvents(GameEventType.ShipAppeared, runTicks(state, 60))).toMatchObject([
        { tick: HYPERSPACE.durationTicks - 1 },
      ]);
      const { x, y } = state.ship;
      expect(state.ship).toMatchObject({ vx: 0, vy: 0 });
      expect(Math.min(x, y, FIELD.width - x, FIELD.height - y)).toBeGreaterThanOrEqual(HYPERSPACE.edgeMargin);
    }
  });

  it('destroys the ship with probability maxRisk among few rocks, and never among many or in Arcade', () => {
    expect(measureFatalFraction('classic', HYPERSPACE.maxRiskRockCount)).toBeCloseTo(HYPERSPACE.maxRisk, 1);
    expect(measureFatalFraction('classic', HYPERSPACE.safeRockCount)).toBe(0);
    expect(measureFatalFraction('arcade', HYPERSPACE.maxRiskRockCount)).toBe(0);
  });
});

describe('losing a ship', () => {
  it('awards the points of the rock that it collided with', () => {
    const state = createIdleState();
    collideShipWithRock(state);
    expect(state).toMatchObject({ lives: SHIP.initialLives - 1, score: ROCK_SIZES.small.points });
  });

  it('cannot recur during the explosion', () => {
    const state = createIdleState();
    collideShipWithRock(state);
    for (let attempt = 0; attempt < 10; attempt++) collideShipWithRock(state);
    expect(state.lives).toBe(SHIP.initialLives - 1);
  });

  it('ends the game after the explosion when the last ship takes two hits in one tick', () => {
    const state = createIdleState();
    const { x, y } = state.ship;
    state.lives = 1;
    addShot(state.saucerShots, { x: x + 90, y });
    addRock(state, { x: x - 150, y });
    expect(filterEvents(GameEventType.ShipDestroyed, runTicks(state, 1))).toHaveLength(1);
    expect(getRunStatus(state)).toMatchObject({ phase: 'playing', stats: { lives: 0 } });
    runTicks(state, SHIP.explosionTicks);
    expect(getRunStatus(state).phase).toBe('lost');
  });

  it('delays the respawn until the center is clear, at an increased time scale', () => {
    const state = createIdleState();
    collideShipWithRock(state);
    const offset = SHIP.spawnClearance - 1;
    const rock = addRock(state, { x: FIELD_CENTER.x + offset, y: FIELD_CENTER.y - offset });
    runTicks(state, 300);
    expect(state.ship.phase).toBe('wrecked');
    expect(getRunStatus(state).timeScale).toBe(TIME_SCALE.awaitingRespawn);
    rock.x++;
    runTicks(state, 1);
    expect(state.ship).toMatchObject({ phase: 'flying', ...FIELD_CENTER });
  });

  it('delays the respawn until the saucer exits', () => {
    const state = createIdleState();
    collideShipWithRock(state);
    Object.assign(state.saucer, { isActive: true, vx: SAUCER.speed });
    const events = runTicks(state, 600);
    expect(filterEvents(GameEventType.ShipAppeared, events)[0].tick).toBe(
      filterEvents(GameEventType.SaucerExited, events)[0].tick + 1,
    );
  });
});
