import { describe, expect, it, vi } from 'vitest';
import { BUILT_IN_LEVELS } from '../../../../../../src/games/bricks/levels/content/built-in-levels';
import { BLANK_LEVEL } from '../../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../../src/games/bricks/levels/level-type';
import { generateLevel } from '../../../../../../src/games/bricks/levels/generator/generator';
import { fillDisk, startOutage } from '../../../../../support/storage/faults';
import {
  createLevel,
  createSet,
  describeTrash,
  openSetSession,
  openSlotsSession,
  openTab,
  putRaw,
  readSetTitles,
  waitUntilIdle,
} from '../../../../../support/storage/tab';

const chooseLocal = async (localLevel) => localLevel;
const chooseRemote = async (_, remoteLevel) => remoteLevel;

const openSession = (chooseLevel = chooseLocal) => openSlotsSession(openTab(), chooseLevel);
const readStates = async () => (await openTab().openSlots(brickLevelType)).map(({ state }) => state);
const getTitles = (versions) => versions.map(({ level }) => level.title);

async function storeDraft(session, title) {
  session.edit(createLevel(title));
  await waitUntilIdle(session);
}

async function saveLevel(session, title) {
  session.edit(createLevel(title));
  return session.save();
}

describe('drafts', () => {
  it('are stored for each slot, and leave the saved level unchanged', async () => {
    const session = await openSession();
    session.edit(createLevel('first'));
    session.selectDocument(4);
    await storeDraft(session, 'fifth');
    const states = await readStates();
    expect(states[0].draft.title).toBe('first');
    expect(states[4].draft.title).toBe('fifth');
    expect(states.map(({ level }) => level)).toEqual(BUILT_IN_LEVELS);
    expect(session.saveStatus).toBe('draft');
    expect((await openSession()).level.title).toBe('first');
  });

  it('are deleted when the edit is undone, even before it was stored', async () => {
    const session = await openSession();
    session.edit(createLevel('brief'));
    await session.undo();
    await waitUntilIdle(session);
    expect(session.saveStatus).toBe('saved');
    expect((await readStates())[0].draft).toBeUndefined();
  });

  it('hold the last of several edits that arrive before a write completes', async () => {
    const session = await openSession();
    for (const title of ['a', 'ab', 'abc']) session.edit(createLevel(title), 'typing');
    await waitUntilIdle(session);
    expect((await readStates())[0].draft.title).toBe('abc');
  });

  it('go to the trash when New or Revert replaces them, unlike untouched patterns', async () => {
    const tab = openTab();
    const session = await openSlotsSession(tab);
    await storeDraft(session, 'drawing');
    for (const [seed, title] of ['first pattern', 'second pattern'].entries()) {
      const pattern = generateLevel(seed, 1);
      await tab.registerPattern(brickLevelType, { ...pattern, title });
      await session.replaceDraft({ ...pattern, title });
    }
    session.edit({ ...session.level, title: 'retitled pattern' });
    await session.replaceDraft(session.document.state.level);
    expect(await describeTrash()).toEqual(['drawing draft', 'retitled pattern draft']);
    expect(await tab.loadVersions(brickLevelType, session.document)).toMatchObject([
      { isDraft: true },
      { isDraft: true },
    ]);
  });

  it('stay in the trash when Undo goes back through them', async () => {
    const session = await openSession();
    for (const title of ['first', 'second']) {
      await storeDraft(session, title);
      await session.replaceDraft(BUILT_IN_LEVELS[1]);
    }
    for (let count = 0; count < 3; count++) await session.undo();
    await waitUntilIdle(session);
    expect((await readStates())[0].draft.title).toBe('first');
    expect(await describeTrash()).toEqual(['first draft', 'second draft']);
  });
});

describe('New', () => {
  it('shows its level at once, and loses no draft that was yet to be written', async () => {
    const session = await openSession();
    session.edit(createLevel('first'));
    void session.replaceDraft(createLevel('second'));
    expect(session.level.title).toBe('second');
    await session.replaceDraft(createLevel('third'));
    expect((await readStates())[0].draft.title).toBe('third');
    expect(await describeTrash()).toEqual(['first draft', 'second draft']);
  });

  it('restores the draft if the player declines an eviction from the trash', async () => {
    const tab = openTab();
    tab.TRASH_LIMITS.itemCount = 0;
    const session = await openSlotsSession(tab);
    await storeDraft(session, 'drawing');
    expect(await session.replaceDraft(BLANK_LEVEL)).toBe('canceled');
    expect(session.level.title).toBe('drawing');
    expect((await readStates())[0].draft.title).toBe('drawing');
  });
});

