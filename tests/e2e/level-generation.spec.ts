import { parseLevelMap } from '../../src/games/bricks/levels/content/level-map';
import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { writeJson } from '../../src/levels/formats/json';
import { findAxeViolations } from './support/axe';
import { getEditedLevel, openEditor, selectRadio } from './support/editor';
import { expect, test } from './support/fixtures';
import { getCard, importFiles } from './support/library';

test.use({ viewport: { width: 360, height: 640 } });

const STONE_WALL = parseLevelMap('Stone wall', {}, 'cccccccccccc ............ '.repeat(8));

const getCapsules = async (app) => (await getEditedLevel(app)).capsules;
const countCapsules = async (app) => (await getCapsules(app)).replaceAll('.', '').length;

test('capsules are scattered and a slog is remedied, each as one undo step', async ({ app, page }) => {
  await openEditor(app, STONE_WALL);
  await expect(page.getByText('No capsules')).toBeVisible();
  await app.tap('Add capsules');
  await expect(page.getByText('No capsules')).toHaveCount(0);
  await app.tap('Undo');

  await selectRadio(app, 'Capsules');
  await app.tap('Scatter capsules');
  await expect.poll(() => countCapsules(app)).toBe(15);
  await selectRadio(app, 'Many');
  await expect.poll(() => countCapsules(app)).toBe(29);
  const firstCapsules = await getCapsules(app);
  await app.tap('Reroll');
  await expect.poll(() => getCapsules(app)).not.toBe(firstCapsules);
  expect(await countCapsules(app)).toBe(29);
  await app.tap('Done');
  await app.tap('Undo');
  await expect.poll(() => getEditedLevel(app)).toEqual(STONE_WALL);

  await app.tap('Playtest');
  await page.getByRole('button', { name: /More capsules/ }).tap({ timeout: 30_000 });
  await expect(page.locator('by-playtest')).toContainText(/Before: \w+ · \d:\d\d\. Now: \w+ · \d:\d\d/);
  expect(await countCapsules(app)).toBeGreaterThan(0);
  await app.tap('Undo');
  await expect.poll(() => getEditedLevel(app)).toEqual(STONE_WALL);

  await app.tap('New');
  await app.tap('Surprise me');
  await selectRadio(app, '5');
  await app.tap('Reroll');
  await app.tap('Use these bricks');
  await expect.poll(async () => (await getEditedLevel(app)).drifters).toBe(true);
});

test('a set is playtested, sorted and unsorted, and its results survive a restart', async ({ app, page }) => {
  const levels = [STONE_WALL, BLANK_LEVEL, parseLevelMap('Row', {}, 'ddd ...')];
  const titles = page.locator('main .level-card b');
  const chart = page.getByRole('img', { name: /^Difficulty curve/ });
  await app.open('/bricks/library');
  await importFiles(app, { 'Mixed.json': writeJson(brickLevelType, { name: 'Mixed', levels }) });
  await getCard(app, 'Mixed').tap();
  await app.tap('Playtest all');
  await expect(chart).toHaveAccessibleName(/1: (Hard|Brutal), 2: –, 3: Gentle$/, { timeout: 30_000 });
  await expect(getCard(app, 'Row')).toContainText(/Gentle · 0:\d\d/);
  expect(await findAxeViolations(page)).toEqual([]);

  await app.tap('Sort by difficulty');
  await expect(titles).toHaveText(['Row', 'Stone wall', /./]);
  await app.tap('Undo');
  await expect(titles).toHaveText(['Stone wall', /./, 'Row']);

  await page.reload();
  await expect(getCard(app, 'Row')).toContainText(/Gentle · 0:\d\d/);
  await expect(chart).toBeVisible();
  expect(page.workers()).toEqual([]);
});
