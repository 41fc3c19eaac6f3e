import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/jumper/rules/bot';
import { TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import {
  AIRBORNE_STEPS,
  getClassicJumpHeight,
  ticksToSteps,
} from '../../../../../src/games/jumper/rules/block';
import { findBlockTakeoffWindow } from '../../../../../src/games/jumper/rules/solver';
import { CLASSIC } from '../../../../../src/games/jumper/rules/tuning';
import { createState, runSession, createScriptedInput } from '../fixture';

const STEP_MS = 1000 / CLASSIC.stepsPerSecond;
/** A block of speed 5 moves 620 units: the width of the field plus its own. */
const CROSSING_TICKS = Math.ceil(1.24 * TICKS_PER_SECOND);

function countWindowSteps(height, speed) {
  const { first, last } = findBlockTakeoffWindow({ height, speed, spawnStep: 0 });
  return last - first + 1;
}

function createStateWithBlock(height, speed, score = 0) {
  const state = { ...createState('classic'), score, bestStreak: score };
  Object.assign(state.block, { height, speed });
  return state;
}

const hasNextBlockSpawned = (state) => state.block.spawnStep > 0;

describe('Classic', () => {
  it('follows the arc of a jump of 18 under a gravity of 0.6', () => {
    for (let step = 1, height = 0, verticalSpeed = 18; step <= AIRBORNE_STEPS; step++) {
      height += verticalSpeed -= 0.6;
      expect(getClassicJumpHeight(step)).toBeCloseTo(height);
    }
    const apex = { step: 30, height: 261 };
    expect(AIRBORNE_STEPS).toBe(2 * apex.step - 1);
    expect(getClassicJumpHeight(apex.step)).toBe(apex.height);
  });

  it('has the expected takeoff windows in steps, by block height (rows) and speed (columns)', () => {
    const table = [100, 125, 150, 175, 200].map((height) =>
      [3, 4, 5, 6, 7].map((speed) => countWindowSteps(height, speed)),
    );
    expect(table).toEqual([
      [27, 32, 34, 37, 38],
      [23, 28, 30, 33, 34],
      [19, 24, 26, 29, 30],
      [15, 20, 22, 25, 26],
      [9, 14, 16, 19, 20],
    ]);
  });

  it('has a takeoff window of 80 ms or more at every height and speed', () => {
    let minWindowSteps = Infinity;
    for (let height = CLASSIC.minHeight; height <= CLASSIC.maxHeight; height++) {
      for (let hundredths = CLASSIC.minSpeed * 100; hundredths <= CLASSIC.maxSpeed * 100; hundredths += 5)
        minWindowSteps = Math.min(minWindowSteps, countWindowSteps(height, hundredths / 100));
    }
    expect(minWindowSteps * STEP_MS).toBeGreaterThanOrEqual(80);
  });

  it('moves a block of speed 5 across its 620 units in 1.24 s, for one point', () => {
    const { state } = runSession(
      createStateWithBlock(100, 5),
      createScriptedInput([36]),
      200,
      hasNextBlockSpawned,
    );
    expect(state).toMatchObject({ tick: CROSSING_TICKS, score: 1, bestStreak: 1 });
  });

  it('does not jump in mid-air', () => {
    expect(
      runSession(createStateWithBlock(100, 3), createScriptedInput([0], [20]), 40).state.takeoffStep,
    ).toBe(0);
  });

  it('stops once for a hit, resets the score, keeps the best streak and awards no point for that block', () => {
    const session = runSession(
      createStateWithBlock(150, 5, 7),
      createScriptedInput(),
      200,
      (state) => state.block.isHit,
    );
    const { tick } = session.state;
    session.run(CLASSIC.hitStopTicks);
    expect(session.state).toMatchObject({ tick, score: 0 });
    expect(session.run(200, hasNextBlockSpawned)).toBe(CROSSING_TICKS - tick);
    expect(session.status).toMatchObject({ phase: 'playing', stats: { score: 0, streak: 7 } });
  });

  it('reports the timing error of a missed jump', () => {
    const { first, last } = findBlockTakeoffWindow(createStateWithBlock(150, 5).block);
    const getTimingErrorMs = (tick) =>
      runSession(createStateWithBlock(150, 5), createScriptedInput([tick]), 200, hasNextBlockSpawned).state
        .timingError.errorMs;
    const [earlyTick, lateTick] = [24, 48];
    expect(getTimingErrorMs(earlyTick)).toBe((ticksToSteps(earlyTick) - first) * STEP_MS);
    expect(getTimingErrorMs(lateTick)).toBe((ticksToSteps(lateTick) - last) * STEP_MS);
    expect(getTimingErrorMs(earlyTick)).toBeLessThan(0);
    expect(getTimingErrorMs(lateTick)).toBeGreaterThan(0);
  });

  it('spawns blocks over the whole range of heights and speeds, and the bot clears them all', () => {
    const blockCount = 1000;
    const blocks = new Map();
    const { state } = runSession(createState('classic'), createBot(1, 1), 100_000, ({ block }) => {
      blocks.set(block.spawnStep, { ...block });
      return blocks.size > blockCount;
    });
    const getRange = (key) =>
      [Math.min, Math.max].map((getExtreme) =>
        Math.round(getExtreme(...[...blocks.values()].map((block) => block[key]))),
      );
    expect(getRange('height')).toEqual([CLASSIC.minHeight, CLASSIC.maxHeight]);
    expect(getRange('speed')).toEqual([CLASSIC.minSpeed, CLASSIC.maxSpeed]);
    expect(state.score).toBe(blockCount);
  });

  it('keeps the streak of any periodic input under 10', () => {
    for (let periodTicks = 36; periodTicks <= 130; periodTicks += 2) {
      const periodicInput = {
        fillInput: ({ tick }, out) => createScriptedInput([0]).fillInput({ tick: tick % periodTicks }, out),
      };
      expect(
        runSession(createState('classic', periodTicks), periodicInput, 3600).state.bestStreak,
      ).toBeLessThan(10);
    }
  });
});
