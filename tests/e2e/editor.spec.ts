import { BUILT_IN_LEVELS } from '../../src/games/bricks/levels/content/built-in-levels';
import { CAPSULE_TYPES } from '../../src/games/bricks/levels/capsule-types';
import { createEmptyLevel } from '../../src/games/bricks/levels/grid-layout';
import { PLAYTEST_RUN_COUNT } from '../../src/games/bricks/rules/playtest';
import { createLevel } from '../support/brick-grid';
import { createAppDriver } from './support/app-driver';
import { findAxeViolations } from './support/axe';
import { selectRadio, dragCells, getEditedLevel, getCellCenter, openEditor } from './support/editor';
import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';
import { findLayoutErrors } from './support/layout-errors';

test.use({ viewport: { width: 360, height: 640 } });

const getBricks = async (app) => (await getEditedLevel(app)).bricks;
const expectHeaderText = (app, expectedText) =>
  expect(app.page.locator('by-editor header')).toContainText(expectedText);
const getGridDataUrl = (app) => app.page.getByLabel('Level grid').evaluate((canvas) => canvas.toDataURL());

async function openSlots({ page }) {
  await page.getByRole('button', { name: /Slot \d/ }).tap();
}

test('a level is built by touch, saved, and played after an offline reload', async ({ app, page }) => {
  await openEditor(app);
  await expect(app.getButton('Save level')).toBeDisabled();
  await openSlots(app);
  await app.tap('Clear slot');
  await expect(page.getByText('Slot cleared')).toBeVisible();
  await app.tap('Close');
  await expect(page.getByText('Nothing to break')).toBeVisible();

  await dragCells(app, [0, 0], [4, 0]);
  await selectRadio(app, 'Moss');
  await app.tap('Mirror left and right');
  await selectRadio(app, 'Rectangle');
  await dragCells(app, [0, 2], [1, 3]);
  await selectRadio(app, 'Capsules');
  await selectRadio(app, 'Laser');
  await dragCells(app, [2, 0], [2, 0]);
  await selectRadio(app, 'Details');
  await page.getByLabel('Title').fill('<b>Ворота</b>');
  await page.getByLabel('Drifters').check();
  await app.tap('Save level');
  await expectHeaderText(app, 'Saved');
  await expect(app.getButton('Save level')).toBeDisabled();

  await app.goOffline();
  await page.reload();
  await expectHeaderText(app, '<b>Ворота</b>');
  await app.startNewGame('bricks');
  expect(await app.getState((state) => state.levels[0])).toMatchObject({
    bricks: 'ddddd' + '.....' + 'ff.ff' + 'ff.ff' + '.....',
    capsules: '..p'.padEnd(25, '.'),
    drifters: true,
  });
});

test('a draft persists across a test, a change of slot and a reload, and stores no run', async ({
  app,
  page,
}) => {
  await openEditor(app);
  await dragCells(app, [0, 0], [12, 0]);
  const draft = await getEditedLevel(app);
  await app.tap('Test');
  await app.waitUntilPlaying();
  expect(await app.getState((state) => state.levels)).toEqual([draft]);
  await app.getState((state) => (state.score = 4200));
  await app.tap('Pause');
  const score = await app.getState((state) => state.score);
  await app.tap('Editor');
  await app.tap('Share');
  await expect(page.getByText(`Score to beat: ${score}`)).toBeVisible();
  await app.tap('Close');
  await app.tap('Undo');
  expect(await getEditedLevel(app)).toEqual(BUILT_IN_LEVELS[0]);
  await app.tap('Redo');

  await openSlots(app);
  await app.tap('2 Toadstool');
  await expect
    .poll(async () => (await app.getRecords())['preferences/app']?.value.gameSettings['bricks.slot'])
    .toBe(1);
  expect(Object.keys(await app.getRecords()).sort()).toEqual(['draft/0', 'preferences/app']);
  await page.reload();
  await expectHeaderText(app, 'Toadstool');
  await openSlots(app);
  await app.tap('1 Rainbow Draft');
  expect(await getEditedLevel(app)).toEqual(draft);
  await app.tap('Revert');
  expect(await getEditedLevel(app)).toEqual(BUILT_IN_LEVELS[0]);
});

