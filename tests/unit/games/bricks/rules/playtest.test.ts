import { expect, it } from 'vitest';
import {
  BEST_SKILL,
  HUMAN_SKILL,
  NO_BRICK,
  playLevel,
  NOT_BROKEN,
  summarizeRuns,
} from '../../../../../src/games/bricks/rules/playtest';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import { createLevel } from '../fixture';

const WALL_LEVEL = createLevel('dddddddd dddddddd dddddddd');
const playRuns = (level, skill, runCount = 10) =>
  Array.from({ length: runCount }, (_, seed) => playLevel(level, { seed, skill, maxSeconds: 600 }));

it('returns the same result for the same seed, with the tick at which each brick broke', () => {
  const options = { seed: 4, skill: HUMAN_SKILL, maxSeconds: 600, unlimitedLives: true };
  const run = playLevel(createLevel('d.#e'), options);
  expect(run).toEqual(playLevel(createLevel('d.#e'), options));
  expect(run.brokenAtTick.slice(1, 3)).toEqual([NO_BRICK, NO_BRICK]);
  expect(run.cleared).toBe(true);
  expect(Math.max(...run.brokenAtTick)).toBe(run.ticks);
  expect(run.seconds).toBe(run.ticks / TICKS_PER_SECOND);
});

it('stops at maxSeconds', () => {
  const run = playLevel(WALL_LEVEL, { seed: 1, skill: BEST_SKILL, maxSeconds: 2 });
  expect(run).toMatchObject({
    cleared: false,
    ticks: secondsToTicks(2),
    brokenAtTick: expect.arrayContaining([NOT_BROKEN]),
  });
});

it('reports an assist for an energy capsule from stall recovery, and not for one in the level', () => {
  const isAssisted = (capsules) =>
    playRuns(createLevel('###. #d#. ###d', { capsules }), BEST_SKILL, 1)[0].helped;
  expect(isAssisted('.... .... ....')).toBe(true);
  expect(isAssisted('.... .... ...m')).toBe(false);
});

it('plays worse with less skill', () => {
  const [best, human, worst] = [BEST_SKILL, HUMAN_SKILL, 0].map((skill) =>
    summarizeRuns(playRuns(WALL_LEVEL, skill)),
  );
  expect(best).toMatchObject({ clearRate: 1, assistRate: 0, ballsLost: 0, difficulty: 1 });
  expect(human.medianSeconds).toBeGreaterThan(best.medianSeconds);
  expect(human.ballsLost).toBeGreaterThan(0);
  expect(worst.clearRate).toBeLessThan(human.clearRate);
});

it('gives the highest heat to the brick that breaks last', () => {
  const level = createLevel('EEE... EcE... E.E... dddddd');
  const { heatMap } = summarizeRuns(playRuns(level, HUMAN_SKILL));
  expect(heatMap.indexOf(Math.max(...heatMap))).toBe(level.bricks.indexOf('c'));
});

it('summarizes runs', () => {
  const createResult = (cleared, seconds, ballsLost, brokenAtTick) => ({
    cleared,
    helped: !cleared,
    seconds,
    ticks: secondsToTicks(seconds),
    ballsLost,
    brokenAtTick,
  });
  const runs = [
    createResult(true, 60, 0, [NO_BRICK, 1800, 3600]),
    createResult(true, 120, 2, [NO_BRICK, 3600, 7200]),
    createResult(false, 30, 4, [NO_BRICK, 900, NOT_BROKEN]),
  ];
  expect(summarizeRuns(runs)).toEqual({
    clearRate: 2 / 3,
    assistRate: 1 / 3,
    medianSeconds: 90,
    ballsLost: 2,
    difficultyScore: expect.closeTo(3.3),
    difficulty: 3,
    heatMap: [0, 0.25, 1],
  });
  expect(summarizeRuns([createResult(false, 600, 4, [])]).difficulty).toBe(5);
  expect(summarizeRuns([])).toMatchObject({ clearRate: 0, difficulty: 1, heatMap: [] });
});
