import { expect, test } from './support/fixtures';
import { getCard, tapAndDownload, importFiles, readLevelFixture, waitForDialog } from './support/library';

const LEVEL_CODE = readLevelFixture('code-v1.txt').trim();
const KILN_JSON = readLevelFixture('kiln-v1.json');

async function pasteText(app, text) {
  await app.tap('Import');
  await app.page.getByRole('dialog').getByRole('textbox').fill(text);
  await app.tap('Open');
}

test('names the fault of a pasted code, and imports pasted chat text', async ({ app, page }) => {
  for (const [text, expected] of [
    [LEVEL_CODE.toLowerCase(), 'capital and small letters'],
    [LEVEL_CODE.slice(10), 'cut off at its start'],
  ]) {
    await app.open('/bricks/library');
    await pasteText(app, text);
    await expect(page.locator('by-shared-level')).toContainText(expected);
  }
  await app.open('/bricks/library');
  await pasteText(app, `Here you are:\n${readLevelFixture('fenced.json')}Enjoy!`);
  await expect(getCard(app, 'Fenced')).toBeVisible();
});

test('reports each rejected file, and a repeated warning once', async ({ app }) => {
  const longRows = readLevelFixture('Garden')
    .replaceAll('..dddddddddd..', '$&d')
    .replace('#............@', '$&d');
  await app.open('/bricks/library');
  await importFiles(app, {
    First: longRows,
    Second: longRows,
    Empty: '{"format":"brickyard-levels","version":1,"levels":[]}',
    Truncated: KILN_JSON.slice(0, 200),
    Backup: '{"format":"brickyard-backup","version":1,"rec',
  });
  const report = await waitForDialog(app, 'Import report');
  await expect(report.locator('section')).toHaveText([
    /Empty\s*This set has no levels/,
    /Truncated\s*This file is cut off/,
    /Backup\s*This is a backup/,
    /^\s*A long row was cut\. ×4\s*Show more \(4\)\s*$/,
  ]);
  await app.tap('Show more (4)');
  await expect(report).toContainText('Second Level 1, line 8');
});

test('distinguishes exported slots, also those of release 1.1.0, from the real slots', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(new Date(2024, 5, 15, 12));
  await app.open('/bricks/library/slots');
  await app.tap('Export');
  const { name, bytes } = await tapAndDownload(app, 'Brickyard file (JSON)');
  expect(name).toBe('Slots 2024-06-15.json');
  await app.tap('Back');
  await importFiles(app, {
    [name]: bytes,
    'old.json': KILN_JSON.replace('"Kiln"', '"Ваши слоты"'),
    'Your ten slots (1)': readLevelFixture('Garden'),
  });
  await expect(getCard(app, 'Slots 2024-06-15')).toHaveCount(1);
  await expect(getCard(app, 'Copy of slots')).toHaveCount(2);
  await expect(getCard(app, 'Your ten slots')).toHaveCount(1);
});

/** Replaces `navigator.share` with a mock that rejects with each `[name, message]` in turn, then resolves. */
function mockShare(page, errors) {
  return page.addInitScript((pendingErrors) => {
    window.sharedNames = [];
    navigator.share = async ({ files }) => {
      const [name, message] = pendingErrors.shift() ?? [];
      if (name) throw new DOMException(message, name);
      window.sharedNames.push(...files.map((file) => file.name));
    };
  }, errors);
}

test('downloads after a failed share, but not after a canceled one', async ({ app, page }) => {
  await mockShare(page, [
    ['AbortError', 'Share canceled'],
    ['AbortError', 'Share failed'],
  ]);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await app.open('/bricks/library/puzzles');
  await app.tap('Share');
  await waitForDialog(app, 'Puzzles');
  await app.tap('Send file');
  await tapAndDownload(app, 'Send file');
  expect(downloads.map((download) => download.suggestedFilename())).toEqual(['Puzzles.txt']);
});

test.describe('in an installed iOS app', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15' });

  async function exportPuzzles(app, errors) {
    await app.page.addInitScript(() => (navigator.standalone = true));
    await mockShare(app.page, errors);
    await app.open('/bricks/library/puzzles');
    await app.tap('Export');
    await app.tap('Brickyard file (JSON)');
  }

  test('exports through the share sheet', async ({ app, page }) => {
    await exportPuzzles(app, []);
    await expect.poll(() => page.evaluate('sharedNames')).toEqual(['Puzzles.json']);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('reports a canceled export', async ({ app, page }) => {
    await exportPuzzles(app, [['AbortError', 'Abort due to cancellation of share.']]);
    await expect(page.getByText('The file was not saved.')).toBeVisible();
  });

  test('asks for a tap when the user activation has expired', async ({ app, page }) => {
    await exportPuzzles(app, [['NotAllowedError', '']]);
    await waitForDialog(app, 'Your file is ready');
    await app.tap('Save or send');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await page.evaluate('sharedNames')).toEqual(['Puzzles.json']);
  });

  test('offers a download when the retry fails too', async ({ app }) => {
    await exportPuzzles(app, Array(2).fill(['AbortError', 'Abort due to error while reading files.']));
    await waitForDialog(app, 'Your file is ready');
    await app.tap('Save or send');
    expect((await tapAndDownload(app, 'Download')).name).toBe('Puzzles.json');
  });
});
