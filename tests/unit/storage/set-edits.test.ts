import { describe, expect, it } from 'vitest';
import { BLANK_LEVEL } from '../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import {
  createLevel,
  createSet,
  describeTrash,
  openSetSession,
  openSlotsSession,
  openTab,
  readSetTitles,
  waitUntilIdle,
} from '../../support/storage/tab';

const SET = createSet('Yard', ['a', 'b', 'c']);

async function openTabWithSet(levelSet = SET) {
  const tab = openTab();
  const [id] = (await tab.createSets(brickLevelType, [levelSet])).setIds;
  const reopen = () => tab.openSet(brickLevelType, id);
  return { tab, id, reopen, set: await reopen() };
}

async function editLevel(tab, document, title) {
  const session = await openSetSession(tab, document.location);
  session.edit(createLevel(title));
  await waitUntilIdle(session);
  return session;
}

describe('arranging', () => {
  it('ignores unknown ids in a new order, keeps omitted levels, and undoes it', async () => {
    const { tab, id, set } = await openTabWithSet();
    const { undo } = await tab.reorderLevels(set, ['0-2', 'x-0', '0-2']);
    expect(await readSetTitles(id)).toEqual(['c', 'a', 'b']);
    await undo();
    expect(await readSetTitles(id)).toEqual(['a', 'b', 'c']);
  });

  it('restores a deleted level after its former predecessor, and keeps a later order', async () => {
    const { tab, id, set, reopen } = await openTabWithSet();
    await tab.deleteLevels(set, [set.documents[1]]);
    await tab.reorderLevels(await reopen(), ['0-2', '0-0']);
    await tab.restoreFromTrash(brickLevelType, (await tab.listTrash(brickLevelType))[0], 'Restored');
    expect(await readSetTitles(id)).toEqual(['c', 'a', 'b']);
  });

  it('inserts levels after a given one', async () => {
    const { tab, id, set } = await openTabWithSet();
    await tab.insertLevels(set, ['x', 'y'].map(createLevel), { afterId: '0-0' });
    expect(await readSetTitles(id)).toEqual(['a', 'x', 'y', 'b', 'c']);
  });

  it('moves levels to a new set with their drafts, and back', async () => {
    const { tab, id, set, reopen } = await openTabWithSet();
    await editLevel(tab, set.documents[0], 'draft');
    const [source, target] = [await reopen(), new tab.SetIndex(brickLevelType)];
    const { undo } = await tab.moveLevelsToSet(source, source.documents.slice(0, 2), target, 'Other');
    expect([await readSetTitles(id), await readSetTitles(target.id)]).toEqual([['c'], ['draft', 'b']]);
    await undo();
    expect([await readSetTitles(id), await readSetTitles(target.id)]).toEqual([['draft', 'b', 'c'], []]);
    expect(await describeTrash()).toEqual([]);
  });

  it('moves best times with their levels, keeps the scores of the target, and undoes both', async () => {
    const { tab, id, set } = await openTabWithSet();
    const [targetId] = (await tab.createSets(brickLevelType, [createSet('Other', ['x'])])).setIds;
    const getNamespace = (setId) => tab.getSetNamespace(brickLevelType, setId);
    const readBestTicks = async (setId) => {
      const { bestTicksByLevelId } = await tab.loadScores(getNamespace(setId));
      return (await tab.openSet(brickLevelType, setId)).levelIds.map(
        (levelId) => bestTicksByLevelId[levelId],
      );
    };
    for (const [setId, bestTicksByLevelId] of [
      [id, { '0-0': 9, '0-2': 0 }],
      [targetId, { '0-0': 5 }],
    ])
      await tab.updateRecord(tab.scoresRecordType, getNamespace(setId), () => ({
        ...tab.NO_SCORES,
        bestTicksByLevelId,
      }));
    const { undo } = await tab.moveLevelsToSet(
      set,
      set.documents,
      await tab.openSet(brickLevelType, targetId),
    );
    expect(await readBestTicks(targetId)).toEqual([5, 9, undefined, 0]);
    await undo();
    expect([await readBestTicks(id), await readBestTicks(targetId)]).toEqual([[9, undefined, 0], [5]]);
  });

  it('trashes many deleted levels as one set', async () => {
    const titles = Array.from({ length: 70 }, (_, index) => `L${index}`);
    const { tab, id, set } = await openTabWithSet(createSet('Yard', titles));
    await tab.deleteLevels(set, set.documents.slice(1));
    expect(await describeTrash()).toEqual(['Yard deleted']);
    const [entry] = await tab.listTrash(brickLevelType);
    const { destination } = await tab.restoreFromTrash(brickLevelType, entry, 'Restored');
    expect([await readSetTitles(id), await readSetTitles(destination.setId)]).toEqual([
      ['L0'],
      titles.slice(1),
    ]);
  });
});

