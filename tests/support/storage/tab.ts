import { IDBFactory } from 'fake-indexeddb';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterEach, beforeEach, vi } from 'vitest';
import { BLANK_LEVEL } from '../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import './faults';

const prototypes = [IDBDatabase.prototype, IDBObjectStore.prototype];
const descriptors = prototypes.map(Object.getOwnPropertyDescriptors);

/** Ends every fault, and starts with an empty database. */
export function resetDatabase() {
  prototypes.forEach((prototype, index) => Object.defineProperties(prototype, descriptors[index]));
  globalThis.indexedDB = new IDBFactory();
}

beforeEach(resetDatabase);
afterEach(() => void vi.restoreAllMocks());

// Evaluating a bundle takes milliseconds, and importing the modules again a hundred times as long.
const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: {
    write: false,
    minify: false,
    target: 'es2022',
    lib: {
      entry: fileURLToPath(new URL('./tab-modules.ts', import.meta.url)),
      formats: ['iife'],
      name: 'modules',
    },
  },
});

/** Returns all of `storage/`, evaluated anew on the same database, like another tab or a reload. */
export const openTab = new Function(`${output[0].code}; return modules;`);

export function createLevel(title) {
  return { ...BLANK_LEVEL, title, bricks: `d${BLANK_LEVEL.bricks.slice(1)}` };
}

export function createSet(name, titles) {
  return { name, levels: titles.map(createLevel) };
}

export function putRaw(tab, key, raw) {
  return tab.runTransaction('readwrite', ({ store }) => store.put(raw, key));
}

export function readAllRaw(prefix = '') {
  const tab = openTab();
  return tab.readStoredRange(tab.createPrefixRange(prefix));
}

/** Returns the stored trash as sorted `<title> <cause>` strings. */
export async function describeTrash(levelType = brickLevelType) {
  const entries = await openTab().listTrash(levelType);
  return entries.map(({ item }) => `${item.set?.name ?? item.level.title} ${item.cause}`).sort();
}

export async function readSetTitles(setId, levelType = brickLevelType) {
  return (await openTab().openSet(levelType, setId)).levels.map(({ title }) => title);
}

export async function readBackupText(tab, ...texts) {
  return tab.readBackup(texts.map((text) => new Blob([text])));
}

export async function writeBackupText(tab) {
  return tab.serializeBackup(await tab.createBackup())[0];
}

export async function restoreText(tab, text, levelTypes = [brickLevelType]) {
  return tab.restoreBackup(
    new tab.ParsedRecords(levelTypes, (await readBackupText(tab, text)).value.records),
  );
}

/** Restores the restore point at `index`, counted from the newest. */
export async function undoRestore(tab, index = 0) {
  const point = (await tab.openRestorePoints()).points[index];
  return (
    point &&
    tab.restoreBackup(
      new tab.ParsedRecords([brickLevelType], (await tab.loadRestorePoint(point.key)).records),
      point.key,
    )
  );
}

export async function openSlotsSession(tab, chooseLevel = async (localLevel) => localLevel) {
  return new tab.EditorSession(brickLevelType, await tab.openSlots(brickLevelType), 0, {
    reopen: () => tab.openSlots(brickLevelType),
    chooseLevel,
  });
}

export async function openSetSession(tab, location, chooseLevel = async (localLevel) => localLevel) {
  const reopen = async () => {
    const document = await tab.openSetLevel(brickLevelType, location);
    return document && [document];
  };
  const documents = await reopen();
  return documents && new tab.EditorSession(brickLevelType, documents, 0, { reopen, chooseLevel });
}

/** Waits for the session's jobs, including those that they queue. */
export async function waitUntilIdle(session) {
  while (session.saveStatus === 'storing') await session.waitUntilIdle();
}
