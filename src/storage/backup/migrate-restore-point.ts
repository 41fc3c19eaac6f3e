import type { LevelType } from '../../levels/level-type';
import { commitEdit } from '../level-edits';
import { findDisplaced } from './displaced-levels';
import { ParsedRecords } from './parsed-records';
import { loadRestorePoint, openRestorePoints, RESTORE_POINT_PREFIX } from './restore-points';
import { readSnapshot } from './snapshot';

/**
 * Release 1.1.0 kept the levels that a restore displaced only in its restore point. Copies them to the trash
 * of the default level type, if `levelTypes` includes it.
 */
export async function migrateRestorePoint(levelTypes: readonly LevelType[]): Promise<void> {
  const levelType = levelTypes.find(({ isDefault }) => isDefault);
  if (!levelType) return;
  const { handle, points } = await openRestorePoints();
  const backup = !handle.value && points.length && (await loadRestorePoint(RESTORE_POINT_PREFIX));
  if (!backup) return;
  const discards = findDisplaced(
    levelType,
    new ParsedRecords([levelType], backup.records),
    new ParsedRecords([levelType], (await readSnapshot()).records),
  );
  await commitEdit(levelType, { changes: [handle.createChange({ points })], discards, isForced: true });
}
