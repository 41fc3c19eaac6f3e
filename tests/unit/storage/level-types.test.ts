import { describe, expect, it } from 'vitest';
import { BUILT_IN_LEVELS } from '../../../src/games/bricks/levels/content/built-in-levels';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { createMaze, createVersion1Maze, mazeLevelType } from '../../support/maze-level-type';
import { fillDisk } from '../../support/storage/faults';
import {
  createLevel,
  createSet,
  describeTrash,
  openTab,
  putRaw,
  readAllRaw,
  readSetTitles,
  resetDatabase,
  restoreText,
  writeBackupText,
} from '../../support/storage/tab';

const LEVEL_TYPES = [brickLevelType, mazeLevelType];
const MAZE_SET = { name: 'Hedges', levels: [createMaze('m1'), createMaze('m2')] };

const readFirstSlot = async (levelType) => (await openTab().openSlots(levelType))[0];
const readSetNames = async (levelType) => (await openTab().openLibrary(levelType)).map(({ name }) => name);

async function saveToFirstSlot(tab, levelType, level) {
  return tab.overwriteLevel(levelType, (await tab.openSlots(levelType))[0], level);
}

/** Stores a slot, a set and a trash item of each level type. */
async function openTabWithBothTypes() {
  const tab = openTab();
  for (const title of ['old brick', 'brick']) await saveToFirstSlot(tab, brickLevelType, createLevel(title));
  for (const title of ['old maze', 'maze']) await saveToFirstSlot(tab, mazeLevelType, createMaze(title));
  await tab.createSets(brickLevelType, [createSet('Yard', ['a'])]);
  const [mazeSetId] = (await tab.createSets(mazeLevelType, [MAZE_SET])).setIds;
  return { tab, mazeSetId };
}

describe('a second level type', () => {
  it('fills the slots that have no built-in level with its blank level', async () => {
    const tab = openTab();
    const levels = (await tab.openSlots(mazeLevelType)).map(({ state }) => state.level);
    expect(levels).toEqual([
      createMaze('Corridor'),
      ...Array(tab.SLOT_COUNT - 1).fill(mazeLevelType.blankLevel),
    ]);
  });

  it('has separate slots, sets and trash, under a key prefix that brick records lack', async () => {
    await openTabWithBothTypes();
    expect((await readFirstSlot(brickLevelType)).state.level).toEqual(createLevel('brick'));
    expect((await readFirstSlot(mazeLevelType)).state.level).toEqual(createMaze('maze'));
    expect(await readSetNames(brickLevelType)).toEqual(['Yard', 'Puzzles', 'Spectacle']);
    expect(await readSetNames(mazeLevelType)).toEqual(['Hedges', 'Puzzles']);
    expect(await describeTrash()).toEqual(['old brick overwritten']);
    expect(await describeTrash(mazeLevelType)).toEqual(['old maze overwritten']);
    expect([...(await readAllRaw()).keys()]).toEqual(expect.arrayContaining(['slot/0', 'maze/slot/0']));
  });

  it('stores drafts and undoes edits through the editor session', async () => {
    const tab = openTab();
    const reopen = () => tab.openSlots(mazeLevelType);
    const session = new tab.EditorSession(mazeLevelType, await reopen(), 0, { reopen });
    const draft = createMaze('Corridor', { start: { column: 0, row: 0 } });
    session.edit(draft);
    await session.waitUntilIdle();
    expect((await readFirstSlot(mazeLevelType)).state.draft).toEqual(draft);
    expect((await readFirstSlot(brickLevelType)).state.draft).toBeUndefined();
    session.edit(createMaze('Corridor'));
    await session.waitUntilIdle();
    expect(session.saveStatus).toBe('saved');
    await session.undo();
    expect(session.level).toEqual(draft);
  });

  it('keeps a set and its scores apart from a brick set with the same id', async () => {
    const tab = openTab();
    await tab.addLevel(await tab.openSetIndex(brickLevelType, 'kept'), createLevel('brick'), 'Kept');
    await tab.addLevel(await tab.openSetIndex(mazeLevelType, 'kept'), createMaze('maze'), 'Kept');
    const [brickNamespace, mazeNamespace] = LEVEL_TYPES.map((type) => tab.getSetNamespace(type, 'kept'));
    const bestTicksByLevelId = { x: 7 };
    for (const namespace of [brickNamespace, mazeNamespace])
      await tab.updateScores(namespace, (scores) => ({ ...scores, bestTicksByLevelId }));

    await tab.deleteSet(await tab.openSet(mazeLevelType, 'kept'));
    expect(await readSetTitles('kept')).toEqual(['brick']);
    expect(await tab.loadScores(brickNamespace)).toMatchObject({ bestTicksByLevelId });
    expect(await tab.loadScores(mazeNamespace)).toEqual(tab.NO_SCORES);

    await tab.restoreFromTrash(mazeLevelType, (await tab.listTrash(mazeLevelType))[0], '');
    expect(await readSetTitles('kept', mazeLevelType)).toEqual(['maze']);
    expect(await tab.loadScores(mazeNamespace)).toMatchObject({ bestTicksByLevelId });
  });

  it('restores a deleted level to its position', async () => {
    const { tab, mazeSetId } = await openTabWithBothTypes();
    const set = await tab.openSet(mazeLevelType, mazeSetId);
    await tab.deleteLevels(set, [set.documents[0]]);
    const entry = (await tab.listTrash(mazeLevelType)).find(({ item }) => item.cause === 'deleted');
    await tab.restoreFromTrash(mazeLevelType, entry, '');
    expect((await tab.openSet(mazeLevelType, mazeSetId)).levels).toEqual(MAZE_SET.levels);
  });

  it('salvages a pending write that loses a conflict into its own trash', async () => {
    const tab = openTab();
    const endFault = fillDisk();
    await saveToFirstSlot(tab, mazeLevelType, createMaze('local'));
    endFault();
    await saveToFirstSlot(openTab(), mazeLevelType, createMaze('remote'));
    await tab.flushPendingWrites();
    expect(await describeTrash(mazeLevelType)).toEqual(['local conflict']);
    expect(await describeTrash()).toEqual([]);
  });
});