test('slots are moved, copied and restored, and Clear slot is undone', async ({ app, page }) => {
  const expectSlots = (...titles) =>
    expect(page.locator('dialog .slots button:nth-child(-n + 3)')).toHaveText(
      titles.map((title) => new RegExp(title)),
    );
  await openEditor(app);
  await openSlots(app);
  await app.tap('Move later');
  await expectSlots('Toadstool', 'Rainbow', 'Short fuse');
  await app.tap('Duplicate');
  await app.tap('3 Short fuse');
  await expectSlots('Toadstool', 'Rainbow', 'Rainbow');
  await app.tap('Built-in levels');
  await app.tap('Castle');
  await expectSlots('Toadstool', 'Castle', 'Rainbow');
  await app.tap('Clear slot');
  await expectSlots('Toadstool', 'Untitled', 'Rainbow');
  await app.tap('Undo');
  await expectSlots('Toadstool', 'Castle', 'Rainbow');
  await app.tap('Earlier versions');
  await page.getByRole('dialog', { name: 'Earlier versions' }).locator('.level-row').tap();
  await expectSlots('Toadstool', 'Rainbow', 'Rainbow');
});

test('a pinch zooms and paints nothing, and the magnifier shows small cells', async ({ app, page }) => {
  const level = createEmptyLevel({ columns: 28, rows: 40 });
  const [column, row] = [10, 20];
  await openEditor(app, level);
  const blankDataUrl = await getGridDataUrl(app);
  const [x, y] = await getCellCenter(app, [column, row]);
  await app.touchscreen.down(x, y);
  await expect(page.locator('.magnifier')).toBeVisible();
  expect((await getCenter(page.locator('.magnifier')))[1]).toBeLessThan(y - 60);
  await app.touchscreen.down(x + 30, y, 1);
  await app.touchscreen.move(x + 120, y, 1);
  await app.touchscreen.up(1);
  await app.touchscreen.move(x, y + 20);
  await app.touchscreen.up();
  await expect(app.getButton('Zoom out')).toBeVisible();
  await expect(app.getButton('Undo')).toBeDisabled();

  await dragCells(app, [column, row], [column, row]);
  expect((await getBricks(app)).indexOf('d')).toBe(row * level.columns + column);
  await app.tap('Zoom out');
  // Incremental redrawing must produce the same pixels as a full redraw.
  await app.tap('Undo');
  await expect.poll(() => getGridDataUrl(app)).toBe(blankDataUrl);
});

test('a held stepper repeats up to its limit as one undo step, and Fit makes room', async ({ app, page }) => {
  const level = { ...createLevel('d'), brickWidth: 140, brickHeight: 80, offsetY: 160, gapY: 0 };
  await openEditor(app, level);
  await selectRadio(app, 'Grid');
  await app.touchscreen.down(...(await getCenter(app.getButton('Rows: more'))));
  await expect(app.getButton('Rows: more')).toBeDisabled();
  await app.touchscreen.up();
  expect((await getEditedLevel(app)).rows).toBe(5);
  await expect(page.getByText('No room to grow')).toBeVisible();
  await app.tap('Fit');
  await app.tap('Rows: more');
  expect(await getBricks(app)).toBe('d.....');
  for (let count = 0; count < 3; count++) await app.tap('Undo');
  expect(await getEditedLevel(app)).toEqual(level);
});

