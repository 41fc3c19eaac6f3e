import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, getRandomInRange } from '../../src/core/math/random';
import { rules } from '../../src/games/bricks/rules/rules';
import { BRICK_TYPES } from '../../src/games/bricks/levels/brick-types';
import { BLANK_LEVEL, isValidLevel } from '../../src/games/bricks/levels/level';
import { expect, test } from './support/fixtures';
import { launchProfile } from './support/profile';

const ROUND_COUNT = Number(process.env.KILL_ROUNDS ?? 4);

const GRID = {
  rows: 7,
  columns: 5,
  offsetX: 0,
  offsetY: 0,
  gapX: 0,
  gapY: 0,
  brickWidth: 112,
  brickHeight: 80,
};
const EMPTY_LEVEL = { ...BLANK_LEVEL, ...GRID, bricks: '.'.repeat(35), capsules: '.'.repeat(35) };

const createLevelFile = (name) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(
    `Level:\nme\n${name}\nBricks:\n${'dddddddddddddd\n'.repeat(18)}Bonus:\n${'..............\n'.repeat(18)}`.repeat(
      20,
    ),
  ),
});

/** Runs `action`, and waits for the toast that it causes. */
async function runAndWaitForToast({ page }, text, action) {
  await page.evaluate(() => document.querySelector('.toasts > *')?.classList.add('earlier'));
  await action();
  await expect(page.locator('.toasts > :not(.earlier)')).toContainText(text);
}

// Each operation reports the value that it is about to store, and returns when the app acknowledges the write.
// Its reader returns the stored value from the records, and asserts that no write is partial.
const ACTIVITIES = {
  painting: {
    route: '/bricks/editor',
    async step(app, setPendingValue, stepCount) {
      const { id, symbol } = BRICK_TYPES[stepCount % 8];
      await app.page.getByRole('radio', { name: id }).tap();
      setPendingValue(symbol.repeat(3));
      const { x, y, width, height } = await app.page.getByLabel('Level grid', { exact: true }).boundingBox();
      await app.touchscreen.drag([x + width / 2 - 70, y + height / 2], [x + width / 2 + 70, y + height / 2], {
        steps: 3,
      });
      await app.page.evaluate(() => new Promise(requestAnimationFrame));
      // A stroke that restores the saved level leaves no draft.
      await expect(app.page.locator('header :is(i.draft, i.saved)')).toBeVisible();
    },
    readStoredValue: (records) =>
      (records['draft/0']?.value ?? records['slot/0'].value.source).bricks.replaceAll('.', ''),
  },
  saving: {
    route: '/bricks/editor',
    async step(app, setPendingValue, stepCount) {
      await app.page.getByRole('radio', { name: 'Details' }).tap();
      await app.page.getByLabel('Title', { exact: true }).fill(`Take ${stepCount}`);
      setPendingValue(`Take ${stepCount}`);
      await app.tap('Save level');
      await expect(app.page.locator('header i.saved')).toBeVisible();
    },
    readStoredValue(records) {
      const { source } = records['slot/0'].value;
      expect(isValidLevel(source)).toBe(true);
      expect(records['draft/0']?.value).not.toEqual(source);
      return source.title;
    },
  },
  importing: {
    route: '/bricks/library',
    async step(app, setPendingValue, stepCount, previousValue) {
      await app.tap('Import');
      const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.tap('Choose files')]);
      setPendingValue(previousValue + 3);
      await runAndWaitForToast(app, 'Levels imported: 60', () =>
        chooser.setFiles([1, 2, 3].map((part) => createLevelFile(`${stepCount}-${part}`))),
      );
    },
    readStoredValue(records) {
      const indexKeys = Object.keys(records).filter((key) => key.startsWith('set-index/'));
      for (const key of indexKeys) {
        const page = records[`${key.replace('set-index', 'set-page')}/0`].value;
        expect(page.filter(({ level }) => isValidLevel(level))).toHaveLength(20);
      }
      return indexKeys.length;
    },
  },
  gameplay: {
    route: '/bricks',
    async step(app, setPendingValue) {
      await app.tap((await app.getButton('Continue').isEnabled()) ? 'Continue' : 'New game');
      await expect(app.page.locator('by-game-viewport[running], dialog')).toBeVisible();
      if (await app.page.locator('dialog').count()) await app.tap('Play without them');
      await app.waitUntilPlaying();
      await app.tap('Pause');
      setPendingValue(await app.getState((state) => state.ticks));
      await runAndWaitForToast(app, 'Saved', () => app.tap('Save'));
    },
    readStoredValue(records) {
      for (const saveSlotId of ['auto', 'manual']) {
        const [run, content] = ['run', 'run-content'].map(
          (keyPrefix) => records[`${keyPrefix}/bricks/${saveSlotId}`]?.value,
        );
        if (run || content) expect(rules.restore({ ...run, content: content.levels }).ok).toBe(true);
      }
      return records['run/bricks/manual']?.value.state.ticks;
    },
  },
};

test(`loses no acknowledged write, and leaves no partial one, in ${ROUND_COUNT} kills`, async ({
  site,
}, info) => {
  test.skip(process.platform === 'win32', 'It finds the browser’s process by a link that Windows lacks.');
  test.setTimeout(ROUND_COUNT * 40_000);
  const profileDirectory = info.outputPath('profile');
  const random = createRandom(5);
  let { app, context } = await launchProfile(profileDirectory, site);
  await app.open();
  await app.seedRecords({
    'slot/0': {
      version: 2,
      stamp: 1,
      value: { source: { ...EMPTY_LEVEL, boss: 'kiln' }, savedAt: 0, versions: [] },
    },
  });
  let stepCount = 0;

  for (let round = 0; round < ROUND_COUNT; round++) {
    const [name, { route, step, readStoredValue }] = Object.entries(ACTIVITIES)[round % 4];
    await app.open(route);
    let acknowledgedValue = readStoredValue(await app.getRecords());
    let pendingValue = acknowledgedValue;
    const runStep = async () => {
      await step(app, (value) => (pendingValue = value), ++stepCount, acknowledgedValue);
      acknowledgedValue = pendingValue;
    };

    // One operation completes first, so that every round has an acknowledged write.
    const startMs = Date.now();
    await runStep();
    let isKilled = false;
    const stepLoop = (async () => {
      while (!isKilled) await runStep();
    })().catch((error) => expect(isKilled, error.message).toBe(true));
    await Promise.race([stepLoop, sleep(getRandomInRange(random, 0, 1.5) * (Date.now() - startMs))]);
    const closePromise = context.waitForEvent('close');
    isKilled = true;
    process.kill(-Number(readlinkSync(join(profileDirectory, 'SingletonLock')).split('-').pop()), 'SIGKILL');
    const allowedValues = [acknowledgedValue, pendingValue];
    await Promise.all([closePromise, stepLoop]);

    ({ app, context } = await launchProfile(profileDirectory, site));
    await app.open();
    await expect(app.getButton('Editor')).toBeVisible();
    await expect(app.page.getByRole('alert')).toHaveCount(0);
    expect(allowedValues, `${name}, round ${round + 1}`).toContain(readStoredValue(await app.getRecords()));
  }
  await context.close();
});
