// What a player can do. Each action takes the world, the acting tab's client, and a number that picks its target.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { BLANK_LEVEL } from '../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { fillDisk, startOutage, throwOnSecondPut } from '../../../support/storage/faults';
import { readBackupText, restoreText, undoRestore } from '../../../support/storage/tab';
import { listBackupTitles } from './world';

const V1_BACKUP = readFileSync(
  new URL('../../../compatibility/fixtures/backup-1.json', import.meta.url),
  'utf8',
);
/** Small, so that actions often target the same slot. */
const USED_SLOT_COUNT = 3;

const pickFrom = (items, choice) => items[choice % items.length];

/** A tab shows the library as it last read it, which another tab may have changed since. */
async function pickSet(client, choice) {
  client.library ??= await client.tab.openLibrary(brickLevelType);
  // The last built-in set would add nothing to the first.
  return pickFrom(client.library.slice(0, -1), choice);
}

function finishLibraryEdit(client, edit) {
  client.library = undefined;
  client.undo = client.tab.isApplied(edit.result) ? edit.undo : undefined;
}

const getShownLevels = (tab, documents) => documents.map(({ state }) => tab.getShownLevel(state));

/** Returns an action that runs `edit` on one or two levels of a set, with another or a new set as its target. */
function withSelection(edit) {
  return async (_world, client, choice) => {
    const { tab } = client;
    const set = await pickSet(client, choice);
    const documents = set.documents.slice(choice % 2, 2);
    if (!documents.length) return;
    const targets = [...client.library.filter(({ id }) => id !== set.id), new tab.SetIndex(brickLevelType)];
    finishLibraryEdit(client, await edit(tab, set, documents, pickFrom(targets, choice >> 1)));
  };
}

/** Runs `edit` with a new level, which the app need not keep if it refuses the edit. */
async function withNewLevel(world, client, edit) {
  const level = world.createLevel(client);
  let result;
  try {
    result = await edit(level);
  } finally {
    if (!client.tab.isApplied(result)) world.release(level.title);
  }
}

/** A stroke, or the undo of one, changes the draft in place. */
function releaseDraft(world, session) {
  if (session.hasDraft()) world.release(session.level.title);
}

function withSession(action) {
  return async (world, client, choice) => {
    const session = await world.getSession(client);
    if (session.isDeleted) await world.openEditor(client);
    else await action(session, world, client, choice);
  };
}

function stepHistory(direction) {
  return withSession(async (session, world, { tab }) => {
    const step = direction === 'undo' ? session.level : session.history.future[0];
    if (!tab.findCommand(step) && !tab.isReplacementStep(step)) releaseDraft(world, session);
    await session[direction]();
  });
}

function startFault(start) {
  return (world) => {
    world.endFault?.();
    world.endFault = start();
  };
}

