import { describe, expect, it } from 'vitest';
import { fail, ok } from '../../../src/core/result';
import { openTab, readAllRaw } from '../../support/storage/tab';

const createRun = (state, content) => ({
  record: { id: 1, mode: 'normal', day: 1, savedAt: 1, stats: { score: 5 }, version: 1, state },
  content,
});
const createContent = (level) => ({ levels: [level], levelIds: ['0-0'], firstIndex: 0, isTruncated: false });

describe('a saved run', () => {
  it('stores its content once, and returns it with the latest state', async () => {
    const tab = openTab();
    const saveSlot = await tab.SaveSlot.open('game', 'auto');
    const content = createContent('level');
    await saveSlot.store(createRun(1, content));
    const first = await readAllRaw('run-content/');
    await saveSlot.store(createRun(2, content));
    expect(await readAllRaw('run-content/')).toEqual(first);
    const reopened = await tab.SaveSlot.open('game', 'auto');
    expect(reopened.load(ok)).toEqual({ version: 1, state: 2 });
    expect(reopened.content).toEqual(content);
    expect((await tab.SaveSlot.open('game', 'manual')).summary).toBeUndefined();
  });

  it('is kept, with its content, when its game rejects it', async () => {
    const saveSlot = await openTab().SaveSlot.open('game', 'auto');
    await saveSlot.store(createRun('invalid', createContent('level')));
    expect(saveSlot.load(() => fail('corrupt'))).toBeUndefined();
    await saveSlot.store(createRun('new', createContent('other')));
    const quarantined = [...(await readAllRaw('kept/')).values()].map(
      ({ value }) => value.state ?? value.levels,
    );
    expect(quarantined).toEqual([['level'], 'invalid']);
  });
});

describe('best scores', () => {
  /** `entries` are `[runId, value, day]`. Returns a function from a day to that day's values. */
  function rankEntries(mode, entries) {
    const { addHighScore, findLeaderboard, NO_SCORES } = openTab();
    const scores = entries.reduce(
      (before, [runId, value, day = 1]) =>
        addHighScore(before, { id: 'm', rankedStat: {}, ...mode }, day, { runId, value, day }),
      NO_SCORES,
    );
    return (day = 1) => findLeaderboard(scores, 'm', day)?.entries.map(({ value }) => value);
  }

  it('keeps the best five', () => {
    expect(
      rankEntries(
        {},
        [3, 9, 1, 7, 5, 8].map((value) => [value, value, value]),
      )(),
    ).toEqual([9, 8, 7, 5, 3]);
  });

  it('keeps one entry for each run', () => {
    expect(
      rankEntries(
        {},
        [5, 9, 2].map((value) => [1, value]),
      )(),
    ).toEqual([9]);
  });

  it('ranks in ascending order with lowerIsBetter', () => {
    expect(
      rankEntries(
        { lowerIsBetter: true },
        [5, 2].map((value) => [value, value]),
      )(),
    ).toEqual([2, 5]);
  });

  it('has a daily leaderboard for each date, so an entry with a future date does not block later ones', () => {
    const getValues = rankEntries(
      { isDaily: true },
      [900, 1, 2, 3, 4, 3].map((day, runId) => [runId, runId + 10, day]),
    );
    expect([900, 1, 3, 4].map(getValues)).toEqual([undefined, [11], [15, 13], [14]]);
  });
});
