import { describe, expect, it, vi } from 'vitest';
import { BUILT_IN_LEVELS } from '../../../src/games/bricks/levels/content/built-in-levels';
import { BLANK_LEVEL } from '../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { fillDisk } from '../../support/storage/faults';
import {
  createLevel,
  createSet,
  describeTrash,
  openSlotsSession,
  openTab,
  readSetTitles,
  restoreText,
  writeBackupText,
} from '../../support/storage/tab';

async function createUserSet(tab, titles, name = 'Yard') {
  return (await tab.createSets(brickLevelType, [createSet(name, titles)])).setIds[0];
}

async function deleteLevelAt(tab, setId, index) {
  const set = await tab.openSet(brickLevelType, setId);
  return (await tab.deleteLevels(set, [set.documents[index]])).result;
}

async function restoreItem(tab, title) {
  const entry = (await tab.listTrash(brickLevelType)).find(
    ({ item }) => (item.set?.name ?? item.level.title) === title,
  );
  return tab.restoreFromTrash(brickLevelType, entry, 'Restored');
}

describe('restoring', () => {
  it('returns a level to its position with its id, once', async () => {
    const tab = openTab();
    const setId = await createUserSet(tab, ['a', 'b', 'c']);
    const { levelIds } = (await tab.openSetIndex(brickLevelType, setId)).record;
    await deleteLevelAt(tab, setId, 1);
    const [entry] = await tab.listTrash(brickLevelType);
    expect(await tab.restoreFromTrash(brickLevelType, entry, '')).toEqual({
      result: 'stored',
      destination: { setId },
    });
    expect((await tab.restoreFromTrash(brickLevelType, entry, '')).result).toBe('conflict');
    expect((await tab.openSetIndex(brickLevelType, setId)).record.levelIds).toEqual(levelIds);
    expect(await readSetTitles(setId)).toEqual(['a', 'b', 'c']);
    expect(await describeTrash()).toEqual([]);
  });

  it.each(['ab', 'ba'])('returns deleted levels to their order, restored as %s', async (order) => {
    const tab = openTab();
    const setId = await createUserSet(tab, ['a', 'b', 'c']);
    for (let count = 0; count < 2; count++) await deleteLevelAt(tab, setId, 0);
    await tab.addLevel(await tab.openSetIndex(brickLevelType, setId), createLevel('d'));
    for (const title of order) await restoreItem(tab, title);
    expect(await readSetTitles(setId)).toEqual([...'abcd']);
  });

  it.each([[['saved', 'draft']], [['draft', 'saved']]])(
    'reunites a level with its draft and versions: %j',
    async (titles) => {
      const tab = openTab();
      const setId = await createUserSet(tab, ['old']);
      const [document] = (await tab.openSet(brickLevelType, setId)).documents;
      await tab.replaceStates(brickLevelType, [document], ({ state }) => ({
        ...tab.saveLevelToState(state, createLevel('saved')),
        draft: createLevel('draft'),
      }));
      await deleteLevelAt(tab, setId, 0);
      for (const title of titles) await restoreItem(tab, title);
      const { documents } = await tab.openSet(brickLevelType, setId);
      expect(documents).toMatchObject([{ state: { level: { title: 'saved' }, draft: { title: 'draft' } } }]);
      expect(
        (await tab.loadVersions(brickLevelType, documents[0])).map(({ level }) => level.title),
      ).toContain('old');
    },
  );

  it('keeps a played set apart from an unplayed copy', async () => {
    const tab = openTab();
    const setId = await createUserSet(tab, ['a']);
    await tab.updateScores(`set/${setId}`, (scores) => ({ ...scores, bestTicksByLevelId: { x: 7 } }));
    await tab.deleteSet(await tab.openSet(brickLevelType, setId));
    await (await tab.importSets(brickLevelType, [createSet('Yard', ['a'])])).undo();
    expect(await describeTrash()).toEqual(['Yard deleted', 'Yard deleted']);
  });

  it('returns a set with its scores, under a new id if its own is in use', async () => {
    const tab = openTab();
    const addToImportedSet = async (title) =>
      tab.addLevel(await tab.openSetIndex(brickLevelType, 'kept'), createLevel(title), title);
    await addToImportedSet('first');
    await tab.updateScores('set/kept', (scores) => ({ ...scores, bestTicksByLevelId: { x: 7 } }));
    await tab.deleteSet(await tab.openSet(brickLevelType, 'kept'));
    await addToImportedSet('second');
    const { setId } = (await restoreItem(tab, 'first')).destination;
    expect(await readSetTitles(setId)).toEqual(['first']);
    expect(await readSetTitles('kept')).toEqual(['second']);
    expect((await tab.loadScores(`set/${setId}`)).bestTicksByLevelId).toEqual({ x: 7 });
  });

  it('fills a cleared slot, and never replaces the player’s level', async () => {
    const tab = openTab();
    const session = await openSlotsSession(tab);
    for (const title of ['first', 'second']) await session.replaceSaved(0, createLevel(title), 'overwritten');
    await session.replaceSaved(0, BLANK_LEVEL, 'deleted');
    expect((await restoreItem(tab, 'second')).destination).toEqual({ slotIndex: 0 });
    expect((await restoreItem(tab, 'first')).destination).toEqual({ setId: 'restored' });
    expect((await tab.openSlots(brickLevelType))[0].state.level.title).toBe('second');
    expect(await readSetTitles('restored')).toEqual(['first']);
  });

  it('restores a level of a deleted set into the set of restored levels', async () => {
    const tab = openTab();
    const setId = await createUserSet(tab, ['a', 'b']);
    await deleteLevelAt(tab, setId, 0);
    await tab.deleteSet(await tab.openSet(brickLevelType, setId));
    await restoreItem(tab, 'a');
    expect(await readSetTitles('restored')).toEqual(['a']);
  });
});

