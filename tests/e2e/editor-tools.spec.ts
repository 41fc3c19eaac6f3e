import { createEmptyLevel } from '../../src/games/bricks/levels/grid-layout';
import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';
import { getRows } from '../support/brick-grid';
import { dragCells, getCellCenter, getEditedLevel, openEditor, selectRadio } from './support/editor';
import { expect, test } from './support/fixtures';
import { getCenter } from './support/touchscreen';

const VIEWPORT = { width: 360, height: 640 };

test.use({ viewport: VIEWPORT });

const getBricks = async (app) => (await getEditedLevel(app)).bricks;
const countBricks = async (app) => (await getBricks(app)).replaceAll('.', '').length;
const getSelection = ({ page }) => page.locator('by-level-grid').evaluate((grid) => grid.selection);

async function expectHalfHeightCanvas({ page }) {
  expect((await page.getByLabel('Level grid').boundingBox()).height).toBeGreaterThanOrEqual(
    VIEWPORT.height / 2,
  );
  for (const selector of ['.tools', '.actions'])
    await expect(page.locator(selector).first()).toBeInViewport({ ratio: 1 });
}

test('a stamp and text grow a blank level, and a copy survives a restart and a change of level', async ({
  app,
  page,
}) => {
  await openEditor(app, BLANK_LEVEL);
  await expectHalfHeightCanvas(app);
  await app.tap('Stamps');
  await app.tap('Fish');
  await expect.poll(() => countBricks(app)).toBe(31);
  const fishLevel = await getEditedLevel(app);
  expect(fishLevel).toMatchObject({ columns: 11, rows: 11 });

  // The finger is below the fish.
  await dragCells(app, [5, 10], [5, 7]);
  expect((await getSelection(app)).position).toEqual({ column: 1, row: 0 });
  await app.tap('Flip across');
  await app.tap('Copy');
  await app.tap('Keep as stamp');
  const { content } = await getSelection(app);
  await expectHalfHeightCanvas(app);

  await app.tap('More tools');
  await app.tap('Text');
  await page.keyboard.type('Hi海');
  await expect(page.locator('dialog')).toContainText('Cannot draw: 海.');
  await app.tap('Place');
  await expect.poll(() => countBricks(app)).toBe(31 + 20);
  for (let count = 0; count < 3; count++) await app.tap('Undo');
  expect(await getEditedLevel(app)).toEqual(fishLevel);
  await app.tap('Undo');
  expect(await getEditedLevel(app)).toEqual(BLANK_LEVEL);

  await expect(page.locator('header i.saved')).toBeVisible();
  await page.reload();
  await app.open('/bricks/editor/puzzles/1');
  await expectHalfHeightCanvas(app);
  await selectRadio(app, 'Select');
  await app.tap('Paste');
  await expect.poll(async () => (await getSelection(app))?.content).toEqual(content);

  await app.tap('Stamps');
  await app.tap('Delete stamp 1');
  await expect(app.getButton('Stamp 1')).toHaveCount(0);
  await app.tap('Undo');
  await expect(app.getButton('Stamp 1')).toBeVisible();
});

test('the keyboard selects, moves, rotates, cuts and pastes, and rows are inserted at the cursor', async ({
  app,
  page,
}) => {
  await openEditor(app, { ...createEmptyLevel({ columns: 4, rows: 2 }), bricks: 'de......' });
  const grid = page.getByLabel('Level grid');
  const expectRowsAfter = async (keys, expectedRows) => {
    for (const key of keys) await grid.press(key);
    await expect.poll(async () => getRows(await getEditedLevel(app))).toEqual(expectedRows);
  };
  await selectRadio(app, 'Select');
  await expectRowsAfter(['Shift+ArrowRight', 'ArrowRight', 'ArrowDown'], ['....', '.de.']);
  await expect(page.locator('by-level-grid [aria-live]')).toHaveText('Selected: 2×1. Row 2, column 2');
  await expectRowsAfter(['h', 'r'], ['.e..', '.d..']);
  await expectRowsAfter(['Control+x'], ['....', '....']);
  await expectRowsAfter(['Control+v'], ['..e.', '..d.']);
  await expectRowsAfter(['Escape', 'Control+a', 'Delete', 'Control+z'], ['..e.', '..d.']);

  await app.tap('More tools');
  await app.tap('Rows and columns');
  await expect(app.getButton('Add row below')).toBeVisible();
  await grid.press('Space');
  await app.tap('Add row below');
  await app.tap('Delete column');
  await expectRowsAfter([], ['.e.', '...', '.d.']);
});

test('a selection box scrolls a zoomed view at its edge', async ({ app, page }) => {
  const level = createEmptyLevel({ columns: 28, rows: 20 });
  await openEditor(app, { ...level, bricks: 'd'.repeat(level.bricks.length) });
  await selectRadio(app, 'Select');
  const [x, y] = await getCenter(page.getByLabel('Level grid'));
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -200);
  await expect(app.getButton('Zoom out')).toBeVisible();
  const getLastColumnX = async () => (await getCellCenter(app, [27, 0]))[0];
  expect(await getLastColumnX()).toBeGreaterThan(VIEWPORT.width);

  await app.touchscreen.drag(await getCellCenter(app, [14, 10]), [VIEWPORT.width - 6, y], {
    steps: 1,
    lift: false,
  });
  await expect.poll(getLastColumnX).toBeLessThan(VIEWPORT.width - 6);
  await app.touchscreen.up();
  expect((await getSelection(app)).content.columns).toBe(14);
});
