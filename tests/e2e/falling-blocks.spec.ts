import { getCenter } from './support/touchscreen';
import { expect, test } from './support/fixtures';

/** The width of a column in CSS pixels, on the emulated phone. */
const COLUMN_WIDTH_PX = 26;

const getPiece = (app) => app.getState((state) => state.piece);
const getPieceCount = (app) => app.getState((state) => state.pieceCount);
const dragDownFast = (app) => app.touchscreen.drag([195, 400], [215, 520], { steps: 3, ms: 60 });

test('is played by gestures, to the end screen', async ({ app, page }) => {
  await app.startNewGame('falling-blocks');
  const initialPiece = await getPiece(app);

  await app.touchscreen.drag([150, 600], [150 + 2 * COLUMN_WIDTH_PX, 606], { steps: 4 });
  await expect.poll(() => getPiece(app)).toMatchObject({ x: initialPiece.x + 2, rotation: 0 });
  await app.touchscreen.tap(300, 600);
  await expect.poll(() => getPiece(app)).toMatchObject({ rotation: 1 });
  await app.touchscreen.tap(90, 600);
  await expect.poll(() => getPiece(app)).toMatchObject({ rotation: 0 });

  await app.touchscreen.drag([200, 400], [235, 400 + 2.5 * COLUMN_WIDTH_PX], { steps: 4, ms: 600 });
  await expect.poll(() => app.getHudValue('Score')).toBe(2);
  expect(await getPiece(app)).toMatchObject({ x: initialPiece.x + 2, serial: 0 });

  await app.touchscreen.drag([200, 600], [205, 520], { steps: 3, ms: 60 });
  await expect.poll(() => app.getState((state) => state.heldKind)).toBe(initialPiece.kind);

  await dragDownFast(app);
  await expect.poll(() => getPieceCount(app)).toBe(1);

  while (await app.getState((state) => state.outcome === 'playing')) await dragDownFast(app);
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await expect(page.getByText('Pieces a second')).toBeVisible();
  await expect(page.getByText('Quads')).toBeVisible();
});

test('resumes exactly in mid-fall, offline', async ({ app, page }) => {
  await app.startNewGame('falling-blocks');
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyX');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => getPiece(app)).toMatchObject({ serial: 1, rotation: 1 });
  await app.tap('Pause');
  const paused = await app.getState();
  await expect
    .poll(async () => JSON.stringify(await app.getRecords()))
    .toContain(`"ticks":${paused.ticks},"random"`);

  await app.goOffline();
  await page.reload();
  // Captures the state when the viewport receives it, before its first tick.
  await page.evaluate(() => {
    new MutationObserver(() => {
      window.resumed ??= structuredClone(document.querySelector('by-game-viewport')?.run?.state);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await app.tap('Continue');
  await app.waitUntilPlaying();
  expect(await page.evaluate(() => window.resumed)).toEqual(paused);
});

test('offers on-screen buttons, which repeat while held', async ({ app, page }) => {
  await app.open('/falling-blocks');
  await app.tap('Settings');
  await page.getByText('Buttons', { exact: true }).tap();
  await app.tap('Close');
  await app.tap('New game');
  await app.waitUntilPlaying();
  const getControlCenter = (name) => getCenter(page.getByRole('img', { name, exact: true }));

  await app.touchscreen.down(...(await getControlCenter('Left')));
  await expect.poll(() => getPiece(app)).toMatchObject({ x: 0 });
  await app.touchscreen.tap(...(await getControlCenter('Hard drop')), 1);
  await expect.poll(() => getPiece(app)).toMatchObject({ serial: 1, x: 0 });
  await app.touchscreen.up();
  expect(await getPieceCount(app)).toBe(1);
});

test('has a demo that the bot plays', async ({ app, page }) => {
  await app.open('/falling-blocks/demo');
  await expect.poll(() => getPieceCount(app).catch(() => 0)).toBeGreaterThan(3);
  await expect(page.getByText('The bot is playing')).toBeVisible();
});
