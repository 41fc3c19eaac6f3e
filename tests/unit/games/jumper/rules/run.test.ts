import { describe, expect, it } from 'vitest';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import {
  getAirborneTicks,
  getJumpHeight,
  getSpeedAtDistance,
  getDistanceAtTick,
  getTickAtDistance,
} from '../../../../../src/games/jumper/rules/motion';
import { BRICK, MOVES, OBSTACLE_SHAPES } from '../../../../../src/games/jumper/rules/obstacle-shapes';
import { findObstacleTakeoffWindow } from '../../../../../src/games/jumper/rules/solver';
import { RUN } from '../../../../../src/games/jumper/rules/tuning';
import {
  createState,
  runSession,
  createRunAtObstacle,
  createScriptedInput,
  findShapeIndex,
} from '../fixture';

const LOW_SHAPE = 0;
const TALL_SHAPE = findShapeIndex(({ move, parts }) => move === MOVES.leap && parts.length === 1);
const GAP_SHAPE = findShapeIndex(({ gap }) => gap);
const LOAD_SHAPE = findShapeIndex(({ move }) => move === MOVES.roll);
const TUNNEL_SHAPE = findShapeIndex(
  ({ move, parts }) => move === MOVES.hop && parts.some(({ kind }) => kind === 'load'),
);

const HOP_APEX = 105;
const LEAP_APEX = 160;

const ticksToMs = (ticks) => Math.round((ticks * 1000) / TICKS_PER_SECOND);
const getTakeoffWindow = (shape) => findObstacleTakeoffWindow(createRunAtObstacle(shape).obstacles[0]);
const getMiddleTick = ({ first, last }) => Math.round((first + last) / 2);
const playObstacle = (shape, ...presses) =>
  runSession(createRunAtObstacle(shape), createScriptedInput(...presses), 220);

describe('a jump', () => {
  const measureApex = (holdTicks) => {
    const { jump } = runSession(createState('endless'), createScriptedInput([0, holdTicks]), 50).state;
    return Math.round(
      Math.max(...Array.from({ length: 50 }, (_, tick) => getJumpHeight(tick, jump.holdTicks))),
    );
  };

  it('is the same hop for any tap, and higher the longer it is held', () => {
    for (const holdTicks of [0, 3, RUN.hopHoldTicks]) expect(measureApex(holdTicks)).toBe(HOP_APEX);
    for (const { holdTicks, apex } of [
      { holdTicks: 9, apex: 119 },
      { holdTicks: 12, apex: 136 },
    ])
      expect(measureApex(holdTicks)).toBe(apex);
    for (const holdTicks of [RUN.leapHoldTicks, 40]) expect(measureApex(holdTicks)).toBe(LEAP_APEX);
  });

  it('starts only from the ground, but buffers a press just before landing', () => {
    const landingTick = getAirborneTicks(RUN.hopHoldTicks);
    const getTakeoffTick = (secondPressTick) =>
      runSession(createState('endless'), createScriptedInput([0], [secondPressTick]), 60).state.jump
        .takeoffTick;
    expect(getTakeoffTick(10)).toBe(0);
    expect(getTakeoffTick(landingTick - RUN.jumpBufferTicks - 1)).toBe(0);
    expect(getTakeoffTick(landingTick - RUN.jumpBufferTicks)).toBe(landingTick);
  });

  it('is not repeated while the button stays held', () => {
    expect(runSession(createState('endless'), createScriptedInput([0, 90]), 90).state.jump.takeoffTick).toBe(
      0,
    );
  });
});

describe('the speed', () => {
  it('rises from 6.5 to 12 units per tick in two minutes, then stays constant', () => {
    const speeds = [0, 60, 120, 330]
      .map(secondsToTicks)
      .map((tick) => getSpeedAtDistance(getDistanceAtTick(tick)).toFixed(2));
    expect(speeds).toEqual(['6.50', '9.25', '12.00', '12.00']);
  });

  it('has a distance function that getTickAtDistance inverts', () => {
    for (const tick of [
      0,
      1,
      500,
      RUN.ticksToMaxSpeed - 1,
      RUN.ticksToMaxSpeed,
      RUN.ticksToMaxSpeed + 1,
      50_000,
    ])
      expect(getTickAtDistance(getDistanceAtTick(tick) + 1)).toBe(tick);
  });
});

