import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/jumper/rules/bot';
import { EMPTY_PROGRESS } from '../../../../../src/core/simulation/progress';
import { getJumpHeight } from '../../../../../src/games/jumper/rules/motion';
import { updateProgress, getGhostHeight } from '../../../../../src/games/jumper/rules/ghost';
import { createState, runSession } from '../fixture';

const DAY = 20_000;
const MIN_LEAP_HEIGHT = 150;
const playBotRun = (mode, tickCount, day = DAY) =>
  runSession(createState(mode, 1, { day }), createBot(1, 1), tickCount).state;

describe('Daily', () => {
  it('has one course for each date, whatever the seed', () => {
    expect(createState('daily', 1).obstacles).toEqual(createState('daily', 2).obstacles);
    expect(createState('daily', 1).obstacles).not.toEqual(
      createState('daily', 1, { day: DAY + 1 }).obstacles,
    );
  });

  it('has the same course for different inputs', () => {
    const getCourse = (botSeed) =>
      runSession(createState('daily'), createBot(botSeed, 1), 9000, (run) => run.passedCount === 50).state
        .obstacles;
    expect(getCourse(1)).toEqual(getCourse(2));
  });

  it('has a ghost that repeats the best run at every tick', () => {
    const tickCount = 3000;
    const heights = [];
    const bestSession = runSession(createState('daily'), createBot(3, 1), tickCount, ({ tick, jump }) => {
      heights.push(getJumpHeight(tick - jump.takeoffTick, jump.holdTicks));
    });
    const { ghost } = createState('daily', 5, {
      progress: updateProgress(bestSession.state, EMPTY_PROGRESS),
    });
    expect(ghost.endTick).toBe(tickCount);
    expect(heights.map((_, tick) => getGhostHeight(ghost, tick))).toEqual(heights);
    expect(Math.max(...heights)).toBeGreaterThan(MIN_LEAP_HEIGHT);
  });

  it('replaces a date’s ghost only with a better run of that date', () => {
    const progress = updateProgress(playBotRun('daily', 900), EMPTY_PROGRESS);
    expect(updateProgress(playBotRun('daily', 300), progress)).toBe(progress);
    expect(updateProgress(playBotRun('daily', 2000), progress).ghosts.map(({ trace }) => trace[0])).toEqual([
      2000,
    ]);
  });

  it.each([-1, 1, 400])('keeps a ghost for a date %i days away as well as today’s', (dayOffset) => {
    const progress = updateProgress(
      playBotRun('daily', 300),
      updateProgress(playBotRun('daily', 900, DAY + dayOffset), EMPTY_PROGRESS),
    );
    const getEndTick = (day) => createState('daily', 1, { day, progress }).ghost.endTick;
    expect(getEndTick(DAY)).toBe(300);
    expect(getEndTick(DAY + dayOffset)).toBe(900);
  });

  it.each([
    ['of another day', DAY - 1, [500, 80, 7]],
    ['that is empty', DAY, []],
    ['that is truncated', DAY, [500, 80]],
    ['with holdTicks out of range', DAY, [500, 80, 99]],
  ])('starts without a ghost %s', (_name, day, trace) => {
    const progress = { ...EMPTY_PROGRESS, ghosts: [{ day, score: 1, trace }] };
    expect(createState('daily', 1, { progress }).ghost).toEqual({ endTick: 0, jumps: [] });
  });
});

describe('Endless', () => {
  it('records the end tick of the longest run, and keeps the Daily ghosts', () => {
    const dailyProgress = updateProgress(playBotRun('daily', 900), EMPTY_PROGRESS);
    const progress = updateProgress(
      playBotRun('endless', 300),
      updateProgress(playBotRun('endless', 700), dailyProgress),
    );
    expect(createState('endless', 2, { progress }).ghost).toEqual({ endTick: 700, jumps: [] });
    expect(progress.ghosts).toBe(dailyProgress.ghosts);
  });
});