describe('eviction', () => {
  async function openFullTrash(answer) {
    const tab = openTab();
    tab.TRASH_LIMITS.itemCount = 3;
    const prompt = vi.fn(async () => answer);
    tab.setEvictionPrompt(prompt);
    const setId = await createUserSet(tab, [...'abcde']);
    const now = vi.spyOn(Date, 'now');
    for (let count = 1; count <= 3; count++) {
      now.mockReturnValue(count);
      await deleteLevelAt(tab, setId, 0);
    }
    now.mockRestore();
    return { tab, setId, prompt };
  }

  it('is not needed for built-in and blank levels, which are never added', async () => {
    const tab = openTab();
    await deleteLevelAt(tab, 'puzzles', 0);
    const session = await openSlotsSession(tab);
    for (const level of [BLANK_LEVEL, BUILT_IN_LEVELS[3], BLANK_LEVEL])
      await session.replaceSaved(0, level, 'deleted');
    expect(await describeTrash()).toEqual([]);
  });

  it.each([
    [true, 'stored', ['b', 'c', 'd'], ['e']],
    [false, 'canceled', ['a', 'b', 'c'], ['d', 'e']],
  ])(
    'prompts before removing the oldest item (answer: %s)',
    async (answer, result, trashTitles, setTitles) => {
      const { tab, setId, prompt } = await openFullTrash(answer);
      expect(await deleteLevelAt(tab, setId, 0)).toBe(result);
      expect(prompt.mock.calls).toMatchObject([[brickLevelType, [{ item: { level: { title: 'a' } } }]]]);
      expect(await describeTrash()).toEqual(trashTitles.map((title) => `${title} deleted`));
      expect(await readSetTitles(setId)).toEqual(setTitles);
    },
  );

  it('first removes, without a prompt, a level that still exists', async () => {
    const { tab, setId, prompt } = await openFullTrash(false);
    await createUserSet(tab, ['b']);
    expect(await deleteLevelAt(tab, setId, 0)).toBe('stored');
    expect(prompt).not.toHaveBeenCalled();
    expect(await describeTrash()).toEqual(['a deleted', 'c deleted', 'd deleted']);
  });

  it('removes overwritten levels before deleted ones', async () => {
    const { tab, prompt } = await openFullTrash(true);
    tab.TRASH_LIMITS.itemCount = 10;
    const session = await openSlotsSession(tab);
    for (let count = 0; count < 30; count++)
      await session.replaceSaved(0, createLevel(`save ${count}`), 'overwritten');
    expect(prompt).toHaveBeenCalled();
    expect(await describeTrash()).toEqual(expect.arrayContaining(['a deleted', 'b deleted', 'c deleted']));
  });

  it('prompts during a restore', async () => {
    const emptyBackup = await writeBackupText(openTab());
    const { tab, setId, prompt } = await openFullTrash(false);
    expect(await restoreText(tab, emptyBackup)).toBe('canceled');
    expect(prompt.mock.calls.length).toBe(1);
    expect(await readSetTitles(setId)).toEqual(['d', 'e']);
  });

  it('prompts for a set above the size limit, and keeps the other items', async () => {
    const { tab, setId, prompt } = await openFullTrash(true);
    tab.TRASH_LIMITS.size = 1000;
    await tab.addLevel(await tab.openSetIndex(brickLevelType, setId), createLevel('f'));
    await tab.deleteSet(await tab.openSet(brickLevelType, setId));
    expect(prompt.mock.calls).toMatchObject([[brickLevelType, [{ item: { set: { name: 'Yard' } } }]]]);
    expect(await describeTrash()).toHaveLength(3);
  });
});

it('salvages a pending level that conflicts with another tab into the trash, also in a backup made before the flush', async () => {
  const tab = openTab();
  const session = await openSlotsSession(tab);
  const endFault = fillDisk();
  await session.replaceSaved(0, createLevel('local'), 'overwritten');
  endFault();
  await (await openSlotsSession(openTab())).replaceSaved(0, createLevel('remote'), 'overwritten');
  expect(await writeBackupText(tab)).toMatch(/remote.*local/);
  await tab.flushPendingWrites();
  expect((await tab.openSlots(brickLevelType))[0].state.level.title).toBe('remote');
  expect(await describeTrash()).toEqual(['local conflict']);
});
