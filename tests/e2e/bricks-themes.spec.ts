import { BLANK_LEVEL, FIELD_HEIGHT, FIELD_WIDTH } from '../../src/games/bricks/levels/level';
import { THEME_IDS } from '../../src/games/bricks/levels/theme-ids';
import { getEditedLevel, openEditor, selectRadio } from './support/editor';
import { expect, test } from './support/fixtures';
import { waitForFrames } from './support/play';

const PLAIN_BRICKS = 'defghijk';
const WALL = 'E';
const MECHANISMS = 'KYOUDLRsStTwW112233';
const BRICKS = `${PLAIN_BRICKS}abcxyz*!#@${WALL}${MECHANISMS}`;
const GRID_SIZE = { rows: 3, columns: 14 };
const CELL_COUNT = GRID_SIZE.rows * GRID_SIZE.columns;
const SAMPLE_LEVEL = {
  ...BLANK_LEVEL,
  ...{ ...GRID_SIZE, offsetX: 0, offsetY: 100, brickWidth: 40, brickHeight: 26, gapX: 0, gapY: 0 },
  bricks: BRICKS.padEnd(CELL_COUNT, '.'),
  capsules: '.'.repeat(CELL_COUNT),
};

/** Runs in the page. Returns the relative luminances of the sample level's backdrop, bricks, marks and ball. */
function measureLuminances({ level, fieldWidth, fieldHeight }) {
  const viewport = document.querySelector('by-game-viewport');
  const [staticCanvas, dynamicCanvas] = viewport.querySelectorAll('canvas');
  const toLinear = (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4;
  const readSorted = (canvas, ...rect) => {
    const pixelRect = rect.map((units) => (units * canvas.width) / fieldWidth);
    const { data } = canvas.getContext('2d').getImageData(...pixelRect);
    return new Float32Array(data.length / 4)
      .map((_, pixel) =>
        [0.2126, 0.7152, 0.0722].reduce(
          (sum, weight, index) => sum + weight * toLinear(data[pixel * 4 + index]),
          0,
        ),
      )
      .sort();
  };
  const getPercentile = (values, percent) => values[Math.floor((values.length * percent) / 100)];
  const bricks = [...level.bricks.replaceAll('.', '')].map((symbol, cell) => {
    const left = level.offsetX + (cell % level.columns) * (level.brickWidth + level.gapX);
    const top = level.offsetY + Math.floor(cell / level.columns) * (level.brickHeight + level.gapY);
    const face = readSorted(staticCanvas, left, top, level.brickWidth, level.brickHeight);
    // The explosive's star fills the area that the other marks cross.
    const markWidth = symbol === '*' ? 28 : 16;
    const mark = readSorted(staticCanvas, left + (level.brickWidth - markWidth) / 2, top + 8, markWidth, 12);
    return {
      mean: face.reduce((sum, value) => sum + value) / face.length,
      markContrast: (getPercentile(mark, 95) + 0.05) / (getPercentile(mark, 5) + 0.05),
    };
  });
  const regions = [
    readSorted(staticCanvas, 0, 0, fieldWidth, 95),
    readSorted(staticCanvas, 0, 180, fieldWidth, fieldHeight - 180),
  ];
  const [{ x, y }] = viewport.run.state.balls.items;
  const ball = getPercentile(readSorted(dynamicCanvas, x - 4, y - 4, 8, 8), 50);
  return { ball, backdrop: Math.max(...regions.map((region) => getPercentile(region, 98))), bricks };
}

test('in a run through every theme, bricks outshine the backdrop and marks read in grayscale', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('/settings');
  const slots = THEME_IDS.map((theme, index) => [
    `slot/${index}`,
    { version: 1, stamp: 1, value: { source: { ...SAMPLE_LEVEL, theme }, versions: [] } },
  ]);
  await app.seedRecords(Object.fromEntries(slots));
  await app.startNewGame('bricks');
  const backdropLuminances = new Set();
  for (const [index, themeId] of THEME_IDS.entries()) {
    await expect.poll(() => app.getState((state) => state.levelIndex)).toBe(index);
    await waitForFrames(page, 6);
    const { backdrop, bricks, ball } = await page.evaluate(measureLuminances, {
      level: SAMPLE_LEVEL,
      fieldWidth: FIELD_WIDTH,
      fieldHeight: FIELD_HEIGHT,
    });
    const dimmestBrick = Math.min(...bricks.slice(0, PLAIN_BRICKS.length).map(({ mean }) => mean));
    backdropLuminances.add(backdrop);
    expect.soft(ball, themeId).toBeGreaterThan(backdrop * 3);
    expect.soft(backdrop, themeId).toBeLessThan(dimmestBrick);
    expect.soft(backdrop, themeId).toBeLessThan(bricks[BRICKS.indexOf(WALL)].mean);
    for (const [cell, { markContrast }] of bricks.entries())
      expect.soft(markContrast, `${themeId}: ${BRICKS[cell]}`).toBeGreaterThan(3);
    await app.getState((state) => void Object.assign(state, { phase: 'cleared', phaseTicks: 1000 }));
  }
  expect(backdropLuminances.size).toBe(THEME_IDS.length);
});

test('an author chooses a theme for one level, and then for all slots', async ({ app, page }) => {
  await openEditor(app);
  await selectRadio(app, 'Details');
  await selectRadio(app, 'Ice cave');
  expect(await getEditedLevel(app)).toMatchObject({ theme: 'ice' });
  await page
    .getByRole('group', { name: 'Theme' })
    .getByRole('button', { name: 'Use for the whole set' })
    .tap();
  await expect(page.getByRole('status').getByRole('button', { name: 'Undo' })).toBeVisible();
  await app.startNewGame('bricks');
  expect(await app.getState((state) => [...new Set(state.levels.map(({ theme }) => theme))])).toEqual([
    'ice',
  ]);
  await expect(page.getByText('Blue Echo')).toBeAttached();
});
