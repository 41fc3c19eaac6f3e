import { CAMPAIGN_LEVELS } from '../../scripts/campaign/select-levels';
import { CapsuleKind } from '../../src/games/bricks/levels/capsule-types';
import { clearLevelWithBot, seedCampaignProgress } from './support/campaign';
import { expect, test } from './support/fixtures';
import { chooseBackup, downloadBackup } from './support/storage';
import { getCenter } from './support/touchscreen';

const MAX_STAR_COUNT = 3 * CAMPAIGN_LEVELS.length;

const getLevelTitle = (app) => app.getState(({ level }) => level.title);
const getMapLevel = (page, { number, level }) =>
  page.getByRole('button', { name: new RegExp(`^${number}\\. ${level.title},`) });

test('plays from home to the result card, resumes the next level, and keeps Classic apart', async ({
  app,
  page,
}) => {
  await app.startNewGame('bricks');
  await app.tap('Pause');
  await app.tap('Exit');
  await expect(page.locator('.featured .caption')).toContainText('Classic · Normal · Rainbow');
  const classicRun = (await app.getRecords())['run/bricks/auto'];

  await page.getByRole('link', { name: 'Map' }).tap();
  await page.locator('footer .primary').tap();
  await app.waitUntilPlaying();
  await clearLevelWithBot(app);
  await expect(page.getByRole('heading', { name: 'Level cleared!' })).toBeVisible();
  await expect(app.getButton('Next')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect.poll(() => getLevelTitle(app)).toBe(CAMPAIGN_LEVELS[1].level.title);

  await app.tap('Pause');
  await page.getByRole('radio', { name: 'Easy' }).tap();
  await expect(page.getByText('Retry to change the difficulty.')).toBeVisible();
  await app.tap('Retry');
  await app.waitUntilPlaying();
  await app.getState((state) => void (state.phase = 'lost'));
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await page.getByRole('radio', { name: 'Hard' }).tap();
  await app.tap('Retry');
  await app.waitUntilPlaying();
  expect(await app.getState(({ difficulty }) => difficulty)).toBe('hard');
  await app.open();
  await expect(page.locator('.featured .caption')).toContainText('Campaign · Level 2');
  await expect(page.getByRole('img', { name: new RegExp(`^Stars: [123]/${MAX_STAR_COUNT}$`) })).toBeVisible();
  await app.tap('Continue');
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await getLevelTitle(app)).toBe(CAMPAIGN_LEVELS[1].level.title);
  expect((await app.getRecords())['run/bricks/auto']).toEqual(classicRun);
});

test('the map reveals the next level, explains a lock, and opens a level in the editor', async ({
  app,
  page,
}) => {
  const [nextLevel, , lockedLevel] = CAMPAIGN_LEVELS.slice(-3);
  await app.open();
  await seedCampaignProgress(app, Array(nextLevel.number - 1).fill(1));
  await app.open('/bricks/campaign');
  await expect(getMapLevel(page, nextLevel)).toHaveAttribute('aria-current', 'step');
  await expect(getMapLevel(page, nextLevel)).toBeInViewport({ ratio: 0.999 });

  await getMapLevel(page, lockedLevel).tap();
  await expect(page.getByRole('dialog')).toContainText(
    `Clear level ${nextLevel.number} or ${nextLevel.number + 1} to open this one.`,
  );
  await expect(app.getButton('Play')).toHaveCount(0);
  await app.tap('Edit a copy');
  await expect(page.locator('by-editor header')).toContainText(lockedLevel.level.title);
});