describe('editions', () => {
  it('keeps the origin id, and raises the edition only when the content changes', async () => {
    const { tab, set, reopen } = await openTabWithSet({ ...SET, levels: [...SET.levels, BLANK_LEVEL] });
    const first = await tab.publishEdition(set);
    expect(first).toMatchObject({ levels: SET.levels, levelIds: ['0-0', '0-1', '0-2'] });
    expect(await tab.publishEdition(await reopen())).toEqual(first);
    await editLevel(tab, set.documents[0], 'draft');
    const second = await tab.publishEdition(await reopen());
    expect([second.originId, second.levels[0].title]).toEqual([first.originId, 'draft']);
    expect(second.edition).toBeGreaterThan(first.edition);
    expect(await tab.findKeptEdition(brickLevelType, first.originId)).toMatchObject({ isOwn: true });
  });

  it('passes a received set on unchanged, and gives it its own origin id once edited', async () => {
    const { tab, set, reopen } = await openTabWithSet({ ...SET, originId: 'abc', edition: 4 });
    expect(await tab.publishEdition(set)).toMatchObject({ originId: 'abc', edition: 4 });
    await editLevel(tab, set.documents[0], 'mine');
    expect((await tab.publishEdition(await reopen())).originId).not.toBe('abc');
    expect(await tab.findKeptEdition(brickLevelType, 'abc')).toMatchObject({
      edition: 4,
      isOwn: false,
      hasLocalEdits: true,
    });
  });

  it('keeps a set readable when it is shared again after an update to the highest edition', async () => {
    const { tab, id, set, reopen } = await openTabWithSet();
    const published = await tab.publishEdition(set);
    await tab.updateSet(await reopen(), { ...published, edition: Number.MAX_SAFE_INTEGER });
    await editLevel(tab, (await reopen()).documents[0], 'draft');
    await tab.publishEdition(await reopen());
    expect(await readSetTitles(id)).toEqual(['draft', 'b', 'c']);
  });

  it.each([[['0-0', '0-0', '0-1']], [['0-0', '0-00', '0-1']], [['a/b-0', '0-0', '0-1']], [['0-0']]])(
    'replaces the invalid level ids %j',
    async (levelIds) => {
      const { set } = await openTabWithSet({ ...SET, levelIds });
      expect([set.levelIds, set.levels]).toEqual([['0-0', '0-1', '0-2'], SET.levels]);
    },
  );

  it('updates by level id, keeps the scores, trashes what it replaces, and undoes it', async () => {
    const { tab, id, set, reopen } = await openTabWithSet({ ...SET, originId: 'abc', edition: 1 });
    const namespace = tab.getSetNamespace(brickLevelType, id);
    await tab.updateRecord(tab.scoresRecordType, namespace, () => ({
      ...tab.NO_SCORES,
      bestTicksByLevelId: { '0-2': 9 },
    }));
    await editLevel(tab, set.documents[2], 'mine');
    const incoming = {
      ...createSet('Yard 2', ['c', 'new', 'a2']),
      originId: 'abc',
      edition: 2,
      levelIds: ['0-2', 'k-0', '0-0'],
    };
    const { undo } = await tab.updateSet(await reopen(), incoming);
    expect(await tab.publishEdition(await reopen())).toEqual(incoming);
    expect((await tab.loadScores(namespace)).bestTicksByLevelId).toEqual({ '0-2': 9 });
    expect(await describeTrash()).toEqual(['a overwritten', 'b deleted', 'mine draft']);
    await undo();
    expect(await readSetTitles(id)).toEqual(['a', 'b', 'mine']);
    expect((await tab.findKeptEdition(brickLevelType, 'abc')).edition).toBe(1);
  });
});

describe('transformAll', () => {
  const appendMark = (level) => ({ ...level, title: `${level.title}!` });

  it('changes every level of a set as one step, whose undo spares a level edited since', async () => {
    const { tab, id, set } = await openTabWithSet();
    const session = await editLevel(tab, set.documents[0], 'draft');
    await session.transformAll(appendMark);
    expect(await readSetTitles(id)).toEqual(['draft!', 'b!', 'c!']);
    await editLevel(tab, set.documents[1], 'later');
    await session.undo();
    expect(await readSetTitles(id)).toEqual(['draft', 'later', 'c']);
    expect(session.document.state.level.title).toBe('a');
  });

  it('changes all slots without leaving drafts', async () => {
    const session = await openSlotsSession(openTab());
    const getLevels = () => session.documents.map((_, index) => session.getLevel(index));
    const levels = getLevels();
    await session.transformAll(appendMark);
    expect(getLevels()).toEqual(levels.map(appendMark));
    await session.undo();
    expect(getLevels()).toEqual(levels);
    expect(session.documents.some(({ state }) => state.draft)).toBe(false);
  });
});

describe('authorship', () => {
  it('credits the player for a built-in level once it is drawn on, until that is undone', async () => {
    const tab = openTab();
    const session = await openSlotsSession(tab);
    tab.setPreferences({ authorName: 'Ada' });
    session.edit({ ...session.level, title: 'Renamed' });
    expect(session.level.author).toBe('Brickyard');
    session.edit({ ...session.level, bricks: 'd'.repeat(session.level.bricks.length) });
    expect(session.level.author).toBe('Ada');
    await session.undo();
    expect(session.level.author).toBe('Brickyard');
    await waitUntilIdle(session);
  });

  it('keeps the credit of another author', () => {
    const tab = openTab();
    tab.setPreferences({ authorName: 'Ada' });
    const level = { ...createLevel('a'), author: 'Grace' };
    expect(tab.creditEdit(brickLevelType, level, { ...level, bricks: BLANK_LEVEL.bricks }).author).toBe(
      'Grace',
    );
  });
});
