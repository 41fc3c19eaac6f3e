import { createAppDriver } from './support/app-driver';
import { dragCells, getEditedLevel, selectRadio } from './support/editor';
import { expect, test } from './support/fixtures';
import { getCard, importFiles, readLevelFixture } from './support/library';
import { getCenter } from './support/touchscreen';

test.use({ viewport: { width: 360, height: 640 } });

const getTitles = ({ page }) => page.locator('main .level-card b');
const expectPosition = ({ page }, text) => expect(page.locator('by-editor header em')).toHaveText(text);

async function setTitle(app, title) {
  await selectRadio(app, 'Details');
  await app.page.getByLabel('Title', { exact: true }).tap();
  await app.page.keyboard.insertText(title);
  await expect(app.page.locator('.level-menu b')).toHaveText(title);
}

test('builds a set by touch, sorts it, and opens its link in a second profile', async ({
  app,
  page,
  browser,
  site,
}) => {
  await app.open('/bricks/library');
  await app.tap('New set');
  await page.getByLabel('Name', { exact: true }).fill('Reef');
  await page.getByLabel('Author').fill('Ada');
  await page.getByLabel('Description').fill('Three dives');
  await app.tap('OK');

  await expectPosition(app, '1/1');
  await app.tap('Stamps');
  await app.tap('Fish');
  await app.tap('Undo');
  await expect(page.locator('.level-menu b')).toHaveText('Untitled');
  await expect(page.locator('.caption')).toHaveText('');
  await app.tap('Redo');
  await expect(page.locator('.level-menu b')).toHaveText('Fish');
  const { columns, rows, brickWidth } = await getEditedLevel(app);
  await app.tap('Add level');
  await expectPosition(app, '2/2');
  expect(await getEditedLevel(app)).toMatchObject({ columns, rows, brickWidth, author: 'Ada', title: '' });
  await app.tap('More tools');
  await app.tap('Text');
  await page.keyboard.type('SEAS');
  await app.tap('Place');
  await expect(page.locator('.level-menu b')).toHaveText('SEAS');
  expect((await getEditedLevel(app)).columns).toBeGreaterThan(columns);
  await setTitle(app, 'Word');
  await app.tap('Add level');
  await expectPosition(app, '3/3');
  expect(await getEditedLevel(app)).toMatchObject({ columns, rows, brickWidth });
  await selectRadio(app, 'Brush');
  await dragCells(app, [4, 4], [6, 4]);
  await setTitle(app, 'Line');
  await app.tap('Previous');
  await expectPosition(app, '2/3');
  await expect(app.getButton('Undo')).toBeEnabled();
  await app.tap('Next');
  // A level that stays blank is not shared.
  await app.tap('Add level');
  await expectPosition(app, '4/4');
  await app.tap('Add level');
  await expectPosition(app, '5/5');
  await app.tap('Undo');
  await expectPosition(app, '4/4');
  await expect(app.getButton('Next')).toHaveCount(0);
  await app.tap('Back');

  await expect(getTitles(app)).toHaveText(['Fish', 'Word', 'Line', 'Untitled']);
  await expect(getCard(app, 'Draft')).toHaveCount(0);
  await app.tap('Add capsules');
  await expect(page.locator('.set-check')).toHaveCount(0);
  await app.tap('Undo');
  await expect(page.locator('.set-check')).toContainText('Levels without capsules: 3');
  await app.tap('Sort by difficulty');
  await expect(getTitles(app).first()).toHaveText('Line');
  const sortedTitles = (await getTitles(app).allTextContents()).filter((title) => title !== 'Untitled');
  await app.tap('Share');
  const code = await page.getByLabel('Set code').inputValue();

  const friendContext = await browser.newContext();
  const friend = await createAppDriver(await friendContext.newPage(), site);
  await friend.open(`/set/${code}`);
  await expect(friend.page.locator('.set-cover')).toContainText(/Reef.*by Ada.*Three dives/s);
  await expect(getTitles(friend)).toHaveText(sortedTitles);
  await friend.tap('Keep');
  await expect(friend.page.getByText('Kept in the library')).toBeVisible();
  await friend.open('/bricks/library');
  await expect(getCard(friend, 'Reef')).toContainText('by Ada');
  await friendContext.close();

  await app.open('/');
  await app.tap('Editor');
  await expect(page.locator('.level-menu b')).toHaveText('Line');
  await app.tap('Back');
  await app.tap('Delete');
  await expect(page.getByText('Deleted', { exact: true })).toBeVisible();
  await app.open('/');
  await app.tap('Editor');
  await expect(page.locator('.level-menu')).toContainText('Slot 1');
});

