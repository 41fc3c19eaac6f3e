import { getObstacle } from '../../src/games/jumper/rules/course';
import { MOVES, OBSTACLE_SHAPES } from '../../src/games/jumper/rules/obstacle-shapes';
import { findObstacleTakeoffWindow } from '../../src/games/jumper/rules/solver';
import { RUN } from '../../src/games/jumper/rules/tuning';
import { expect, test } from './support/fixtures';

const FRAME_MS = 16;
const NOON_MS = new Date('2024-06-15T12:00:00').getTime();
const HOUR_MS = 3_600_000;

/** A game starts one frame after its busy indicator appears. */
async function tapToPlay(app, label) {
  await app.tap(label);
  await expect(app.getButton(label)).toHaveAttribute('data-busy');
  await app.page.clock.runFor(2 * FRAME_MS);
}

/** Starts a game on a manually advanced clock, so that a slow machine misses no jump. */
async function startWithPausedClock(app, mode) {
  await app.page.clock.install({ time: NOON_MS });
  await app.open('/jumper');
  await app.page.getByText(mode, { exact: true }).tap();
  await app.page.clock.pauseAt(NOON_MS + HOUR_MS);
  await tapToPlay(app, 'New game');
  await app.waitUntilPlaying();
}

async function runUntil(app, predicate) {
  while (!(await app.getState(predicate))) await app.page.clock.runFor(4 * FRAME_MS);
}

async function runToTick(app, targetTick) {
  for (let remainingTicks; (remainingTicks = targetTick - (await app.getState(({ tick }) => tick))) > 0; ) {
    await app.page.clock.runFor(remainingTicks * FRAME_MS);
  }
}

async function clearObstacle(app, [x, y]) {
  const run = await app.getState();
  const obstacle = getObstacle(run, 0);
  const { move } = OBSTACLE_SHAPES[obstacle.shapeIndex];
  if (move !== MOVES.roll) {
    const { first, last } = findObstacleTakeoffWindow(obstacle);
    const takeoffTick = Math.round((first + last) / 2);
    await runToTick(app, takeoffTick);
    await app.touchscreen.down(x, y);
    await runToTick(app, takeoffTick + move.holdTicks);
    await app.touchscreen.up();
  }
  await runUntil(app, `(run) => run.passedCount > ${run.passedCount} || run.ticksSinceCrash`);
}

test('Daily is played by touch anywhere, explains a miss and gives the retry a ghost', async ({ app }) => {
  const { page } = app;
  await startWithPausedClock(app, 'Daily');
  const course = await app.getState(({ obstacles }) => obstacles);
  for (const position of [
    [200, 400],
    [60, 800],
    [340, 150],
    [200, 620],
  ])
    await clearObstacle(app, position);
  expect(await app.getState()).toMatchObject({ passedCount: 4, ticksSinceCrash: 0 });
  expect(await app.getHudValue('Score')).toBeGreaterThan(40);

  await runUntil(app, (run) => run.ticksSinceCrash);
  await expect(page.locator('.banner')).toHaveText(/Too late\s+Missed by \d+ ms/);
  const { tick: endTick } = await app.getState();
  await page.clock.runFor(600);
  await expect(page.getByText('Too late (ms)')).toBeVisible();
  await expect(page.getByText('Too early (ms)')).toHaveCount(0);

  await page.clock.runFor(400);
  await tapToPlay(app, 'Play again');
  await app.waitUntilPlaying();
  const retry = await app.getState();
  expect(retry).toMatchObject({ obstacles: course, ghost: { endTick } });
  expect(retry.ghost.jumps).toHaveLength(4);
});

test('a tap hops, a held Space leaps, and a run resumes in mid-air after a reload', async ({ app }) => {
  const { page } = app;
  await startWithPausedClock(app, 'Endless');
  await app.touchscreen.tap(200, 400);
  await runToTick(app, 35);
  expect(await app.getState(({ jump }) => jump.holdTicks)).toBe(RUN.hopHoldTicks);
  await page.keyboard.down('Space');
  await runToTick(app, 60);
  await page.keyboard.up('Space');
  const before = await app.getState();
  expect(before.jump.holdTicks).toBe(RUN.leapHoldTicks);

  await app.tap('Pause');
  await expect.poll(async () => JSON.stringify(await app.getRecords())).toContain(`"tick":${before.tick}`);
  await page.reload();
  await tapToPlay(app, 'Continue');
  await expect(page.getByRole('timer')).toBeAttached();
  expect(await app.getState()).toEqual(before);
});

test('Classic continues after a hit', async ({ app }) => {
  await startWithPausedClock(app, 'Classic');
  await runUntil(app, ({ block }) => block.isHit);
  await expect(app.page.locator('.banner')).toContainText('Too late');
  await runUntil(app, ({ block }) => block.spawnStep > 0);
  await app.waitUntilPlaying();
  expect([await app.getHudValue('Score'), await app.getHudValue('Best this run')]).toEqual([0, 0]);
});
