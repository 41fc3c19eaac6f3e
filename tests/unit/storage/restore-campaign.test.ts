import { expect, it } from 'vitest';
import { addClear } from '../../../src/app/campaign/progression';
import { openTab, putRaw, readAllRaw, restoreText, undoRestore } from '../../support/storage/tab';

function clearLevel(levelId, starMask, clearTicks) {
  const tab = openTab();
  return tab.updateRecord(tab.campaignRecordType, 'bricks', (progress = tab.NO_CAMPAIGN_PROGRESS) =>
    addClear(progress, levelId, starMask, clearTicks),
  );
}

/** `results` and the return value of `readResults` map a level id to `[starMask, bestTicks]`. */
function restoreResults(results) {
  const entries = Object.entries(results).map(([id, [starMask, bestTicks]]) => [id, { starMask, bestTicks }]);
  const value = { resultsByLevelId: Object.fromEntries(entries), playedAt: 1 };
  const records = entries.length ? [['campaign/bricks', { version: 1, value }]] : [];
  return restoreText(
    openTab(),
    JSON.stringify({ format: 'brickyard-backup', version: 2, createdAt: 1, records }),
  );
}

async function readResults() {
  const { resultsByLevelId } = await openTab().loadCampaignProgress('bricks');
  return Object.fromEntries(
    Object.entries(resultsByLevelId).map(([id, { starMask, bestTicks }]) => [id, [starMask, bestTicks]]),
  );
}

it('keeps the stars when the backup has no campaign', async () => {
  await clearLevel('a', 3, 50);
  await restoreResults({});
  expect(await readResults()).toEqual({ a: [3, 50] });
});

it('adds the stars and better times of a backup, and removes only those on undo', async () => {
  await clearLevel('a', 3, 50);
  await clearLevel('b', 1, 50);
  await restoreResults({ a: [5, 40], c: [7, 30] });
  expect(await readResults()).toEqual({ a: [7, 40], b: [1, 50], c: [7, 30] });
  await clearLevel('d', 1, 60);
  await undoRestore(openTab());
  expect(await readResults()).toEqual({ a: [3, 50], b: [1, 50], d: [1, 60] });
});

it('keeps a star that was won between two restores, and undoes both', async () => {
  await restoreResults({ a: [7, 30] });
  await clearLevel('b', 1, 60);
  await restoreResults({ b: [7, 30] });
  await undoRestore(openTab());
  expect(await readResults()).toEqual({ b: [1, 60] });
});

it('keeps the stars of a backup that was played on when a later restore is undone', async () => {
  await restoreResults({ a: [7, 30] });
  await openTab().updateScores('bricks', (scores) => scores);
  await restoreResults({ b: [7, 30] });
  await undoRestore(openTab());
  expect(await readResults()).toEqual({ a: [7, 30] });
});

it.each([1, 99])('quarantines an unreadable record of version %i', async (version) => {
  await putRaw(openTab(), 'campaign/bricks', { version, stamp: 1, value: 'unreadable' });
  await restoreResults({ a: [7, 30] });
  expect(await readResults()).toEqual({ a: [7, 30] });
  expect([...(await readAllRaw('kept/')).values()]).toMatchObject([{ value: 'unreadable' }]);
});
