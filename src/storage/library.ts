import type { LevelType } from '../levels/level-type';
import { readConsistently } from './database/late-conflicts';
import { openRecord, openRecords } from './database/records';
import { SetIndex, LibrarySet, createLibrary, createSetIndexes, groupPages } from './library-set';
import { migrateStoredRecords } from './migrations/migrate-database';
import { getSetIndexRecordType, getSetPageRecordType } from './set-records';

/** The id of the set that stores the levels saved from links and codes. */
export const IMPORTED_SET_ID = 'kept';

export async function openSetIndexes(levelType: LevelType): Promise<SetIndex[]> {
  await migrateStoredRecords(levelType);
  return createSetIndexes(levelType, await openRecords(getSetIndexRecordType(levelType)));
}

export async function openSetIndex(levelType: LevelType, setId: string): Promise<SetIndex> {
  await migrateStoredRecords(levelType);
  return new SetIndex(levelType, await openRecord(getSetIndexRecordType(levelType), setId));
}

export async function openLibrary(levelType: LevelType): Promise<LibrarySet[]> {
  await migrateStoredRecords(levelType);
  const [indexHandles, pageHandles] = await readConsistently(() =>
    Promise.all([
      openRecords(getSetIndexRecordType(levelType)),
      openRecords(getSetPageRecordType(levelType)),
    ]),
  );
  return createLibrary(levelType, indexHandles, pageHandles);
}

export async function openSet(levelType: LevelType, setId: string): Promise<LibrarySet> {
  await migrateStoredRecords(levelType);
  const [indexHandle, pageHandles] = await readConsistently(() =>
    Promise.all([
      openRecord(getSetIndexRecordType(levelType), setId),
      openRecords(getSetPageRecordType(levelType), `${setId}/`),
    ]),
  );
  return new LibrarySet(levelType, indexHandle, groupPages(pageHandles).get(setId) ?? new Map());
}
