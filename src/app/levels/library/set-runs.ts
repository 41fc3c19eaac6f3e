import { msg, str } from '@lit/localize';
import type { LevelType } from '../../../levels/level-type';
import { openRecord, openRecords } from '../../../storage/database/records';
import { runRecordType, type RunSummary } from '../../../storage/saves';
import { getSetNamespace } from '../../../storage/set-records';
import { SLOTS_ID } from '../paths';

/** Returns the autosaved run of each set that has one, by set id. The slots have the id SLOTS_ID. */
export async function loadSetRuns(levelType: LevelType): Promise<Map<string, RunSummary | undefined>> {
  const idPrefix = getSetNamespace(levelType, '');
  const [slotsHandle, handles] = await Promise.all([
    openRecord(runRecordType, `${levelType.id}/auto`, { isOptional: true }),
    openRecords(runRecordType, idPrefix, { isOptional: true }),
  ]);
  const runs = new Map([[SLOTS_ID, slotsHandle.value]]);
  for (const [id, { value }] of handles) {
    const [setId, slotId] = id.slice(idPrefix.length).split('/');
    if (slotId === 'auto') runs.set(setId, value);
  }
  return runs;
}

export function formatRunProgress({ stats }: RunSummary): string {
  const level = stats.level ?? 1;
  return msg(str`Playing level ${level}`);
}