test('reorders by touch, mouse and keyboard, and a swipe still scrolls', async ({ app, page }) => {
  const [, levelText] = readLevelFixture('Garden').split('Level:');
  const levelTexts = Array.from(
    { length: 40 },
    (_, index) => `Level:${levelText.replace('Garden gate', `L${index + 1}`)}`,
  );
  await app.open('/bricks/library');
  await importFiles(app, { Long: levelTexts.join('') });
  await getCard(app, 'Long').tap();
  const getLevelCard = (title) => getCard(app, new RegExp(`${title}\\b`));
  const expectPosition = (title, position) =>
    expect(getLevelCard(title).locator('.corner-badge')).toHaveText(`${position}`);
  const getScrollY = () => page.evaluate('scrollY');

  await page.mouse.move(...(await getCenter(getLevelCard('L1'))));
  await page.mouse.down();
  await page.mouse.move(...(await getCenter(getLevelCard('L2'))), { steps: 2 });
  await page.mouse.up();
  await expect(page.getByText('Moved to position 2')).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(0);
  await getLevelCard('L1').press('Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(page.getByText('Moved to position 3')).toBeVisible();
  await expect(getLevelCard('L1')).toBeFocused();
  await app.tap('Undo');
  await expectPosition('L1', 4);

  await getLevelCard('L2').evaluate((card) => card.scrollIntoView({ block: 'center' }));
  const [x, y] = await getCenter(getLevelCard('L2'));
  await app.touchscreen.down(x, y);
  await expect(page.locator('.drag-ghost')).toBeVisible();
  await app.touchscreen.move(x, y + 30);
  await app.touchscreen.move(300, 635);
  await expectPosition('L2', 40);
  await app.touchscreen.up();
  await expect(page.getByText('Moved to position 40')).toBeVisible();

  // A long press starts a selection.
  await getLevelCard('L39').evaluate((card) => card.scrollIntoView({ block: 'center' }));
  await app.touchscreen.down(...(await getCenter(getLevelCard('L39'))));
  await expect(page.locator('.drag-ghost')).toBeVisible();
  await app.touchscreen.up();
  await getLevelCard('L40').tap();
  await app.tap('Move later');
  await expectPosition('L40', 40);
  await app.tap('Delete');
  await expect(getLevelCard('L39')).toHaveCount(0);
  await app.tap('Undo');
  await expectPosition('L39', 39);

  // Back cancels a drag, also where it stays on the page.
  await getLevelCard('L39').click({ modifiers: ['Control'] });
  await page.mouse.down();
  await page.mouse.move(...(await getCenter(getLevelCard('L38'))), { steps: 2 });
  await expectPosition('L39', 37);
  await page.evaluate('history.back()');
  await expect(page.locator('.drag-ghost')).toHaveCount(0);
  await page.mouse.up();
  await expectPosition('L39', 39);

  const scrollYBefore = await getScrollY();
  await app.touchscreen.drag([100, 250], [100, 450], { ms: 200 });
  await expect.poll(getScrollY).toBeLessThan(scrollYBefore - 100);
  await expect(page.locator('.drag-ghost, .selection-bar')).toHaveCount(0);
});
