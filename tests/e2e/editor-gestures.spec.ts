import { createEmptyLevel } from '../../src/games/bricks/levels/grid-layout';
import { FIELD_WIDTH } from '../../src/games/bricks/levels/level';
import { selectRadio, dragCells, getEditedLevel, getCellCenter, openEditor } from './support/editor';
import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 640 } });

const LARGEST_GRID = createEmptyLevel({ columns: 28, rows: 40 });
const CAMERA_MARGIN_PX = 8;

const getCamera = ({ page }) => page.locator('by-level-grid').evaluate((grid) => grid.camera);
const getCanvasBox = ({ page }) => page.getByLabel('Level grid').boundingBox();

/** Presses two touch points in order, moves each by its offset in a single event, and releases them. */
async function dragTwoPointers({ touchscreen }, starts, offsets) {
  for (const [id, [x, y]] of starts.entries()) await touchscreen.down(x, y, id);
  const touchPoints = starts.map(([x, y], id) => ({ x: x + offsets[id][0], y: y + offsets[id][1], id }));
  await touchscreen.cdp.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  for (const { id } of touchPoints) await touchscreen.up(id);
}

async function zoomIn(app) {
  const [x, y] = await getCenter(app.page.getByLabel('Level grid'));
  const starts = [-20, 20].map((dx) => [x + dx, y]);
  await dragTwoPointers(
    app,
    starts,
    [-30, 30].map((dx) => [dx, 0]),
  );
  await expect(app.getButton('Zoom out')).toBeVisible();
}

function panBy(app, x, y, offset) {
  return dragTwoPointers(
    app,
    [x, x + 140].map((startX) => [startX, y]),
    [offset, offset],
  );
}

test('a pinch with one pointer outside the canvas or on Zoom out zooms and paints nothing', async ({
  app,
  page,
}) => {
  await openEditor(app, LARGEST_GRID);
  await zoomIn(app);
  const [x, y] = await getCenter(page.getByLabel('Level grid'));
  for (const control of [page.locator('.check'), app.getButton('Zoom out')]) {
    const outsidePosition = await getCenter(control);
    const pointers = [
      { start: [x, y], offset: [-20, outsidePosition[1] > y ? -20 : 20] },
      { start: outsidePosition, offset: [0, 0] },
    ];
    for (const order of [pointers, [...pointers].reverse()]) {
      const { scale } = await getCamera(app);
      await dragTwoPointers(
        app,
        order.map(({ start }) => start),
        order.map(({ offset }) => offset),
      );
      expect(await getEditedLevel(app)).toEqual(LARGEST_GRID);
      expect((await getCamera(app)).scale).toBeGreaterThan(scale);
    }
  }
  await app.touchscreen.tap(x, y);
  await expect(app.getButton('Undo')).toBeEnabled();
});

test('a fast pan reaches the edge, and moves the top right cell clear of Zoom out', async ({ app }) => {
  await openEditor(app, { ...LARGEST_GRID, offsetY: 0 });
  await zoomIn(app);
  const { scale } = await getCamera(app);
  const canvas = await getCanvasBox(app);
  for (let count = 0; count < 4; count++) await panBy(app, 40, canvas.y + 100, [60, 0]);
  expect(await getCamera(app)).toEqual(
    expect.objectContaining({ x: CAMERA_MARGIN_PX, scale: expect.closeTo(scale, 3) }),
  );

  for (let count = 0; count < 5; count++) await panBy(app, 150, canvas.y + 80, [-100, 100]);
  const camera = await getCamera(app);
  expect(camera.x + FIELD_WIDTH * camera.scale).toBeCloseTo(canvas.width - CAMERA_MARGIN_PX);
  const button = await app.getButton('Zoom out').boundingBox();
  expect(canvas.y + camera.y).toBeGreaterThanOrEqual(button.y + button.height);
  const lastColumn = LARGEST_GRID.columns - 1;
  await app.touchscreen.tap(...(await getCellCenter(app, [lastColumn, 0])));
  expect((await getEditedLevel(app)).bricks.indexOf('d')).toBe(lastColumn);
});

test('the zoom is retained when the check line grows', async ({ app, page }) => {
  await openEditor(app, LARGEST_GRID);
  await zoomIn(app);
  const camera = await getCamera(app);
  const getHeight = () => page.locator('by-level-grid').evaluate((grid) => grid.availableSize.height);
  const height = await getHeight();
  await page.locator('.check').evaluate((line) => (line.style.minHeight = '4rem'));
  await expect.poll(getHeight).toBeLessThan(height);
  expect(await getCamera(app)).toEqual(camera);
});

test('the grid is read-only while the tools are hidden, and a tap on it blurs a text field', async ({
  app,
  page,
}) => {
  const level = { ...createEmptyLevel({ columns: 3, rows: 1 }), bricks: 'e..' };
  const expectReadOnly = async () => {
    await dragCells(app, [1, 0], [2, 0]);
    await expect(page.locator('input[type=text]:focus')).toHaveCount(0);
    for (const key of ['Space', 'Delete']) await page.getByLabel('Level grid').press(key);
    expect(await getEditedLevel(app)).toEqual(level);
  };
  await openEditor(app, level);
  await selectRadio(app, 'Details');
  await page.getByLabel('Title').tap();
  await expectReadOnly();
  await selectRadio(app, 'Grid');
  await expectReadOnly();
  await selectRadio(app, 'Bricks');
  await app.tap('Playtest');
  await expectReadOnly();
  await expect(page.locator('by-playtest')).toBeVisible();
  await selectRadio(app, 'Bricks');
  await dragCells(app, [1, 0], [2, 0]);
  expect((await getEditedLevel(app)).bricks).toBe('edd');
});

test('a pinch with one pointer on a stepper takes no step', async ({ app, page }) => {
  await page.clock.install();
  await openEditor(app);
  await selectRadio(app, 'Grid');
  const expected = await getEditedLevel(app);
  const points = [
    await getCenter(page.getByLabel('Level grid')),
    await getCenter(app.getButton('Columns: less')),
  ];
  for (const orderedPoints of [points, [...points].reverse()]) {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    for (const [id, [x, y]] of orderedPoints.entries()) await app.touchscreen.down(x, y, id);
    await page.clock.runFor(1000);
    for (const id of [0, 1]) await app.touchscreen.up(id);
    expect(await getEditedLevel(app)).toEqual(expected);
  }
});