test('the keyboard draws every capsule of the palette, and the cell under the cursor is announced', async ({
  app,
  page,
}) => {
  await openEditor(app, createLevel('E#E', '#d#', 'E#E', 'EEE', 'EdE', 'EEE', '.d.'));
  await expect(page.locator('.check')).toHaveText(
    'Reachable: 1 Needs the energy ball: 1 Unreachable: 1 No capsules Add capsules',
  );
  expect(await findAxeViolations(app.page)).toEqual([]);
  const grid = page.getByLabel('Level grid');
  await grid.press('ArrowRight');
  await grid.press('ArrowDown');
  await expect(page.getByText('Row 2, column 2. Terracotta. Needs the energy ball')).toBeAttached();
  await selectRadio(app, 'Line');
  for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Enter', 'Delete']) await grid.press(key);
  expect((await getBricks(app)).slice(0, 12)).toBe('E#E#d#EdEE.E');
  await page.keyboard.press('Control+z');
  expect((await getBricks(app)).slice(9, 12)).toBe('EdE');

  await selectRadio(app, 'Brush');
  await selectRadio(app, 'Capsules');
  const paintedSymbols = await page.evaluate(async () => {
    const grid = document.querySelector('by-level-grid');
    const results = [];
    for (const swatch of [...document.querySelectorAll('.palette .swatch:has(by-lazy-canvas)')]) {
      swatch.click();
      await new Promise((resolve) => setTimeout(resolve));
      grid.querySelector('[tabindex]').dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }));
      await new Promise((resolve) => setTimeout(resolve));
      results.push([swatch.querySelector('by-lazy-canvas').currentContent.subject, grid.level.capsules[10]]);
    }
    return results;
  });
  expect(paintedSymbols).toEqual(CAPSULE_TYPES.map(({ symbol }) => [symbol, symbol]));
});

test('a playtest shows its statistics and heat map, and ends at Back or an edit', async ({ app, page }) => {
  await openEditor(app, createLevel('ddddd', 'eeeee'));
  await dragCells(app, [0, 1], [0, 1]);
  const initialDataUrl = await getGridDataUrl(app);
  await app.tap('Playtest');
  const report = page.locator('by-playtest');
  await expect(report).toContainText(`The bot played ${PLAYTEST_RUN_COUNT} games.`);
  await expect(report).toContainText(/Cleared\s*\d+%\s*Typical time\s*\d+:\d\d\s*Balls lost\s*\d/);
  expect(await getGridDataUrl(app)).not.toBe(initialDataUrl);
  expect(await findAxeViolations(app.page)).toEqual([]);
  await app.tap('Close');
  expect(await getGridDataUrl(app)).toBe(initialDataUrl);

  await app.tap('Playtest');
  await expect(report).toBeVisible();
  await page.goBack();
  await expect(report).toHaveCount(0);

  await app.tap('Playtest');
  await expect(report).toBeVisible();
  await app.tap('Undo');
  await expect(report).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a level with only unreachable bricks shows why Test and Playtest are disabled', async ({
  app,
  page,
}) => {
  await openEditor(app, createLevel('.E.', 'EdE', '.E.'));
  await expect(page.locator('.check')).toHaveText('The ball can reach no brick, so play would end at once.');
  for (const name of ['Test', 'Playtest']) await expect(app.getButton(name)).toBeDisabled();
  await dragCells(app, [1, 2], [1, 2]);
  await expect(page.locator('.check')).toHaveText('Reachable: 2 No capsules Add capsules');
  for (const name of ['Test', 'Playtest']) await expect(app.getButton(name)).toBeEnabled();
});

test('a size preset resamples both layers', async ({ app }) => {
  await openEditor(app, { ...createLevel('d..', '..e'), capsules: '.....M' });
  await selectRadio(app, 'Grid');
  await app.tap('9×8');
  expect(await getEditedLevel(app)).toMatchObject({
    bricks: 'ddd......'.repeat(4) + '......eee'.repeat(4),
    capsules: '.........'.repeat(4) + '......MMM'.repeat(4),
  });
});

