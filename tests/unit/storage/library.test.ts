import { describe, expect, it, vi } from 'vitest';
import { BUILT_IN_SETS } from '../../../src/games/bricks/levels/content/built-in-sets';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { MAX_SET_LEVELS } from '../../../src/levels/level-set';
import { fillDisk } from '../../support/storage/faults';
import {
  createLevel,
  createSet,
  describeTrash,
  openSetSession,
  openTab,
  putRaw,
  readAllRaw,
  readSetTitles,
} from '../../support/storage/tab';

const SET = createSet('Yard', ['a', 'b', 'c']);

const readKeys = async () => [...(await readAllRaw()).keys()];

async function openTabWithSet(levelSet = SET) {
  const tab = openTab();
  const [id] = (await tab.createSets(brickLevelType, [levelSet])).setIds;
  return { tab, id, set: await tab.openSet(brickLevelType, id) };
}

async function storeDraft(tab, id, index, title) {
  const document = (await tab.openSet(brickLevelType, id)).documents[index];
  await tab.commitEdit(brickLevelType, {
    changes: document.createChanges({ ...document.state, draft: createLevel(title) }),
  });
}

describe('importing', () => {
  it('puts new sets before the built-in ones, and skips duplicates', async () => {
    const { tab } = await openTabWithSet();
    const shorter = { ...SET, levels: SET.levels.slice(1) };
    const { added } = await tab.importSets(brickLevelType, [{ ...SET }, shorter, { ...shorter }]);
    expect(added).toEqual([shorter]);
    const names = (await openTab().openLibrary(brickLevelType)).map((set) => set.name);
    expect(names).toEqual(['Yard', 'Yard', ...BUILT_IN_SETS.map((set) => set.name)]);
  });

  it('stores none of the sets on a full disk, and holds them all in memory', async () => {
    const tab = openTab();
    fillDisk();
    expect((await tab.importSets(brickLevelType, [SET, { ...SET, name: 'Other' }])).result).toBe('pending');
    expect(await tab.openLibrary(brickLevelType)).toHaveLength(BUILT_IN_SETS.length + 2);
    expect(await readKeys()).toEqual([]);
  });

  it('leaves nothing pending when an import on a full disk is undone', async () => {
    const tab = openTab();
    fillDisk();
    const { undo } = await tab.importSets(brickLevelType, [SET]);
    expect(await undo()).toBe('stored');
    expect(tab.pendingWriteCount.value).toBe(0);
    expect(await readKeys()).toEqual([]);
  });

  it('moves the sets to the trash when undone', async () => {
    const { undo } = await openTab().importSets(brickLevelType, [SET]);
    expect(await undo()).toBe('stored');
    expect(await describeTrash()).toEqual(['Yard deleted']);
  });
});

describe('deleting', () => {
  it('removes a set with its drafts, saves and scores, and undo restores all of them', async () => {
    const { tab, id } = await openTabWithSet();
    await storeDraft(tab, id, 1, 'b2');
    await tab.updateScores(`set/${id}`, (scores) => scores);
    const record = { id: 1, mode: 'normal', day: 0, savedAt: 0, stats: {}, version: 1, state: {} };
    const content = { levels: [], levelIds: [], firstIndex: 0, isTruncated: false };
    await (await tab.SaveSlot.open(`set/${id}`, 'auto')).store({ record, content });
    const before = await readKeys();
    const recordTypeNames = before.map((key) => key.split('/')[0]);
    expect(recordTypeNames).toEqual(['run-content', 'run', 'scores', 'set-index', 'set-page']);

    const { undo } = await tab.deleteSet(await tab.openSet(brickLevelType, id));
    expect((await readKeys()).filter((key) => !key.startsWith('trash'))).toEqual([]);
    expect(await undo()).toBe('stored');
    expect(await readKeys()).toEqual(before);
    expect(await readSetTitles(id)).toEqual(['a', 'b2', 'c']);
  });

  it.each([
    [0, ['b2', 'c2']],
    [1, ['a', 'c2']],
    [2, ['a', 'b2']],
  ])('level %i leaves each draft with its own level', async (index, expected) => {
    const { tab, id } = await openTabWithSet();
    await storeDraft(tab, id, 1, 'b2');
    await storeDraft(tab, id, 2, 'c2');
    const set = await tab.openSet(brickLevelType, id);
    await tab.deleteLevels(set, [set.documents[index]]);
    expect(await readSetTitles(id)).toEqual(expected);
  });

  it('refuses an undo over a later change', async () => {
    const { tab, set, id } = await openTabWithSet();
    const { undo } = await tab.deleteLevels(set, [set.documents[0]]);
    await tab.addLevel(set, createLevel('later'));
    expect(await undo()).toBe('conflict');
    expect(await readSetTitles(id)).toEqual(['b', 'c', 'later']);
    expect(await describeTrash()).toEqual(['a deleted']);
  });
});

