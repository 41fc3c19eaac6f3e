import { readFileSync } from 'node:fs';
import { getRows } from '../support/brick-grid';
import { measureCanvases, trackCanvases } from './support/canvas-memory';
import { dragCells, getEditedLevel, openEditor } from './support/editor';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 640 } });

/** Allows for the cached brick sprites of thumbnails. */
const MAX_RETAINED_MEGABYTES = 1;
const MIME_TYPES = { png: 'image/png', jpg: 'image/jpeg', svg: 'image/svg+xml' };
/** A JPEG APP1 segment with EXIF orientation 6: rotate 90° clockwise. */
const EXIF_ROTATION = Buffer.from(
  'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
  'hex',
);

const readImage = (name) => readFileSync(new URL(`images/${name}`, import.meta.url));
const createSvg = (size, content = '') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${content}</svg>`);
const getSlider = ({ page }, name) => page.getByRole('slider', { name });

async function chooseImage(app, name, buffer = readImage(name)) {
  const chooser = app.page.waitForEvent('filechooser');
  await app.tap('Picture to bricks');
  await (await chooser).setFiles({ name, mimeType: MIME_TYPES[name.slice(-3)], buffer });
}

/** Converts an image, and asserts that the slider showed the resulting column count. */
async function convertImage(app, name, { buffer = undefined, columnsKey = undefined } = {}) {
  await app.tap('New');
  await chooseImage(app, name, buffer);
  if (columnsKey) await getSlider(app, 'Columns').press(columnsKey);
  const displayedColumns = Number(await getSlider(app, 'Columns').inputValue());
  await app.tap('Use these bricks');
  await expect(app.page.locator('dialog')).toHaveCount(0);
  const level = await getEditedLevel(app);
  expect(level.columns).toBe(displayedColumns);
  return level;
}

function expectRoundShape({ bricks, columns, brickWidth, brickHeight, gapX, gapY }) {
  const cells = [...bricks].flatMap((symbol, cell) => (symbol === '.' ? [] : [cell]));
  const width = new Set(cells.map((cell) => cell % columns)).size * (brickWidth + gapX);
  const height = new Set(cells.map((cell) => Math.floor(cell / columns))).size * (brickHeight + gapY);
  expect(width).toBeGreaterThan(200);
  expect(Math.abs(width - height)).toBeLessThanOrEqual(brickWidth + gapX);
}

test('a circle stays round in an upright photo, and in one that EXIF rotates', async ({ app }) => {
  await openEditor(app);
  for (const columnsKey of [undefined, 'Home', 'End'])
    expectRoundShape(await convertImage(app, 'upright-circle.jpg', { columnsKey }));

  const jpeg = readImage('upright-circle.jpg');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), EXIF_ROTATION, jpeg.subarray(2)]);
  const rotated = await convertImage(app, 'rotated.jpg', { buffer });
  expectRoundShape(rotated);
  expect(rotated).toMatchObject({ columns: 18, rows: 17 });
});

test('a transparent image keeps its opaque pixels, and pixel art maps a pixel to a brick', async ({
  app,
}) => {
  await openEditor(app);
  const fort = await convertImage(app, 'fort-clear-background.png');
  expect(fort.bricks.replaceAll('.', '')).toHaveLength(288);
  expect(new Set(fort.bricks)).toEqual(new Set('.eh'));

  const kite = await convertImage(app, 'kite-9px.png');
  expect(kite).toMatchObject({ columns: 9, rows: 9 });
  const middleRow = 4;
  expect(getRows(kite)[middleRow]).toBe('.dhedehd.');
  expect(await convertImage(app, 'kite-630px.png')).toEqual(kite);
  const resampled = await convertImage(app, 'kite-9px.png', { columnsKey: 'End' });
  expect(new Set(resampled.bricks)).toEqual(new Set('.dhe'));
});

test('an SVG of size 0, and an image that yields no bricks, each show a message', async ({ app, page }) => {
  await openEditor(app);
  await app.tap('New');
  await chooseImage(app, 'zero.svg', createSvg(0));
  await expect(page.getByText('This browser cannot read that file as a picture.')).toBeVisible();
  await app.tap('OK');

  await chooseImage(app, 'transparent.svg', createSvg(10));
  await expect(page.getByText('this part of the picture is transparent')).toBeVisible();
  await expect(app.getButton('Use these bricks')).toBeDisabled();
  await app.tap('Close');

  await chooseImage(app, 'uniform.svg', createSvg(10, '<rect width="10" height="10" fill="red"/>'));
  await expect(page.getByText('Remove less background')).toBeVisible();
  await getSlider(app, 'Remove background').fill('0');
  await expect(app.getButton('Use these bricks')).toBeEnabled();
  await expect(page.getByText('Remove less background')).toHaveCount(0);
});

/** Makes each image decode wait until the page calls `finishDecoding`. */
function delayDecoding({ page }) {
  return page.evaluate(() => {
    const { decode } = HTMLImageElement.prototype;
    HTMLImageElement.prototype.decode = async function () {
      await decode.call(this);
      await new Promise((resolve) => (window.finishDecoding = resolve));
    };
  });
}

async function startDelayedImport(app) {
  await openEditor(app);
  await delayDecoding(app);
  await app.tap('New');
  await chooseImage(app, 'kite-9px.png');
  await expect.poll(() => app.page.evaluate('Boolean(window.finishDecoding)')).toBe(true);
}

test('the New sheet shows a busy indicator during decoding', async ({ app, page }) => {
  await startDelayedImport(app);
  const indicator = page.locator('dialog [role=progressbar]');
  expect(await indicator.evaluate((element) => getComputedStyle(element, '::after').animationName)).not.toBe(
    'none',
  );
  await page.evaluate('window.finishDecoding()');
  await expect(app.getButton('Use these bricks')).toBeVisible();
  await expect(indicator).toHaveCount(0);
});

test('closing the New sheet during decoding opens no conversion sheet', async ({ app, page }) => {
  await startDelayedImport(app);
  await app.tap('Close');
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.evaluate('window.finishDecoding()');
  expect(await page.locator('dialog').count()).toBe(0);
});

test('the editor and the image import release their canvases', async ({ app, page }) => {
  await page.addInitScript(trackCanvases);
  await openEditor(app);
  for (const name of ['upright-circle.jpg', 'kite-9px.png'])
    await convertImage(app, name, { columnsKey: 'End' });
  await dragCells(app, [0, 0], [3, 3]);
  await app.open('/settings');
  await expect(page.locator('by-editor')).toHaveCount(0);
  expect((await measureCanvases(page)).count).toBeGreaterThan(0);
  // Cached backdrops are released after a delay.
  await expect.poll(async () => (await measureCanvases(page)).megabytes).toBeLessThan(MAX_RETAINED_MEGABYTES);
});

test('a sprite in a wide transparent margin gets one brick a pixel', async ({ app, page }) => {
  await openEditor(app);
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
    const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#d42' });
    for (let y = 8; y < 24; y++) for (let x = 8 + (y % 2); x < 24; x += 2) context.fillRect(x, y, 1, 1);
    return canvas.toDataURL();
  });
  const level = await convertImage(app, 'sprite.png', {
    buffer: Buffer.from(dataUrl.split(',')[1], 'base64'),
  });
  expect(level).toMatchObject({ columns: 16, rows: 16 });
  // The sprite is a checkerboard.
  expect(level.bricks.replaceAll('.', '')).toHaveLength(level.bricks.length / 2);
});