describe('saving', () => {
  it('reports success only when the transaction is done', async () => {
    const session = await openSession();
    await storeDraft(session, 'local');
    const savePromise = session.save();
    expect(session.saveStatus).toBe('storing');
    expect(await savePromise).toBe('stored');
    expect(session.saveStatus).toBe('saved');
    const [state] = await readStates();
    expect(state.level.title).toBe('local');
    expect(state.draft).toBeUndefined();
  });

  it('keeps an undo made during the save as a draft', async () => {
    const session = await openSession();
    await storeDraft(session, 'local');
    await Promise.all([session.save(), session.undo()]);
    await waitUntilIdle(session);
    const [state] = await readStates();
    expect(state.level.title).toBe('local');
    expect(state.draft).toEqual(BUILT_IN_LEVELS[0]);
  });

  it('keeps the last ten versions with the time of each save, and all of them in the trash', async () => {
    const session = await openSession();
    const nowSpy = vi.spyOn(Date, 'now');
    const [saveCount, saveIntervalMs] = [12, 1000];
    for (let count = 1; count <= saveCount; count++) {
      nowSpy.mockReturnValue(count * saveIntervalMs);
      await saveLevel(session, String(count));
    }
    const [{ versions }] = await readStates();
    expect(getTitles(versions).join()).toBe('11,10,9,8,7,6,5,4,3,2');
    expect(versions.map(({ level, savedAt }) => savedAt / level.title)).toEqual(
      Array(versions.length).fill(saveIntervalMs),
    );
    expect(await describeTrash()).toHaveLength(saveCount - 1);
  });

  it('is retried by Save level after a refused write', async () => {
    const session = await openSession();
    const clearFault = fillDisk();
    expect(await saveLevel(session, 'local')).toBe('pending');
    expect(session.saveStatus).toBe('unstored');
    clearFault();
    expect(await session.save()).toBe('stored');
    expect(session.saveStatus).toBe('saved');
    expect((await readStates())[0].level.title).toBe('local');
  });

  it('stores a level edited during an outage in which a stored setting changed too', async () => {
    const tab = openTab();
    tab.setPreferences({ musicVolume: 10 });
    await tab.openSlots(brickLevelType);
    const clearFault = startOutage();
    const session = await openSlotsSession(tab);
    await storeDraft(session, 'during');
    tab.setPreferences({ soundVolume: 20 });
    await tab.loadPreferences();
    clearFault();
    expect(await saveLevel(session, 'after')).toBe('stored');
    expect(tab.pendingWriteCount.value).toBe(0);
    const restartedTab = openTab();
    await restartedTab.loadPreferences();
    expect(restartedTab.preferences.value).toMatchObject({ musicVolume: 10, soundVolume: 20 });
    expect((await readStates())[0].level.title).toBe('after');
  });

  it('rejects edits to a slot from a newer release, and leaves no pending write', async () => {
    const tab = openTab();
    await putRaw(tab, 'slot/0', { version: 99, stamp: 1, value: 'newer' });
    const session = await openSlotsSession(tab);
    await storeDraft(session, 'local');
    expect(await session.replaceSaved(0, BLANK_LEVEL, 'deleted')).toBe('locked');
    expect(session.level).toEqual(BUILT_IN_LEVELS[0]);
    expect(tab.pendingWriteCount.value).toBe(0);
  });
});

describe('slots', () => {
  it('are restored after Clear slot with their saved level, versions and draft, each time', async () => {
    const session = await openSession();
    await saveLevel(session, 'saved');
    await storeDraft(session, 'unsaved');
    const [before] = await readStates();
    await session.replaceSaved(0, BLANK_LEVEL, 'deleted');
    for (let round = 0; round < 2; round++) {
      expect(session.level).toEqual(BLANK_LEVEL);
      expect(session.saveStatus).toBe('saved');
      expect(await describeTrash()).toEqual(['saved deleted', 'unsaved draft']);
      await session.undo();
      expect((await readStates())[0]).toEqual(before);
      expect(await describeTrash()).toEqual(['unsaved draft']);
      await session.redo();
    }
  });

  it('keep a level saved after Clear slot when the clearing is undone', async () => {
    const session = await openSession();
    await saveLevel(session, 'before');
    await session.replaceSaved(0, BLANK_LEVEL, 'deleted');
    await saveLevel(session, 'after');
    await Promise.all([session.undo(), session.undo()]);
    expect((await readStates())[0].level.title).toBe('before');
    expect(await describeTrash()).toEqual(['after overwritten']);
  });

  it('move with their id, draft and undo history, and Undo moves them back', async () => {
    const session = await openSession();
    session.edit(createLevel('moving'));
    await session.move(1);
    const [first, second] = await openTab().openSlots(brickLevelType);
    expect(first.state.level).toEqual(BUILT_IN_LEVELS[1]);
    expect(first.state.draft).toBeUndefined();
    expect(second.state.draft.title).toBe('moving');
    expect(second.location.levelId).toBe('slot-0');
    expect(session.index).toBe(1);
    await session.undo();
    expect((await readStates())[0].draft.title).toBe('moving');
    expect(session.index).toBe(0);
    await session.undo();
    expect(session.level).toEqual(BUILT_IN_LEVELS[0]);
  });
});

