// Replaces everything with a backup. The levels and sets that this displaces go to the trash, and stars and stamps merge.
import type { LevelType } from '../../levels/level-type';
import { enqueueWrite, flushPendingWrites, writeRecords, writeToDatabase } from '../database/record-store';
import { createWrite, type Change } from '../database/records';
import { ignoreReadError, storageOptions, unreadableRecords } from '../database/storage-status';
import {
  createRevision,
  getRevision,
  QUARANTINE_PREFIX,
  type RawRecords,
  type StoredRecord,
  type Write,
} from '../database/stored-record';
import { levelRevision } from '../level-edits';
import { preferencesRecordType } from '../preferences';
import { getStampRecordType } from '../stamps';
import { getTrashRecordType, getTrashedSetRecordType } from '../trash-items';
import { migrateRestorePoint } from './migrate-restore-point';
import { ParsedRecords } from './parsed-records';
import { createCampaignChanges } from './restore-campaign';
import { createRestorePointWrites, openRestorePoints } from './restore-points';
import { createTrashMergeChanges } from './restore-trash';
import { convertToBackup, readSnapshot, replaceRevision } from './snapshot';

/** `refused`: the database could not be read or written. Nothing changed unless it is `stored` or `pending`. */
export type RestoreResult = 'stored' | 'pending' | 'conflict' | 'canceled' | 'refused';

/** Returns true for the keys that a restore merges instead of replacing: the trash and the quarantine. */
function isMergedKey(levelTypes: readonly LevelType[], key: string): boolean {
  const trashTypes = levelTypes.flatMap((type) => [getTrashRecordType(type), getTrashedSetRecordType(type)]);
  return key.startsWith(QUARANTINE_PREFIX) || trashTypes.some(({ name }) => key.startsWith(`${name}/`));
}

/** Returns the keys of the readable stamps. A restore deletes none of them. */
function listStampKeys(parsed: ParsedRecords): string[] {
  const handles = parsed.levelTypes.flatMap((type) => parsed.listReadable(getStampRecordType(type)));
  return handles.map(({ key }) => key);
}

/** Returns the writes that replace `stored`, whose parsed form is `current`, with `incoming`, except `retainedKeys`. */
function createReplacementWrites(
  stored: RawRecords,
  current: ParsedRecords,
  incoming: ParsedRecords,
  retainedKeys: Set<string>,
  revision: number,
): Write[] {
  // Readable trash items are added by `createTrashMergeChanges`.
  const isAdded = (key: string): boolean =>
    !stored.has(key) && (key.startsWith(QUARANTINE_PREFIX) || incoming.unreadableKeys.has(key));
  const toJson = (record: unknown): string => JSON.stringify(replaceRevision(record));
  return [...new Set([...stored.keys(), ...incoming.records.keys()])]
    .filter((key) => !retainedKeys.has(key))
    .filter((key) => !isMergedKey(incoming.levelTypes, key) || isAdded(key))
    .map((key) => ({
      key,
      record: replaceRevision(incoming.records.get(key), revision) as StoredRecord | undefined,
      expectedRevision: getRevision(stored.get(key)),
      quarantineExisting:
        current.unreadableKeys.has(key) && toJson(stored.get(key)) !== toJson(incoming.records.get(key)),
    }));
}

/**
 * Replaces everything with `incoming` in one transaction, which also stores a restore point. `pointKey`
 * names the restore point that `incoming` came from, if it did not come from a file.
 */
export async function restoreBackup(incoming: ParsedRecords, pointKey?: string): Promise<RestoreResult> {
  const { levelTypes } = incoming;
  await migrateRestorePoint(levelTypes).catch(ignoreReadError);
  const isFlushed = await flushPendingWrites();
  const { records: stored, isPartial } = await readSnapshot();
  const isInMemory = isPartial && storageOptions.isMemoryOnly;
  if (!isInMemory && (isPartial || !isFlushed)) return 'refused';

  const current = new ParsedRecords(levelTypes, stored);
  const restorePoints = await openRestorePoints();
  const trashChanges: Change[] = [];
  for (const levelType of levelTypes) {
    const changes = await createTrashMergeChanges(levelType, current, incoming);
    if (!changes) return 'canceled';
    trashChanges.push(...changes);
  }

  const replaced = new Map([...stored].filter(([key]) => !isMergedKey(levelTypes, key)));
  const campaignWrites = createCampaignChanges(current, incoming, Boolean(pointKey)).map((change) => ({
    ...createWrite(change),
    quarantineExisting: Boolean(change.handle.error),
  }));
  const retainedKeys = new Set([...listStampKeys(current), ...campaignWrites.map(({ key }) => key)]);
  // A file that was restored and never used needs no restore point: the player has the file.
  const isUnusedFile =
    restorePoints.fileRevision !== undefined &&
    [...replaced].every(
      ([key, record]) =>
        getRevision(record) === restorePoints.fileRevision ||
        key.startsWith(preferencesRecordType.name) ||
        retainedKeys.has(key),
    );
  const revision = createRevision();
  const writes = [
    ...createReplacementWrites(stored, current, incoming, retainedKeys, revision),
    ...campaignWrites,
    ...trashChanges.map(createWrite),
    ...createRestorePointWrites(restorePoints, {
      added: isUnusedFile ? undefined : convertToBackup({ records: replaced, isPartial: false }),
      removedKey: pointKey,
      fileRevision: pointKey ? undefined : revision,
    }),
  ];
  const result = await enqueueWrite(() => (isInMemory ? writeRecords : writeToDatabase)(writes, 'strict'));
  if (result === 'pending' && !isInMemory) return 'refused';
  if (result !== 'conflict') unreadableRecords.value = {};
  levelRevision.value++;
  return result;
}
