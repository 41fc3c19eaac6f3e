import * as v from 'valibot';
import { isSameLevel, type Level } from '../levels/level';
import type { LevelSet, SetDetails } from '../levels/level-set';
import type { LevelType } from '../levels/level-type';
import { findPendingWrite } from './database/pending-writes';
import { openRecord, type RecordHandle, type RecordType } from './database/records';
import { createId } from './database/stored-record';
import { commitUndoableEdit, type UndoableResult } from './level-edits';
import { createLevelState } from './level-state';
import { openSet, openSetIndex, openSetIndexes } from './library';
import { createSetChanges, type LibrarySet, type SetIndex } from './library-set';
import { runContentRecordType, runRecordType, SAVE_SLOT_IDS } from './saves';
import { scoresRecordType } from './scores';
import { getReceivedFields } from './set-editions';
import { insertLevels } from './set-edits';
import { findSetLevel, openPageEntry, SetLevel, type SetLevelLocation } from './set-level';
import { getSetNamespace, levelIdSchema, paginateLevels } from './set-records';
import { createSetDiscard, type Discard } from './trash-items';

/** Returns the type and id of each record that holds a saved game or the scores of the set `setId`. */
export function listPlayRecords(
  levelType: LevelType,
  setId: string,
): [type: RecordType<unknown>, id: string][] {
  const namespace = getSetNamespace(levelType, setId);
  return [
    ...SAVE_SLOT_IDS.flatMap((slotId) =>
      [runRecordType, runContentRecordType].map((type): [RecordType<unknown>, string] => [
        type,
        `${namespace}/${slotId}`,
      ]),
    ),
    [scoresRecordType, namespace],
  ];
}

export function openPlayRecords(levelType: LevelType, setId: string): Promise<RecordHandle<unknown>[]> {
  return Promise.all(listPlayRecords(levelType, setId).map(([type, id]) => openRecord(type, id)));
}

function isSameSet(a: LevelSet, b: LevelSet): boolean {
  return (
    a.name === b.name &&
    a.levels.length === b.levels.length &&
    a.levels.every((level, index) => isSameLevel(level, b.levels[index]))
  );
}

/** Stores `sets` in one transaction, and returns their ids. */
export async function createSets(
  levelType: LevelType,
  sets: LevelSet[],
): Promise<UndoableResult & { setIds: string[] }> {
  const now = Date.now();
  const setIds = sets.map(createId);
  const changes = sets.flatMap((set, index) => {
    const states = set.levels.map((level) => createLevelState(level, now));
    const fields = getReceivedFields(levelType, set);
    const { pages } = paginateLevels(set.name, states, now, fields.levelIds);
    return createSetChanges(levelType, setIds[index], { index: { ...fields, addedAt: now }, pages });
  });
  // Sets that did not fit on the disk would not fit in the trash either, and their source is unchanged.
  const getUndoDiscards = async (): Promise<Discard[]> =>
    (await Promise.all(setIds.map((setId) => openSet(levelType, setId))))
      .filter((set) => !findPendingWrite(set.indexHandle.key))
      .map((set) => createSetDiscard(set, 'deleted', []));
  return { ...(await commitUndoableEdit(levelType, { changes }, getUndoDiscards)), setIds };
}

/** Like `createSets`, for those of `sets` that the library does not have. Returns these as `added`. */
export async function importSets(
  levelType: LevelType,
  sets: LevelSet[],
): Promise<UndoableResult & { added: LevelSet[] }> {
  const candidates = (await openSetIndexes(levelType)).filter(({ name, record }) =>
    sets.some((set) => set.name === name && set.levels.length === record.levelIds.length),
  );
  const existingSets: LevelSet[] = await Promise.all(candidates.map(({ id }) => openSet(levelType, id)));
  const added: LevelSet[] = [];
  for (const set of sets)
    if (![...existingSets, ...added].some((other) => isSameSet(set, other))) added.push(set);
  return { ...(await createSets(levelType, added)), added };
}

/** Creates `set` if it does not exist. */
export function saveSetDetails(set: SetIndex, details: SetDetails): Promise<UndoableResult> {
  return commitUndoableEdit(set.levelType, { changes: [set.createIndexChange(details)] });
}

/** Moves `set` to the trash with its saved games and scores. A built-in set is reset, and keeps those. */
export async function deleteSet(set: LibrarySet): Promise<UndoableResult> {
  const playHandles = set.builtInName ? [] : await openPlayRecords(set.levelType, set.id);
  return commitUndoableEdit(set.levelType, {
    changes: [...set.handles, ...playHandles].map((handle) => handle.createChange(undefined)),
    discards: [createSetDiscard(set, 'deleted', playHandles)],
  });
}

/** Each added level has a page of its own, so that its id is never reused. */
export function createLevelId(): string {
  return `${createId()}-0`;
}

interface InsertOptions {
  levelId?: string;
  /** The name of the set, if it does not exist yet. */
  newSetName?: string;
}

/**
 * Returns a level that joins `set` with its first write: at the former position of `levelId`, or else at
 * the end. Returns undefined if `set` is full.
 */
export async function prepareLevel(
  set: SetIndex,
  level: Level,
  { levelId = createLevelId(), newSetName = '' }: InsertOptions = {},
): Promise<SetLevel | undefined> {
  if (set.isFull) return undefined;
  const presentIds = new Set([...set.record.levelIds, levelId]);
  const levelIds = [...new Set([...set.listAllLevelIds(), levelId])].filter((id) => presentIds.has(id));
  const insertion = set.createIndexChange({ levelIds, name: set.exists ? set.name : newSetName });
  const entry = await openPageEntry(set.levelType, { setId: set.id, levelId });
  return new SetLevel(entry, createLevelState(level, Date.now()), [insertion]);
}

/** Adds `level` to `set` as a saved level, and returns its id. */
export async function addLevel(
  set: SetIndex,
  level: Level,
  newSetName?: string,
): Promise<UndoableResult & { levelId: string }> {
  const { levelIds, ...edit } = await insertLevels(set, [level], { newSetName });
  return { ...edit, levelId: levelIds[0] };
}

/** Opens the level at `location`. If there is none, `copy` supplies a level that its first write adds there. */
export async function openSetLevel(
  levelType: LevelType,
  location: SetLevelLocation,
  copy?: { level: Level; newSetName: string },
): Promise<SetLevel | undefined> {
  if (!v.is(levelIdSchema, location.levelId)) return undefined;
  const stored = findSetLevel(await openPageEntry(levelType, location));
  if (stored || !copy) return stored;
  const { setId, levelId } = location;
  return prepareLevel(await openSetIndex(levelType, setId), copy.level, {
    levelId,
    newSetName: copy.newSetName,
  });
}