describe('a backup of two level types', () => {
  it('restores both into an empty profile', async () => {
    const text = await writeBackupText((await openTabWithBothTypes()).tab);
    resetDatabase();
    expect(await restoreText(openTab(), text, LEVEL_TYPES)).toBe('stored');
    const { records } = JSON.parse(text);
    expect(JSON.parse(await writeBackupText(openTab())).records).toEqual(records);
    expect(new (openTab().ParsedRecords)(LEVEL_TYPES, records).unreadableKeys).toEqual(new Set());
  });

  it('moves the levels that it displaces to the trash of their own type', async () => {
    const emptyBackup = await writeBackupText(openTab());
    const { tab } = await openTabWithBothTypes();
    await restoreText(tab, emptyBackup, LEVEL_TYPES);
    expect((await readFirstSlot(brickLevelType)).state.level).toEqual(BUILT_IN_LEVELS[0]);
    expect(await readSetNames(mazeLevelType)).toEqual(['Puzzles']);
    expect(await describeTrash()).toEqual(['Yard restore', 'brick restore', 'old brick overwritten']);
    expect(await describeTrash(mazeLevelType)).toEqual([
      'Hedges restore',
      'maze restore',
      'old maze overwritten',
    ]);
  });
});

describe('the version of an embedded level', () => {
  const putSetPage = (tab, level) =>
    putRaw(tab, 'maze/set-page/puzzles/0', {
      version: 1,
      stamp: 1,
      value: [{ level, savedAt: 1, versions: [] }],
    });

  it('is 1 if absent, and is migrated on read', async () => {
    const tab = openTab();
    await putSetPage(tab, createVersion1Maze('old'));
    await putRaw(tab, 'maze/draft/0', { version: 1, stamp: 1, value: createVersion1Maze('draft') });
    expect((await tab.openSet(mazeLevelType, 'puzzles')).levels).toEqual([createMaze('old')]);
    expect((await readFirstSlot(mazeLevelType)).state.draft).toEqual(createMaze('draft'));
  });

  it('locks its record if it is newer than the schema', async () => {
    const tab = openTab();
    await putSetPage(tab, createMaze('future', { version: 3 }));
    const [document] = (await tab.openSet(mazeLevelType, 'puzzles')).documents;
    expect(tab.unreadableRecords.value).toEqual({ 'maze/set-page/puzzles/0': 'unsupported-version' });
    expect((await tab.overwriteLevel(mazeLevelType, document, createMaze('local'))).result).toBe('locked');
  });
});
