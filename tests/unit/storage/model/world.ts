// The real system of the model-based test (two tabs on one database), and the model that it is checked against.
import { expect } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import {
  createLevel,
  openSetSession,
  openSlotsSession,
  openTab,
  resetDatabase,
  waitUntilIdle,
} from '../../../support/storage/tab';

/** Small, so that sequences reach it. */
const TRASH_ITEM_LIMIT = 6;

/** Returns the title of every level that the app offers in `slots`, `sets` and the trash. */
function listTitles(tab, { slots, sets }, trashItems, trashedSets) {
  const states = [
    ...[...slots, ...sets.flatMap((set) => set.documents)].map(({ state }) => state),
    ...[...trashItems].flatMap(([id, { value }]) =>
      value.set ? listSetStates(trashedSets.get(id).value) : tab.createLevelState(value.level),
    ),
  ];
  return new Set(states.flatMap(tab.listVersions).map(({ level }) => level.title));
}

export function listSetStates({ index, pages }) {
  return index.levelIds.map((levelId) => {
    const [pageId, offset] = levelId.split('-');
    return new Map(pages).get(pageId)[offset];
  });
}

export function listBackupTitles(tab, { records }) {
  const parsed = new tab.ParsedRecords([brickLevelType], records);
  return listTitles(
    tab,
    { slots: parsed.listSlots(brickLevelType), sets: parsed.listSets(brickLevelType) },
    parsed.getHandles(tab.getTrashRecordType(brickLevelType)),
    parsed.getHandles(tab.getTrashedSetRecordType(brickLevelType)),
  );
}

export class World {
  /** The titles of the levels that the app has acknowledged, and that the player has not deleted or edited. */
  acknowledged = new Set();
  /** The state of the last acknowledged manual save, while no later write may have replaced it. */
  savedRunState;
  backups = [];
  /** Each set as it was shared. */
  editions = [];
  clients = [];
  /** Ends the current storage fault. */
  endFault;
  /** The player's answer to any question during the current command. */
  answer = false;
  levelCount = 0;

  constructor() {
    resetDatabase();
    this.observer = openTab();
    [0, 1].forEach((index) => this.restart(index));
  }

  /** Replaces a tab with a new one, which loses whatever it had not acknowledged. */
  restart(index) {
    const tab = openTab();
    tab.TRASH_LIMITS.itemCount = TRASH_ITEM_LIMIT;
    tab.setEvictionPrompt(async (_levelType, entries) => {
      if (this.answer) await this.releaseEntries(tab, entries);
      return this.answer;
    });
    this.clients[index] = { tab, unacknowledged: new Set() };
  }

  createLevel(client) {
    const level = createLevel(`L${++this.levelCount}`);
    client.unacknowledged.add(level.title);
    return level;
  }

  /** Stops expecting the level with `title`, which the player has deliberately discarded. */
  release(title) {
    for (const titles of [this.acknowledged, ...this.clients.map((client) => client.unacknowledged)])
      titles.delete(title);
  }

  async releaseEntries(tab, entries) {
    for (const { id, item, trashedSet } of entries) {
      const content =
        item.set &&
        (trashedSet ?? (await tab.openRecord(tab.getTrashedSetRecordType(brickLevelType), id)).value);
      const versions = content ? listSetStates(content).flatMap(tab.listVersions) : [item];
      for (const { level } of versions) this.release(level.title);
    }
  }

  chooseLevel = async (localLevel, remoteLevel) => (this.answer ? localLevel : remoteLevel);

  /** Returns the client's open editor, and opens the slots if it has none. */
  async getSession(client) {
    return (client.session ??= await openSlotsSession(client.tab, this.chooseLevel));
  }

  async openEditor(client, location) {
    const { session } = client;
    // An edit that could not even be made pending is shown as "Not stored", and is lost when its editor closes.
    session?.documents.forEach(
      (_, index) => session.hasUnwrittenDraft(index) && this.release(session.getLevel(index).title),
    );
    client.session = undefined;
    if (location) client.session = await openSetSession(client.tab, location, this.chooseLevel);
  }

  isAllStored({ tab, session }) {
    const hasUnwritten = session?.documents.some(
      (_, index) => !session.isDeleted && session.hasUnwrittenDraft(index),
    );
    return !tab.pendingWriteCount.value && !hasUnwritten;
  }

  /** Waits for `client`, and marks its levels as acknowledged if it reports nothing unstored. */
  async settle(client) {
    if (client.session) await waitUntilIdle(client.session);
    if (!this.isAllStored(client)) return;
    for (const title of client.unacknowledged) this.acknowledged.add(title);
    client.unacknowledged.clear();
  }

  /** Invariant: every acknowledged level can be reached from a newly started app. */
  async expectReachable() {
    const tab = this.observer;
    const [slots, sets, trashItems, trashedSets] = await Promise.all([
      tab.openSlots(brickLevelType),
      tab.openLibrary(brickLevelType),
      tab.openRecords(tab.getTrashRecordType(brickLevelType)),
      tab.openRecords(tab.getTrashedSetRecordType(brickLevelType)),
    ]);
    const titles = listTitles(tab, { slots, sets }, trashItems, trashedSets);
    expect(
      [...this.acknowledged].filter((title) => !titles.has(title)),
      'lost levels',
    ).toEqual([]);
    // Invariant: an index lists each stored level of its set once, and no other, in the trash too.
    const contents = [
      ...sets.map(({ content }) => content),
      ...[...trashedSets.values()].map(({ value }) => value),
    ];
    for (const { index, pages } of contents) {
      const storedIds = pages.flatMap(([pageId, page]) =>
        page.flatMap((state, offset) => (state ? `${pageId}-${offset}` : [])),
      );
      expect([...index.levelIds].sort(), 'level ids').toEqual(storedIds.sort());
    }
    expect(tab.unreadableRecords.value).toEqual({});
  }

  /** Invariant: once storage works, everything pending gets stored. */
  async recover() {
    this.endFault?.();
    this.endFault = undefined;
    for (const client of this.clients) {
      expect(await client.tab.flushPendingWrites(), 'flushed').toBe(true);
      await client.session?.syncFromStorage();
      await this.settle(client);
      expect([...client.unacknowledged], 'levels still unstored').toEqual([]);
    }
  }
}
