import { hashLevel } from '../../levels/level-hash';
import type { LevelType } from '../../levels/level-type';
import { listVersions } from '../level-state';
import { createSetDiscard, createStateDiscards, hashSet, type Discard } from '../trash-items';
import type { ParsedRecords } from './parsed-records';

/**
 * Returns the sets and the slots' levels of `current` that `incoming` lacks. `incomingSetHashes` is for a
 * caller that has already hashed the sets of `incoming`.
 */
export function findDisplaced(
  levelType: LevelType,
  current: ParsedRecords,
  incoming: ParsedRecords,
  incomingSetHashes = incoming.listSets(levelType).map(hashSet),
): Discard[] {
  const incomingSlots = incoming.listSlots(levelType);
  const listHashes = (includeVersions: boolean): string[] =>
    incomingSlots.flatMap(({ state }) =>
      listVersions(includeVersions ? state : { ...state, versions: [] }).map(({ level }) => hashLevel(level)),
    );
  const [shownHashes, allHashes] = [listHashes(false), listHashes(true)];
  return [
    ...current
      .listSlots(levelType)
      .flatMap((slot) => createStateDiscards(slot, undefined, 'restore'))
      // The earlier versions have the cause `overwritten`.
      .filter(({ id, item }) => !(item.cause === 'overwritten' ? allHashes : shownHashes).includes(id)),
    ...current
      .listSets(levelType)
      .filter((set) => set.isStored && !incomingSetHashes.includes(hashSet(set)))
      .map((set) => createSetDiscard(set, 'restore', current.getPlayHandles(set))),
  ];
}
