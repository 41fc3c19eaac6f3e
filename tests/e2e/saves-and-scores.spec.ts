import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';
import { expect, test } from './support/fixtures';
import { seedSet, setStorageFault } from './support/storage';

const setScore = ({ page }, score) =>
  page.locator('by-game-viewport').evaluate((play, value) => void (play.run.state.score = value), score);
const getSummary = ({ page }) => page.locator('by-panel .summary p');
const getLeaderboardValues = ({ page }) => page.locator('.leaderboard li b');

test.beforeEach(({ app }) => app.installClock());

async function endRun(app, score) {
  await app.waitUntilPlaying();
  await setScore(app, score);
  await app.getState((state) => void (state.phase = 'lost'));
  await expect(app.getButton('Play again')).toBeVisible();
}

/** Pauses the running game at `score`. */
async function pauseAt(app, score) {
  await expect(app.page.locator('by-game-viewport[running]')).toBeVisible();
  await setScore(app, score);
  await app.tap('Pause');
  await expect(getSummary(app)).toContainText(`Score ${score}`);
}

test('Undo brings back the save that Save replaced, and the game that Load replaced, on any screen', async ({
  app,
  page,
}) => {
  await app.startNewGame('bricks');
  for (const score of [100, 200]) {
    if (score > 100) await app.tap('Continue');
    await pauseAt(app, score);
    await app.tap('Save');
    await expect(page.locator('.load')).toContainText(`Score ${score}`);
  }
  await app.tap('Undo');
  await expect(page.locator('.load')).toContainText('Score 100');

  // The Undo toast has an 8 s timeout, which must not expire on a slow machine.
  await page.evaluate(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, delayMs, ...rest) =>
      setTimeout(callback, delayMs === 8000 ? 80_000 : delayMs, ...rest);
  });
  await app.tap('Load');
  await app.tap('Pause');
  await app.tap('Settings');
  await app.tap('Undo');
  await expect(getSummary(app)).toContainText('Score 200');
  await expect(page.locator('by-game-viewport[running]')).toHaveCount(0);
  await app.tap('Close');

  await app.tap('Load');
  await app.tap('Pause');
  await app.tap('Exit');
  await page.getByRole('link', { name: 'Bricks' }).tap();
  await expect(getSummary(app)).toContainText('Score 100');
  await app.tap('Undo');
  await expect(getSummary(app)).toContainText('Score 200');
  await app.tap('Save');
  await expect(page.locator('.load')).toContainText('Score 200');
});

test('Undo survives a repeated Save or Load, and updates the home screen', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await pauseAt(app, 100);
  await app.tap('Save');
  await app.tap('Continue');
  await pauseAt(app, 200);
  await app.tap('Save');
  await app.tap('Exit');
  await page.getByRole('link', { name: 'Bricks' }).tap();
  await app.tap('Save');
  await app.tap('Undo');
  await expect(page.locator('.load')).toContainText('Score 100');

  await page.getByRole('radio', { name: 'Hard' }).tap();
  await app.tap('New game');
  await expect(page.getByRole('dialog')).toBeVisible();
  await app.tap('New game');
  await pauseAt(app, 300);
  for (let count = 0; count < 2; count++) {
    await app.tap('Load');
    await app.tap('Pause');
  }
  await app.tap('Exit');
  await expect(page.getByRole('link', { name: 'Bricks' })).not.toContainText('Hard');
  await app.tap('Undo');
  await expect(page.getByRole('link', { name: 'Bricks' })).toContainText('Hard');
  await page.getByRole('link', { name: 'Bricks' }).tap();
  await expect(getSummary(app)).toHaveText('Hard · Level 1 · Score 300');
});

test('the “Not stored” toast becomes “Saved” when storage recovers', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await pauseAt(app, 100);
  await setStorageFault(app, 'full');
  await app.tap('Save');
  await expect(page.locator('.toasts')).toContainText('Not stored');
  await setStorageFault(app, undefined);
  await expect(page.locator('.toasts')).toHaveText('Saved');
});

test('New game warns of a slot whose bricks are all out of reach', async ({ app, page }) => {
  const source = { ...BLANK_LEVEL, bricks: 'EEE..EdE..EEE'.padEnd(25, '.') };
  await app.open();
  await app.seedRecords({ 'slot/1': { version: 1, stamp: 1, value: { source, versions: [] } } });
  await app.openClassicFromHome();
  await app.tap('New game');
  await expect(page.getByRole('dialog', { name: 'Slot 2' })).toContainText('can reach no brick');
  await app.tap('Play');
  await app.waitUntilPlaying();
});

test('ranks each game played from one save, and a run that New game replaces', async ({ app, page }) => {
  await app.startNewGame('bricks');
  await pauseAt(app, 100);
  await app.tap('Save');
  for (const score of [9400, 7100]) {
    await app.tap('Load');
    await endRun(app, score);
    await app.tap('Menu');
  }
  await app.tap('New game');
  await pauseAt(app, 9900);
  await app.tap('New game');
  await expect(page.getByRole('dialog')).toBeVisible();
  await app.tap('New game');
  await app.tap('Pause');
  await app.tap('Scores');
  await expect(getLeaderboardValues(app)).toHaveText(['9900', '9400', '7100']);
});

test('names a run’s mode, and plays again in that mode from the chosen level after a restart', async ({
  app,
  page,
}) => {
  await seedSet(app, ['a', 'b', 'c']);
  await app.seedRecords({
    'scores/set/yard': {
      version: 1,
      stamp: 1,
      value: { boards: [], progress: { reached: 1, bestTicks: [] } },
    },
  });
  await app.open('/bricks/library/yard/play');
  await page.getByRole('radio', { name: 'Hard' }).tap();
  await app.tap('Levels');
  await page.locator('.level-button:enabled').nth(1).tap();
  await pauseAt(app, 50);
  await page.getByRole('radio', { name: 'Easy' }).tap();
  await page.reload();
  await expect(getSummary(app)).toHaveText('Hard · Level 2 · Score 50');
  await app.tap('Continue');
  await endRun(app, 60);
  await expect(page.locator('.leaderboard h2')).toHaveText('Best scores · Hard');
  await app.tap('Play again');
  await app.waitUntilPlaying();
  expect(await app.getState(({ difficulty, level }) => [difficulty, level.title])).toEqual(['hard', 'b']);
});

test('shows yesterday’s Daily with its date, and not its best, and no time for a lost Sprint', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date('2024-06-14T12:00'));
  await app.open('/jumper');
  await page.getByRole('radio', { name: 'Daily' }).tap();
  await app.tap('New game');
  await app.tap('Play again');
  await app.tap('Pause');
  await app.tap('Exit');
  await expect(page.getByRole('link', { name: 'Jumper' })).toContainText('Daily · Best');
  await page.clock.setFixedTime(new Date('2024-06-15T12:00'));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('link', { name: 'Jumper' })).not.toContainText('Best');
  await app.open('/jumper');
  await expect(getSummary(app)).toContainText('Daily, 14 Jun');

  await app.open('/falling-blocks');
  await page.getByRole('radio', { name: 'Sprint' }).tap();
  await app.tap('New game');
  await app.waitUntilPlaying();
  await app.getState((state) => void (state.outcome = 'lost'));
  await expect(page.locator('by-panel.end')).toContainText('Not finished');
  await expect(page.locator('.record')).toHaveCount(0);
});
