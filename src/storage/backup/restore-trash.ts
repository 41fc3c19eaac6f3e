// What a restore does to the trash of one level type.
import { hashLevel } from '../../levels/level-hash';
import type { LevelType } from '../../levels/level-type';
import type { Change } from '../database/records';
import { createPlanChanges, createTrashPlan, getLiveIds, listTrash, selectReturningEntries } from '../trash';
import {
  getSetItemId,
  getTrashedSetRecordType,
  getTrashRecordType,
  hashSet,
  type Discard,
} from '../trash-items';
import { findDisplaced } from './displaced-levels';
import type { ParsedRecords } from './parsed-records';

function listTrashItems(levelType: LevelType, parsed: ParsedRecords): Discard[] {
  return [...parsed.getHandles(getTrashRecordType(levelType))].flatMap(([id, { value: item }]) => {
    const trashedSet = parsed.getHandles(getTrashedSetRecordType(levelType)).get(id)?.value;
    return item && (trashedSet || !item.set) ? [{ id, item, trashedSet, keepsExistingItem: true }] : [];
  });
}

/**
 * Returns the changes that add the trash of `incoming` and the displaced levels of `current`, and that remove
 * what an earlier restore displaced and this one brings back. Returns undefined if the player declines an eviction.
 */
export async function createTrashMergeChanges(
  levelType: LevelType,
  current: ParsedRecords,
  incoming: ParsedRecords,
): Promise<Change[] | undefined> {
  const [slots, sets] = [incoming.listSlots(levelType), incoming.listSets(levelType)];
  const setHashes = sets.map(hashSet);
  const liveIds = getLiveIds(slots, sets, setHashes);
  for (const [index, set] of sets.entries())
    liveIds.add(getSetItemId(setHashes[index], incoming.getPlayHandles(set)));
  const draftIds = slots.flatMap(({ state }) => (state.draft ? hashLevel(state.draft) : []));
  const removed = selectReturningEntries(
    (await listTrash(levelType)).filter(({ item }) => item.cause === 'restore'),
    { returningIds: new Set([...liveIds, ...draftIds]) },
  );
  const discards = [
    ...listTrashItems(levelType, incoming),
    ...findDisplaced(levelType, current, incoming, setHashes),
  ];
  const plan = await createTrashPlan(levelType, discards, { removed, liveIds });
  return plan && createPlanChanges(levelType, plan, removed);
}
