import type { LevelType } from '../../levels/level-type';
import { campaignRecordType } from '../campaign-progress';
import { createHandles, type RecordHandle, type RecordType } from '../database/records';
import { QUARANTINE_PREFIX, type RawRecords } from '../database/stored-record';
import { listPlayRecords } from '../library-edits';
import { createLibrary, type LibrarySet } from '../library-set';
import { migrateRecords } from '../migrations/migrate-records';
import { preferencesRecordType } from '../preferences';
import { runContentRecordType, runRecordType } from '../saves';
import { scoresRecordType } from '../scores';
import { getSetIndexRecordType, getSetPageRecordType } from '../set-records';
import { createSlots, getDraftRecordType, getSlotRecordType, type Slot } from '../slots';
import { getClipboardRecordType, getStampRecordType } from '../stamps';
import { getPatternsRecordType } from '../templates';
import { getTrashedSetRecordType, getTrashRecordType } from '../trash-items';
import { RESTORE_POINT_PREFIX } from './restore-points';

/** Returns every record type that a backup of `levelTypes` can hold. */
export function listRecordTypes(levelTypes: readonly LevelType[]): RecordType<unknown>[] {
  const getters = [
    getSlotRecordType,
    getDraftRecordType,
    getSetIndexRecordType,
    getSetPageRecordType,
    getPatternsRecordType,
    getClipboardRecordType,
    getStampRecordType,
    getTrashRecordType,
    getTrashedSetRecordType,
  ];
  return [
    preferencesRecordType,
    runRecordType,
    runContentRecordType,
    scoresRecordType,
    campaignRecordType,
    ...levelTypes.flatMap((levelType) => getters.map((getRecordType) => getRecordType(levelType))),
  ];
}

/** The migrated and parsed records of a profile or a backup. */
export class ParsedRecords {
  readonly records: RawRecords;
  /** The keys of the records that are corrupt, newer or of no known type. */
  readonly unreadableKeys: Set<string>;
  private readonly handlesByType: Map<RecordType<unknown>, Map<string, RecordHandle<unknown>>>;

  constructor(
    readonly levelTypes: readonly LevelType[],
    source: Iterable<[string, unknown]>,
  ) {
    const records = new Map([...source].filter(([key]) => !key.startsWith(RESTORE_POINT_PREFIX)));
    const defaultType = levelTypes.find(({ isDefault }) => isDefault);
    this.records = defaultType ? migrateRecords(defaultType, records) : records;
    const recordTypes = listRecordTypes(levelTypes);
    this.handlesByType = new Map(recordTypes.map((type) => [type, createHandles(type, this.records)]));
    this.unreadableKeys = new Set(
      [...this.records.keys()].filter((key) => !key.startsWith(QUARANTINE_PREFIX)),
    );
    for (const type of recordTypes)
      for (const { key } of this.listReadable(type)) this.unreadableKeys.delete(key);
  }

  getHandles<Value>(type: RecordType<Value>): Map<string, RecordHandle<Value>> {
    return this.handlesByType.get(type) as Map<string, RecordHandle<Value>>;
  }

  listReadable<Value>(type: RecordType<Value>): RecordHandle<Value>[] {
    return [...this.getHandles(type).values()].filter(({ error }) => !error);
  }

  listSlots(levelType: LevelType): Slot[] {
    const slotHandles = this.getHandles(getSlotRecordType(levelType));
    return createSlots(levelType, slotHandles, this.getHandles(getDraftRecordType(levelType)));
  }

  listSets(levelType: LevelType): LibrarySet[] {
    const indexHandles = this.getHandles(getSetIndexRecordType(levelType));
    return createLibrary(levelType, indexHandles, this.getHandles(getSetPageRecordType(levelType)));
  }

  /** Returns the saved games and the scores of `set`. */
  getPlayHandles({ levelType, id: setId }: LibrarySet): RecordHandle<unknown>[] {
    return listPlayRecords(levelType, setId).flatMap(([type, id]) => this.getHandles(type).get(id) ?? []);
  }
}