test('keeps the stars after a reload in the deciding frame, and adds those of a backup', async ({
  app,
  page,
}) => {
  const starCount = page.getByRole('img', { name: `Stars: 3/${MAX_STAR_COUNT}` });
  await app.open();
  await app.tap('Play');
  await app.waitUntilPlaying();
  await Promise.all([
    page.waitForEvent('load'),
    page.locator('by-game-viewport').evaluate(({ controller }) => {
      Object.assign(controller.run.state, { phase: 'cleared', phaseTicks: 0 });
      controller.advanceFrame(20);
      history.replaceState(null, '', '#/');
      location.reload();
    }),
  ]);
  await expect(starCount).toBeVisible();

  await app.tap('Settings');
  const backup = await downloadBackup(app, () => app.tap('Back up'));
  await app.replaceRecords({});
  await seedCampaignProgress(app, [0, 1]);
  await page.reload();
  await chooseBackup(app, {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await expect(page.getByRole('dialog')).toContainText(/Stars\s*3/);
  await app.tap('Restore');
  await expect(page.getByText('Restored', { exact: true })).toBeAttached();
  await app.open();
  await expect(page.getByRole('img', { name: `Stars: 4/${MAX_STAR_COUNT}` })).toBeVisible();

  // Another tab's write shows when home regains the focus.
  await app.seedRecords(Object.fromEntries(backup.records));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(starCount).toBeVisible();
  await page.getByRole('link', { name: 'Map' }).tap();
  await expect(getMapLevel(page, CAMPAIGN_LEVELS[0])).toHaveAccessibleName(/Stars: 3$/);
});

test('spends no pull on a drag off Fast-forward or on a laser shot', async ({ app, page }) => {
  const viewport = page.locator('by-game-viewport');
  const runTicks = (tickCount) =>
    viewport.evaluate(({ controller }, count) => void controller.session.run(count), tickCount);
  const isPulling = () => app.getState(({ pullTicks }) => pullTicks > 0);
  await app.open();
  await app.tap('Play');
  await app.waitUntilPlaying();
  // At speed 0, only `runTicks` advances the simulation.
  await viewport.evaluate(({ controller }) => void (controller.speed = 0));
  await app.touchscreen.tap(180, 400);
  await runTicks(40);
  const [x, y] = await getCenter(page.getByLabel('Fast-forward'));
  await app.touchscreen.drag([x, y - 10], [x, y + 30], { steps: 4, ms: 80 });
  await runTicks(2);
  expect(await isPulling()).toBe(false);

  await viewport.evaluate(({ run: { state } }, laserKind) => {
    state.effectTicks[laserKind] = state.effectDurationTicks[laserKind] = 600;
    state.modifiers = { ...state.modifiers, hasLaser: true };
  }, CapsuleKind.laser);
  await app.touchscreen.tap(180, 400);
  await runTicks(2);
  expect(await app.getState(({ shots }) => shots.count)).toBeGreaterThan(0);
  expect(await isPulling()).toBe(false);
  await app.touchscreen.drag([180, 400], [180, 440], { steps: 4, ms: 80 });
  await runTicks(2);
  expect(await isPulling()).toBe(true);
});

test('asks over the map before leaving a level, and ends with the total and a next goal', async ({
  app,
  page,
}) => {
  await app.open();
  await seedCampaignProgress(
    app,
    CAMPAIGN_LEVELS.slice(0, -1).map((_, index) => (index === 1 ? 0 : 7)),
  );
  await app.open('/bricks/campaign');
  await getMapLevel(page, CAMPAIGN_LEVELS.at(-2)).tap();
  await app.tap('Play');
  await app.waitUntilPlaying();
  await app.getState((state) => void (state.score = 100));
  await app.tap('Pause');
  await app.tap('Exit');
  await getMapLevel(page, CAMPAIGN_LEVELS.at(-1)).tap();
  await app.tap('Play');
  await expect(page.getByText(`Leave level ${CAMPAIGN_LEVELS.length - 1}?`)).toBeVisible();
  await expect(page.locator('.campaign-map')).toBeVisible();
  await app.tap('Cancel');
  await app.tap('Play');
  await app.tap('Leave');
  await app.waitUntilPlaying();

  await app.getState((state) => void (state.phase = 'won'));
  await expect(page.getByRole('heading', { name: 'Campaign complete!' })).toBeVisible();
  await expect(page.locator('.ending > p')).toHaveText(`${MAX_STAR_COUNT - 3}/${MAX_STAR_COUNT}`);
  await expect(page.getByText('Next goal: Clear level 2')).toBeVisible();
  await app.tap('Next');
  await expect.poll(() => getLevelTitle(app)).toBe(CAMPAIGN_LEVELS[1].level.title);
});
