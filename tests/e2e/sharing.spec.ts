import { expect, test } from './support/fixtures';
import { getCard, tapAndDownload, readLevelFixture, waitForDialog } from './support/library';

const LEVEL_CODE = readLevelFixture('code-v1.txt').trim();
const TITLE = 'Обжиг 窯 🔥';

const getUserContentKeys = async (app) =>
  Object.keys(await app.getRecords()).filter((key) => /^(set|slot|draft|run)/.test(key));
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('shares a level as a code, a picture and a link that opens it', async ({ app, page, site }) => {
  await app.open('/bricks/library/slots');
  await getCard(app, 'Rainbow').tap();
  await app.tap('Share');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const code = await page.getByLabel('Level code').inputValue();
  await app.tap('Copy code');
  await expect.poll(() => readClipboard(page)).toBe(code);
  const { name, bytes } = await tapAndDownload(app, 'Picture');
  expect([name, String(bytes.subarray(1, 4))]).toEqual(['Rainbow.png', 'PNG']);

  // Without the Web Share API, the link is copied.
  await app.tap('Send link');
  await expect.poll(() => readClipboard(page)).toBe(`${site.url}#/level/${code}`);
  await page.goto(await readClipboard(page));
  await expect(page.locator('by-shared-level')).toContainText(/Rainbow\s*by Brickyard/);
});

test('passes the slots to the share sheet as one text file, within the user activation', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = async ({ files: [file] }) => {
      const during = window.event?.type;
      window.sent = { during, name: file.name, count: JSON.parse(await file.text()).levels.length };
    };
  });
  await app.open('/bricks/library/slots');
  await app.tap('Share');
  await app.getButton('Send file').tap();
  await expect
    .poll(() => page.evaluate('window.sent'))
    .toEqual({ during: 'click', name: expect.stringMatching(/^Slots \d{4}-\d\d-\d\d\.txt$/), count: 10 });
});

test('a level of a set keeps its score to beat when the window regains the focus', async ({ app, page }) => {
  await app.open('/bricks/library/puzzles');
  await page.locator('.level-card').first().tap();
  await page.locator('dialog').getByRole('button', { name: 'Play' }).tap();
  await app.waitUntilPlaying();
  await app.getState((state) => void (state.score = 750));
  await app.tap('Pause');
  await app.tap('Back');
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.locator('.level-card').first().tap();
  await page.locator('dialog').getByRole('button', { name: 'Share' }).tap();
  await app.tap('Copy link');
  await expect.poll(() => readClipboard(page)).toContain('#/level/');
  await page.goto(await readClipboard(page));
  await expect(page.getByText('Score to beat: 750')).toBeVisible();
});

test('a link shows its level and score, and stores nothing until Keep', async ({ app, page }) => {
  await app.open(`/level/${LEVEL_CODE}`);
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
  await expect(page.getByText(/Score to beat: 12\s500/)).toBeVisible();
  await app.tap('Copy code');
  await expect.poll(() => readClipboard(page)).toBe(LEVEL_CODE);
  await app.tap('Play');
  await app.waitUntilPlaying();
  await app.tap('Pause');
  await app.tap('Back');
  expect(await getUserContentKeys(app)).toEqual([]);

  await app.tap('Keep');
  await expect(page.getByText('Kept in the library')).toBeVisible();
  await app.tap('Keep');
  await expect(page.getByText('It is in the library already.')).toBeVisible();
  expect((await app.getRecords())['set-index/kept'].value.levelIds).toHaveLength(1);
  await app.tap('Edit a copy');
  await expect(page.locator('by-editor header')).toContainText(/Kept levels\s*Unchanged copy/);
});

test('names the error in a code, and accepts a code pasted from a chat message', async ({ app, page }) => {
  for (const [code, expectedError] of [
    [LEVEL_CODE.slice(0, 70), 'cut off'],
    [LEVEL_CODE.slice(0, 30) + LEVEL_CODE.slice(31), 'mistyped'],
    [LEVEL_CODE.replace('BYL1', 'BYL3'), 'newer'],
  ]) {
    await app.open(`/level/${code}`);
    await expect(page.locator('by-shared-level')).toContainText(expectedError);
  }
  await app.tap('Paste a level code or link');
  const dialog = await waitForDialog(app, 'Import');
  await dialog.getByRole('textbox').fill(`Ann: try this\n> ${LEVEL_CODE.replace(/.{40}/g, '$&\n> ')} :)`);
  await app.tap('Open');
  await expect(page.getByRole('heading', { name: TITLE })).toBeVisible();
});