export const ACTIONS = {
  edit: withSession((session, world, client) => {
    releaseDraft(world, session);
    session.edit(world.createLevel(client));
  }),
  save: withSession((session) => session.save()),
  revert: withSession((session) => session.replaceDraft(session.document.state.level)),
  startNew: withSession((session, world, client) =>
    withNewLevel(world, client, (level) => session.replaceDraft(level)),
  ),
  clear: withSession((session) => session.replaceSaved(session.index, BLANK_LEVEL, 'deleted')),
  move: withSession(
    (session, _world, _client, choice) =>
      session.documents.length > 1 && session.move(choice % USED_SLOT_COUNT),
  ),
  duplicate: withSession((session, _world, _client, choice) =>
    session.replaceSaved((choice % USED_SLOT_COUNT) % session.documents.length, session.level, 'overwritten'),
  ),
  restoreVersion: withSession(async (session, _world, { tab }, choice) => {
    const version = pickFrom(await tab.loadVersions(brickLevelType, session.document), choice);
    if (version) await session.replaceSaved(session.index, version.level, 'overwritten');
  }),
  transformAll: withSession((session) =>
    session.transformAll((level) => ({ ...level, drifters: !level.drifters })),
  ),
  undoStep: stepHistory('undo'),
  redoStep: stepHistory('redo'),
  selectSlot: async (world, client, choice) => {
    if (client.session?.documents.length === 1) await world.openEditor(client);
    (await world.getSession(client)).selectDocument(choice % USED_SLOT_COUNT);
  },
  openSetLevel: async (world, client, choice) => {
    const document = pickFrom((await pickSet(client, choice)).documents.slice(0, 3), choice);
    await world.openEditor(client, document?.location);
  },
  focus: async (_world, client) => {
    client.library = undefined;
    await client.session?.syncFromStorage();
  },

  importSet: (world, client) =>
    withNewLevel(world, client, async (level) => {
      const edit = await client.tab.importSets(brickLevelType, [
        { name: 'Set', levels: [level, BLANK_LEVEL] },
      ]);
      // Undoing an import that was never stored discards it: the player still has its file.
      const undo = () => {
        if (client.unacknowledged.has(level.title)) world.release(level.title);
        return edit.undo();
      };
      finishLibraryEdit(client, { ...edit, undo });
      return edit.result;
    }),
  addLevel: (world, client, choice) =>
    withNewLevel(world, client, async (level) => {
      const edit = await client.tab.addLevel(await pickSet(client, choice), level);
      finishLibraryEdit(client, edit);
      return edit.result;
    }),
  copyToSlot: async (_world, client, choice) => {
    const level = pickFrom((await pickSet(client, choice)).levels, choice);
    const slot = (await client.tab.openSlots(brickLevelType))[choice % USED_SLOT_COUNT];
    if (level) finishLibraryEdit(client, await client.tab.overwriteLevel(brickLevelType, slot, level));
  },
  deleteLevels: withSelection((tab, set, documents) => tab.deleteLevels(set, documents)),
  duplicateLevels: withSelection((tab, set, documents) =>
    tab.insertLevels(set, getShownLevels(tab, documents), { afterId: documents.at(-1).location.levelId }),
  ),
  copyLevels: withSelection((tab, _set, documents, target) =>
    tab.insertLevels(target, getShownLevels(tab, documents), { newSetName: 'Copies' }),
  ),
  moveLevels: withSelection((tab, set, documents, target) =>
    tab.moveLevelsToSet(set, documents, target, 'Moved'),
  ),
  /** Invariant: a stored order holds the same levels as before, with the given ones first. */
  reorderLevels: withSelection(async (tab, set, documents) => {
    const previousIds = set.record.levelIds;
    const firstIds = documents.map(({ location }) => location.levelId).reverse();
    const edit = await tab.reorderLevels(set, firstIds);
    if (tab.isApplied(edit.result)) {
      expect([...set.record.levelIds].sort()).toEqual([...previousIds].sort());
      expect(set.record.levelIds.slice(0, firstIds.length)).toEqual(firstIds);
    }
    return edit;
  }),
  saveDetails: withSelection((tab, set) =>
    tab.saveSetDetails(set, { name: 'Set', author: 'Ada', description: 'Text' }),
  ),
  publishSet: async (world, client, choice) => {
    const set = await pickSet(client, choice);
    client.library = undefined;
    if (set.isStored) world.editions.push(await client.tab.publishEdition(set));
  },
  /** Receives a shared set with its first level replaced, its second removed and the rest reversed. */
  receiveEdition: (world, client, choice) =>
    withNewLevel(world, client, async (level) => {
      const { tab } = client;
      const shared = pickFrom(world.editions, choice);
      if (!shared?.levels.length) return undefined;
      const reviseList = (items, first) => [first, ...items.slice(2, 4)].reverse();
      const incoming = {
        ...shared,
        edition: shared.edition + 1,
        levels: reviseList(shared.levels, level),
        levelIds: reviseList(shared.levelIds, shared.levelIds[0]),
      };
      const kept = await tab.findKeptEdition(brickLevelType, shared.originId);
      if (!kept) return undefined;
      const edit = await tab.updateSet(kept.set, incoming);
      finishLibraryEdit(client, edit);
      return edit.result;
    }),
  deleteSet: async (_world, client, choice) => {
    const set = await pickSet(client, choice);
    if (set.isStored) finishLibraryEdit(client, await client.tab.deleteSet(set));
  },
  undoLibraryEdit: async (_world, client) => {
    const { undo } = client;
    client.undo = client.library = undefined;
    await undo?.();
  },
  restoreItem: async (_world, client, choice) => {
    const entry = pickFrom(await client.tab.listTrash(brickLevelType), choice);
    client.library = undefined;
    if (entry) await client.tab.restoreFromTrash(brickLevelType, entry, 'Restored');
  },
  deleteItem: async (world, { tab }, choice) => {
    const entries = (await tab.listTrash(brickLevelType)).slice(choice % 3, (choice % 3) + 1);
    await world.releaseEntries(tab, entries);
    await tab.deletePermanently(brickLevelType, entries);
  },

  /** Invariant: a backup holds every level, or says that it is partial; and it can be read. */
  backUp: async (world, client) => {
    const { tab, session } = client;
    const [text] = tab.serializeBackup(await tab.createBackup());
    const { value: backup } = await readBackupText(tab, text);
    world.backups.push(text);
    if (backup.isPartial)
      return expect(world.endFault, 'the fault that caused a partial backup').toBeDefined();
    const titles = listBackupTitles(tab, backup);
    const inEditor =
      session?.documents.map(
        (_, index) => session.hasUnwrittenDraft(index) && session.getLevel(index).title,
      ) ?? [];
    const expected = [...world.acknowledged, ...client.unacknowledged].filter(
      (title) => !inEditor.includes(title),
    );
    expect(
      expected.filter((title) => !titles.has(title)),
      'levels missing from the backup',
    ).toEqual([]);
  },
  restore: async (world, client, choice) => {
    world.savedRunState = client.library = undefined;
    await restoreText(client.tab, pickFrom([V1_BACKUP, ...world.backups], choice));
  },
  undoRestore: async (world, client, choice) => {
    world.savedRunState = client.library = undefined;
    await undoRestore(client.tab, choice % 2);
  },

  changeSetting: (_world, { tab }, choice) => tab.setPreferences({ musicVolume: choice }),
  saveRun: async (world, { tab }, choice) => {
    const slots = await tab.openSlots(brickLevelType);
    const content = tab.getLevelWindow(
      tab.selectPlayableLevels(
        brickLevelType,
        slots.map(({ state }) => state.level),
        slots,
      ),
      0,
    );
    const record = { id: 1, mode: 'normal', day: 0, savedAt: 0, stats: {}, version: 1, state: choice };
    const result = await (await tab.SaveSlot.open('bricks', 'manual')).store({ record, content });
    world.savedRunState = result === 'stored' ? JSON.stringify([choice, content.levelIds]) : undefined;
  },
  loadRun: async (world, { tab }) => {
    const { storedRun } = await tab.SaveSlot.open('bricks', 'manual');
    if (world.savedRunState && !world.endFault && !tab.pendingWriteCount.value)
      expect(JSON.stringify([storedRun.record.state, storedRun.content.levelIds])).toBe(world.savedRunState);
  },

  restart: (world, client) => world.restart(world.clients.indexOf(client)),
  startOutage: startFault(startOutage),
  fillDisk: startFault(fillDisk),
  refuseSets: startFault(() => fillDisk((_record, key) => key.startsWith('set-'))),
  throwInWrite: startFault(throwOnSecondPut),
  /** Ends the fault without flushing pending writes. */
  endFault: startFault(() => undefined),
  recover: (world) => world.recover(),
};