describe('two tabs', () => {
  it.each([
    [chooseLocal, 'second', 'first'],
    [chooseRemote, 'first', 'second'],
  ])(
    'ask before one draft replaces another, and move the rejected one to the trash',
    async (resolveConflict, keptTitle, discardedTitle) => {
      const chooseLevel = vi.fn(resolveConflict);
      const [first, second] = [await openSession(), await openSession(chooseLevel)];
      await storeDraft(first, 'first');
      await storeDraft(second, 'second');
      expect(chooseLevel).toHaveBeenCalledOnce();
      expect((await readStates())[0].draft.title).toEqual(keptTitle);
      expect(await describeTrash()).toEqual([`${discardedTitle} conflict`]);
      await second.undo();
      await waitUntilIdle(second);
      expect((await readStates())[0].draft.title).toBe(discardedTitle);
      expect(await describeTrash()).toContain(`${keptTitle} draft`);
    },
  );

  it.each([
    [chooseLocal, 'stored', 'second'],
    [chooseRemote, 'conflict', 'first'],
  ])('ask before a save replaces a save', async (resolveConflict, result, keptTitle) => {
    const chooseLevel = vi.fn(resolveConflict);
    const [first, second] = [await openSession(), await openSession(chooseLevel)];
    await saveLevel(first, 'first');
    expect(await saveLevel(second, 'second')).toBe(result);
    expect(chooseLevel).toHaveBeenCalledOnce();
    expect((await readStates())[0].level.title).toBe(keptTitle);
  });

  it('merge without a prompt where only one has edited a level', async () => {
    const chooseLevel = vi.fn(chooseLocal);
    const [first, second] = [await openSession(), await openSession(chooseLevel)];
    await storeDraft(first, 'first');
    second.selectDocument(1);
    await storeDraft(second, 'second');
    await second.syncFromStorage();
    expect(chooseLevel).not.toHaveBeenCalled();
    expect(second.getLevel(0).title).toBe('first');
    expect(second.getLevel(1).title).toBe('second');
  });

  it('keep the other’s draft when New conflicts while the trash is full', async () => {
    const [first, tab] = [await openSession(), openTab()];
    await storeDraft(first, 'shared');
    const second = await openSlotsSession(tab, chooseRemote);
    await storeDraft(first, 'remote');
    tab.TRASH_LIMITS.itemCount = 1;
    await second.replaceDraft(createLevel('local'));
    expect((await readStates())[0].draft.title).toBe('remote');
    expect(await describeTrash()).toEqual(['local conflict', 'shared draft']);
  });

  it('replace the other’s draft only in the transaction that sends it to the trash', async () => {
    const [first, second] = [await openSession(), await openSession()];
    await storeDraft(first, 'remote');
    fillDisk((_record, key) => key.startsWith('trash'));
    await storeDraft(second, 'local');
    expect((await readStates())[0].draft.title).toBe('remote');
    expect(second.saveStatus).toBe('unstored');
  });

  it('do not clear a slot that the other has just saved', async () => {
    const [first, second] = [await openSession(), await openSession()];
    await saveLevel(first, 'first');
    expect(await second.replaceSaved(0, BLANK_LEVEL, 'deleted')).toBe('conflict');
    expect(second.level.title).toBe('first');
    expect((await readStates())[0].level.title).toBe('first');
  });

  it('put a stale edit on its own level after the other has moved that slot', async () => {
    const [first, second] = [await openSession(), await openSession()];
    await first.move(1);
    await storeDraft(second, 'stale');
    expect((await readStates()).slice(0, 2).map(({ draft }) => draft?.title)).toEqual([undefined, 'stale']);
  });
});

describe('a level of a set', () => {
  async function openLevelAt(index) {
    const tab = openTab();
    const { setIds } = await tab.createSets(brickLevelType, [createSet('Yard', ['a', 'b', 'c'])]);
    const set = await tab.openSet(brickLevelType, setIds[0]);
    return { tab, set, session: await openSetSession(openTab(), set.documents[index].location) };
  }

  it('keeps versions, and a reverted draft', async () => {
    const { tab, session } = await openLevelAt(0);
    await saveLevel(session, 'a2');
    await storeDraft(session, 'a3');
    await session.replaceDraft(session.document.state.level);
    expect(getTitles(await tab.loadVersions(brickLevelType, session.document))).toEqual(['a3', 'a']);
  });

  it('gets a stale tab’s edit after an earlier level was deleted', async () => {
    const { tab, set, session } = await openLevelAt(1);
    await tab.deleteLevels(set, [set.documents[0]]);
    expect(await saveLevel(session, 'b2')).toBe('stored');
    expect(await readSetTitles(set.id)).toEqual(['b2', 'c']);
  });

  it('sends a stale tab’s edit to the trash after the level itself was deleted', async () => {
    const { tab, set, session } = await openLevelAt(1);
    await tab.deleteLevels(set, [set.documents[1]]);
    await storeDraft(session, 'b2');
    expect(await readSetTitles(set.id)).toEqual(['a', 'c']);
    expect(await describeTrash()).toEqual(['b deleted', 'b2 conflict']);
  });
});