test('Test stays in the viewport with large text, and Clear slot in landscape', async ({ app, page }) => {
  await openEditor(app);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    for (const fontSize of ['20px', '24px', '32px', '']) {
      await page.locator('html').evaluate((root, size) => (root.style.fontSize = size), fontSize);
      await expect(app.getButton('Test')).toBeInViewport({ ratio: 1 });
    }
    await openSlots(app);
    for (const fontSize of width > height ? ['24px', ''] : ['']) {
      await page.locator('html').evaluate((root, size) => (root.style.fontSize = size), fontSize);
      await expect(app.getButton('Clear slot')).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(findLayoutErrors, 16)).toEqual([]);
    await app.tap('Close');
  }
});

test('an image is cropped and converted, and an invalid file shows an error', async ({ app, page }) => {
  const chooseImage = async (name, mimeType, text) => {
    const chooser = page.waitForEvent('filechooser');
    await app.tap('Picture to bricks');
    await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(text) });
  };
  await openEditor(app);
  await app.tap('New');
  await chooseImage('broken.png', 'image/png', 'not a picture');
  await expect(page.getByText('This browser cannot read that file as a picture.')).toBeVisible();
  await app.tap('OK');

  const discs = '<circle cx="50" cy="50" r="35" fill="#d22"/><circle cx="150" cy="50" r="35" fill="#24d"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><path d="M0 0h200v100H0z" fill="#fff"/>${discs}</svg>`;
  await chooseImage('discs.svg', 'image/svg+xml', svg);
  await expect(app.getButton('Use these bricks')).toBeVisible();
  expect(await findAxeViolations(app.page)).toEqual([]);
  const [x, y] = await getCenter(app.getButton('Bottom right corner'));
  await app.touchscreen.drag([x, y], [x - (await app.getButton('Crop').boundingBox()).width / 2, y]);
  await page.getByRole('slider', { name: 'Columns' }).fill('10');
  await app.tap('Use these bricks');
  await expectHeaderText(app, 'Draft');
  const { columns, rows, bricks } = await getEditedLevel(app);
  expect({ columns, rows, symbols: new Set(bricks) }).toEqual({
    columns: 10,
    rows: 13,
    symbols: new Set('.d'),
  });
});

test('two tabs ask before one level replaces the other', async ({ app, context, site }) => {
  await openEditor(app, createLevel('...'));
  const otherTab = await createAppDriver(await context.newPage(), site);
  await openEditor(otherTab);
  await otherTab.page.getByLabel('Level grid').press('Space');
  await expectHeaderText(otherTab, 'Draft');
  await dragCells(app, [2, 0], [2, 0]);
  await app.getButton('The other tab').tap();
  await expect.poll(() => getBricks(app)).toBe('d..');
  expect((await app.getRecords())['draft/0'].value.bricks).toBe('d..');
  await app.tap('Undo');
  expect(await getBricks(app)).toBe('..d');
});

test('a library level keeps its draft, is saved back, and is shared', async ({ app, page }) => {
  await app.open('/bricks/editor/puzzles/2');
  await selectRadio(app, 'Details');
  await page.getByLabel('Title').fill('Mine now');
  await expectHeaderText(app, 'Draft');
  await page.reload();
  await app.tap('Save level');
  await expectHeaderText(app, 'Saved');
  const records = await app.getRecords();
  expect(Object.keys(records)).toEqual(['preferences/app', 'set-page/puzzles/0']);
  expect(records['set-page/puzzles/0'].value[1].level.title).toBe('Mine now');
  await app.tap('Share');
  await expect(page.getByRole('dialog', { name: 'Mine now' })).toBeVisible();

  await app.open('/bricks/editor/4');
  await expectHeaderText(app, 'Slot 4');
  await app.open('/bricks/editor/puzzles/99');
  await expect(page.getByText('That level is not in the library.')).toBeVisible();
});
