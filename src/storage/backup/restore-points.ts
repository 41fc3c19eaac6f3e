// What the latest restores replaced, so that each can be undone with its saved games, scores and settings.
import * as v from 'valibot';
import { countSchema, migrateAndParse } from '../../core/schema';
import { readRange, runAfterQueuedWrites } from '../database/record-store';
import { createWrite, openRecord, type RecordHandle, type RecordType } from '../database/records';
import { createId, createRecord, type StoredRecord, type Write } from '../database/stored-record';
import { backupFormat, type Backup } from './backup-file';

const MAX_RESTORE_POINT_COUNT = 3;

/** By itself it is the key of release 1.1.0's only restore point. */
export const RESTORE_POINT_PREFIX = 'before-restore';

const indexSchema = v.object({
  /** Newest first. */
  points: v.array(v.object({ key: v.string(), createdAt: countSchema })),
  /** The revision of the records that the last restore wrote, if it was from a file. */
  fileRevision: v.optional(v.number()),
});

type RestorePointIndex = v.InferOutput<typeof indexSchema>;
export type RestorePoint = RestorePointIndex['points'][number];

const indexRecordType: RecordType<RestorePointIndex> = {
  name: RESTORE_POINT_PREFIX,
  version: 1,
  schema: indexSchema,
};

interface RestorePoints extends RestorePointIndex {
  handle: RecordHandle<RestorePointIndex>;
}

export async function loadRestorePoint(key: string): Promise<Backup | undefined> {
  const records = await runAfterQueuedWrites(() => readRange({ first: key, last: key }, { isBulk: true }));
  const record = records.get(key) as Partial<StoredRecord> | undefined;
  const parsed = migrateAndParse(backupFormat, record?.version, record?.value);
  return parsed.ok ? parsed.value : undefined;
}

export async function openRestorePoints(): Promise<RestorePoints> {
  const handle = await openRecord(indexRecordType, 'index');
  if (handle.value) return { handle, ...handle.value };
  const v1Point = await loadRestorePoint(RESTORE_POINT_PREFIX);
  return { handle, points: v1Point ? [{ key: RESTORE_POINT_PREFIX, createdAt: v1Point.createdAt }] : [] };
}

interface RestorePointUpdate {
  /** The state to add as the newest point. */
  added?: Backup;
  /** The key of the point that is being restored. */
  removedKey?: string;
  fileRevision?: number;
}

export function createRestorePointWrites(
  { handle, points }: RestorePoints,
  { added, removedKey, fileRevision }: RestorePointUpdate,
): Write[] {
  const key = `${RESTORE_POINT_PREFIX}/${createId()}`;
  const nextPoints = [
    ...(added ? [{ key, createdAt: added.createdAt }] : []),
    ...points.filter((point) => point.key !== removedKey),
  ].slice(0, MAX_RESTORE_POINT_COUNT);
  return [
    createWrite(handle.createChange({ points: nextPoints, fileRevision })),
    ...(added ? [{ key, record: createRecord(backupFormat, added) }] : []),
    ...points.filter((point) => !nextPoints.includes(point)).map((point) => ({ key: point.key })),
  ];
}