describe('saving a level', () => {
  it('merges with another tab’s change to another level', async () => {
    const { set, id } = await openTabWithSet();
    const sessions = await Promise.all(
      [0, 1].map((index) => openSetSession(openTab(), set.documents[index].location)),
    );
    for (const [index, session] of sessions.entries()) {
      session.edit(createLevel(`saved ${index}`));
      expect(await session.save()).toBe('stored');
    }
    expect(await readSetTitles(id)).toEqual(['saved 0', 'saved 1', 'c']);
  });

  it('changes a built-in set, until it is reset', async () => {
    const tab = openTab();
    await tab.overwriteLevel(
      brickLevelType,
      (await tab.openSet(brickLevelType, 'puzzles')).documents[0],
      createLevel('local'),
    );
    expect((await readSetTitles('puzzles'))[0]).toBe('local');
    await tab.deleteSet(await tab.openSet(brickLevelType, 'puzzles'));
    expect((await tab.openSet(brickLevelType, 'puzzles')).levels).toEqual(BUILT_IN_SETS[0].levels);
    expect(await describeTrash()).toEqual(['Puzzles deleted']);
  });

  it('finds no level outside a set', async () => {
    const { tab, id } = await openTabWithSet();
    for (const [setId, levelId] of [
      [id, '0-3'],
      [id, 'invalid'],
      ['absent', '0-0'],
    ])
      expect(await tab.openSetLevel(brickLevelType, { setId, levelId })).toBeUndefined();
  });

  it('reads and writes one page of a large set', async () => {
    const { tab, set, id } = await openTabWithSet(
      createSet(
        'Large',
        Array.from({ length: 3200 }, (_, index) => `${index}`),
      ),
    );
    const session = await openSetSession(tab, set.documents[1000].location);
    const [reads, writes] = ['getAll', 'put'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
    await session.syncFromStorage();
    session.edit(createLevel('saved'));
    await session.save();
    const keys = [
      ...reads.mock.calls.map(([range]) => range.upper),
      ...writes.mock.calls.map(([, key]) => key),
    ];
    expect(new Set(keys.filter((key) => key.startsWith('set')))).toEqual(new Set([`set-page/${id}/31`]));
  });
});

it('adds no level past the limit, and still opens a set that exceeded it in release 1.1.0', async () => {
  const tab = openTab();
  const set = { name: 'Kept', levels: Array(MAX_SET_LEVELS + 1).fill(createLevel('a')) };
  await putRaw(tab, 'set/kept', { version: 1, stamp: 1, value: { set, addedAt: 1 } });
  const index = await tab.openSetIndex(brickLevelType, 'kept');
  expect(index.record.levelIds).toHaveLength(MAX_SET_LEVELS + 1);
  await tab.commitChanges([index.createIndexChange({ levelIds: index.record.levelIds.slice(2) })]);
  const addOne = async () => (await tab.addLevel(index, createLevel('b'))).result;
  expect(await addOne()).toBe('stored');
  expect(await addOne()).toBe('full');
});
