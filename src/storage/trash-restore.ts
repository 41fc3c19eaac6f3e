// Takes items out of "Recently deleted". Restoring never overwrites the player's work.
import * as v from 'valibot';
import { isSameLevel } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import type { LevelType } from '../levels/level-type';
import { openRecord, RecordHandle, type Change } from './database/records';
import { createId } from './database/stored-record';
import { createStateEdit } from './document-edits';
import { commitEdit, type Edit, type EditResult } from './level-edits';
import { saveLevelToState, type LevelDocument } from './level-state';
import { openSet, openSetIndex } from './library';
import { listPlayRecords, openPlayRecords, prepareLevel } from './library-edits';
import { createSetChanges, SetIndex } from './library-set';
import { findSetLevel, openPageEntry } from './set-level';
import { openSlots } from './slots';
import { createStampChange, getStampRecordType } from './stamps';
import { loadTemplateHashes } from './templates';
import { getTrashRecordType, getTrashedSetRecordType, type TrashEntry, type TrashItem } from './trash-items';

/** The set for restored levels whose own slot is occupied, or whose own set is gone or full. */
const RESTORED_SET_ID = 'restored';

/** Where an item was restored to. */
export type Destination = { setId: string } | { slotIndex: number } | 'stamps';

interface Restoration extends Edit {
  destination: Destination;
}

async function prepareSetRestoration(levelType: LevelType, itemId: string): Promise<Restoration | undefined> {
  const { value: trashedSet } = await openRecord(getTrashedSetRecordType(levelType), itemId);
  if (!trashedSet) return undefined;
  const setId = (await openSet(levelType, trashedSet.setId)).isStored ? createId() : trashedSet.setId;
  const playRecords = new Map(trashedSet.playRecords);
  const playHandles = await openPlayRecords(levelType, setId);
  const playChanges = listPlayRecords(levelType, trashedSet.setId).flatMap(([type, id], index): Change[] => {
    const { value } = new RecordHandle(type, id, playRecords.get(`${type.name}/${id}`));
    return value && !playHandles[index].value ? [playHandles[index].createChange(value)] : [];
  });
  return {
    changes: [...createSetChanges(levelType, setId, trashedSet), ...playChanges],
    destination: { setId },
  };
}

function prepareStampRestoration(
  levelType: LevelType,
  { stampGrid, savedAt }: TrashItem,
): Restoration | undefined {
  const parsed = v.safeParse(getStampRecordType(levelType).schema, { grid: stampGrid, savedAt });
  return parsed.success
    ? { changes: [createStampChange(levelType, parsed.output)], destination: 'stamps' }
    : undefined;
}

/** Returns the edit that puts `item` into `document`, or undefined if that would replace the player's work. */
async function prepareInPlaceEdit(
  levelType: LevelType,
  { level, isDraft }: TrashItem,
  document: LevelDocument,
): Promise<Edit | undefined> {
  const { state, location } = document;
  if ([state.level, state.draft].some((shown) => shown && isSameLevel(shown, level)))
    return { changes: document.handles.map((handle) => handle.createCheck()) };
  if (isDraft) return state.draft ? undefined : createStateEdit(document, { ...state, draft: level });
  const isVacant = location.setId
    ? isSameLevel(state.level, levelType.blankLevel)
    : (await loadTemplateHashes(levelType)).has(hashLevel(state.level));
  return isVacant
    ? createStateEdit(document, { ...saveLevelToState(state, level), draft: state.draft })
    : undefined;
}

async function prepareLevelRestoration(
  levelType: LevelType,
  item: TrashItem,
  newSetName: string,
): Promise<Restoration | undefined> {
  const { level, location } = item;
  const insert = async (set: SetIndex, levelId?: string): Promise<Restoration | undefined> => {
    // A draft that is restored before its saved level gets a blank one, which the saved level may later replace.
    const draft = levelId && item.isDraft ? level : undefined;
    const document = await prepareLevel(set, draft ? levelType.blankLevel : level, { levelId, newSetName });
    return (
      document && {
        changes: document.createChanges({ ...document.state, draft }),
        destination: { setId: set.id },
      }
    );
  };
  let restoration: Restoration | undefined;
  if (location?.setId) {
    const { setId } = location;
    const set = await openSetIndex(levelType, setId);
    const document = findSetLevel(await openPageEntry(levelType, { ...location, setId }));
    const edit = document && (await prepareInPlaceEdit(levelType, item, document));
    if (edit) restoration = { ...edit, destination: { setId } };
    else if (set.exists) restoration = await insert(set, document ? undefined : location.levelId);
  } else if (location) {
    const slot = (await openSlots(levelType)).find((other) => other.location.levelId === location.levelId);
    const edit = slot && (await prepareInPlaceEdit(levelType, item, slot));
    restoration = edit && { ...edit, destination: { slotIndex: slot.index } };
  }
  return (
    restoration ??
    (await insert(await openSetIndex(levelType, RESTORED_SET_ID))) ??
    insert(new SetIndex(levelType))
  );
}

async function prepareRestoration(
  levelType: LevelType,
  { id, item }: TrashEntry,
  newSetName: string,
): Promise<Restoration | undefined> {
  if (item.set) return prepareSetRestoration(levelType, id);
  if (item.stampGrid) return prepareStampRestoration(levelType, item);
  return prepareLevelRestoration(levelType, item, newSetName);
}

/** Restores `entry`. `newSetName` names the set for a level that cannot be restored to its original location. */
export async function restoreFromTrash(
  levelType: LevelType,
  entry: TrashEntry,
  newSetName: string,
): Promise<{ result: EditResult; destination?: Destination }> {
  // Another tab, or a first tap, may have restored it already.
  if (!(await openRecord(getTrashRecordType(levelType), entry.id)).value) return { result: 'conflict' };
  const restoration = await prepareRestoration(levelType, entry, newSetName);
  if (!restoration) return { result: 'conflict' };
  const { result } = await commitEdit(levelType, { ...restoration, removed: [entry] });
  return { result, destination: restoration.destination };
}

export async function deletePermanently(levelType: LevelType, entries: TrashEntry[]): Promise<EditResult> {
  return (await commitEdit(levelType, { changes: [], removed: entries })).result;
}