describe('a miss', () => {
  it.each([
    ['a low stack', LOW_SHAPE],
    ['a tall stack', TALL_SHAPE],
    ['a gap', GAP_SHAPE],
  ])('at %s reports how early or late the press was', (_name, shape) => {
    const { first, last } = getTakeoffWindow(shape);
    const { holdTicks } = OBSTACLE_SHAPES[shape].move;
    expect(playObstacle(shape, [first - 6, holdTicks]).status.stats).toMatchObject({
      early: ticksToMs(6),
      late: 0,
    });
    expect(playObstacle(shape, [first, holdTicks]).state.passedCount).toBe(1);
    if (shape !== GAP_SHAPE)
      expect(playObstacle(shape, [last + 2, holdTicks]).status.stats).toMatchObject({
        early: 0,
        late: ticksToMs(2),
      });
  });

  it('with no jump is late by the time from the end of the window to the crash', () => {
    const { state, status } = playObstacle(LOW_SHAPE);
    expect(status.stats.late).toBe(ticksToMs(state.tick - getTakeoffWindow(LOW_SHAPE).last));
  });

  it('reports a release error if the press was in its window but too short or too long', () => {
    const tooLow = playObstacle(
      findShapeIndex(({ parts }) => parts[0].top === 6 * BRICK.height),
      [getMiddleTick(getTakeoffWindow(TALL_SHAPE))],
    );
    expect(tooLow.status.stats).toMatchObject({ early: 0, late: 0, releasedLate: 0 });
    expect(tooLow.status.stats.releasedEarly).toBeGreaterThan(0);
    const tooHigh = playObstacle(TUNNEL_SHAPE, [getMiddleTick(getTakeoffWindow(TUNNEL_SHAPE)), 30]);
    expect(tooHigh.status.stats.releasedLate).toBeGreaterThan(0);
  });

  it('has a nonzero timing error for every shape, takeoff tick and hold', () => {
    OBSTACLE_SHAPES.forEach(({ minMeters }, shape) => {
      const startTick = getTickAtDistance(minMeters * RUN.unitsPerMeter);
      for (let tick = startTick + 20; tick < startTick + 125; tick += 2) {
        for (const holdTicks of [0, 11, 30]) {
          const { state } = runSession(
            createRunAtObstacle(shape, startTick),
            createScriptedInput([tick, holdTicks]),
            220,
          );
          expect(state.timingError.errorMs !== 0, `${shape} ${tick} ${holdTicks}`).toBe(
            state.passedCount === 0,
          );
        }
      }
    });
  });

  it('ends the run about half a second later, regardless of input', () => {
    const session = runSession(
      createRunAtObstacle(GAP_SHAPE),
      createScriptedInput(),
      200,
      (run) => run.ticksSinceCrash > 0,
    );
    const { tick, hasFallen } = session.state;
    expect(hasFallen).toBe(true);
    const endingSession = runSession(session.state, createScriptedInput([tick]), RUN.crashTicks - 1);
    expect(endingSession.status.phase).toBe('lost');
    expect(endingSession.state.tick).toBe(tick);
    expect(RUN.crashTicks).toBeLessThan(secondsToTicks(0.6));
  });
});

describe('a hanging load', () => {
  it('is passed without a jump, and cannot be jumped over', () => {
    expect(playObstacle(LOAD_SHAPE).state).toMatchObject({ passedCount: 1, bonusPoints: 0 });
    for (let tick = 75; tick < 100; tick++)
      expect(playObstacle(LOAD_SHAPE, [tick, 30]).state.passedCount).toBe(0);
  });
});

describe('a near miss', () => {
  const playWithChain = (chain, shape, ...presses) =>
    runSession({ ...createRunAtObstacle(shape), nearMissChain: chain }, createScriptedInput(...presses), 220);

  it('awards points in proportion to the chain length, up to five', () => {
    const bonuses = [0, 1, 4, 5].map(
      (chain) => playWithChain(chain, LOW_SHAPE, [getTakeoffWindow(LOW_SHAPE).last]).state.bonusPoints,
    );
    expect(bonuses).toEqual([1, 2, 5, 5].map((chain) => chain * RUN.nearMissPoints));
    const { stats } = playWithChain(0, LOW_SHAPE, [getTakeoffWindow(LOW_SHAPE).last]).status;
    expect(stats).toMatchObject({ score: stats.metres + RUN.nearMissPoints, nearMisses: 1 });
  });

  it('chain is reset by a jump with full clearance, but not by a roll under a load', () => {
    expect(playWithChain(3, LOW_SHAPE, [getMiddleTick(getTakeoffWindow(LOW_SHAPE))]).state).toMatchObject({
      passedCount: 1,
      nearMissChain: 0,
      bonusPoints: 0,
    });
    expect(playWithChain(3, LOAD_SHAPE).state).toMatchObject({ passedCount: 1, nearMissChain: 3 });
  });
});
