// The limits of "Recently deleted", and its eviction policy. Each level type has its own trash.
import { hashLevel } from '../levels/level-hash';
import type { LevelType } from '../levels/level-type';
import type { ReadOptions } from './database/record-store';
import { openRecords, type Change } from './database/records';
import { pendingWriteCount } from './database/storage-status';
import { openLibrary } from './library';
import type { LibrarySet } from './library-set';
import { openSlots, type Slot } from './slots';
import { loadTemplateHashes } from './templates';
import {
  createTrashChanges,
  getSetItemId,
  getTrashRecordType,
  hashSet,
  type Discard,
  type TrashEntry,
} from './trash-items';

export const TRASH_LIMITS = { itemCount: 500, size: 50_000_000 };

/** An eviction that needs confirmation frees space down to this fraction of the limits, so that prompts are rare. */
const TARGET_FILL_RATIO = 0.9;

type EvictionPrompt = (levelType: LevelType, entries: TrashEntry[]) => Promise<boolean>;

let confirmEviction: EvictionPrompt | undefined;

/** `prompt` asks whether `entries`, which exist nowhere else, may be deleted permanently to free space. */
export function setEvictionPrompt(prompt: EvictionPrompt): void {
  confirmEviction = prompt;
}

/** Returns the items, newest first. */
export async function listTrash(levelType: LevelType, options?: ReadOptions): Promise<TrashEntry[]> {
  const handles = await openRecords(getTrashRecordType(levelType), '', options);
  return [...handles]
    .flatMap(([id, { value }]) => (value ? [{ id, item: value }] : []))
    .sort((a, b) => b.item.deletedAt - a.item.deletedAt);
}

export function getTrashSize(entries: TrashEntry[]): number {
  return entries.reduce((sum, { item }) => sum + item.size, 0);
}

/** Returns the fewest of `entries`, from its end, without which the rest fill at most `ratio` of the limits. */
function selectOverflow(entries: TrashEntry[], ratio: number): TrashEntry[] {
  let size = 0;
  const overflowIndex = entries.findIndex(
    ({ item }, index) =>
      (size += item.size) > TRASH_LIMITS.size * ratio || index >= TRASH_LIMITS.itemCount * ratio,
  );
  return overflowIndex < 0 ? [] : entries.slice(overflowIndex);
}

/** Returns the item ids that `sets` and all saved levels and versions would have. Drafts change, so they do not count. */
export function getLiveIds(slots: Slot[], sets: LibrarySet[], setHashes = sets.map(hashSet)): Set<string> {
  const documents = [...slots, ...sets.flatMap((set) => set.documents)];
  return new Set([
    ...documents.flatMap(({ state }) => [state, ...state.versions].map(({ level }) => hashLevel(level))),
    ...setHashes.map((setHash) => getSetItemId(setHash)),
  ]);
}

/**
 * Returns those of `entries` that leave the trash when an undo or a restore brings content back: the entries
 * with `returningIds`, by default all. With `isHistoryStep`, drafts stay in the trash, because the next undo
 * in the editor may revert the draft's own edits.
 */
export function selectReturningEntries(
  entries: TrashEntry[],
  { returningIds, isHistoryStep }: { returningIds?: ReadonlySet<string>; isHistoryStep?: boolean } = {},
): TrashEntry[] {
  return entries.filter(
    ({ id, item }) => (returningIds?.has(id) ?? true) && !(isHistoryStep && item.isDraft),
  );
}

interface TrashPlan {
  added: Discard[];
  /** Those of `added` that were not in the trash already. */
  created: Discard[];
  evicted: TrashEntry[];
}

/** Returns the changes that carry out `plan`, and that take `removed` out of the trash. */
export function createPlanChanges(
  levelType: LevelType,
  { added, evicted }: TrashPlan,
  removed: TrashEntry[] = [],
): Change[] {
  const removals = [...removed, ...evicted].filter(({ id }) => !added.some((discard) => discard.id === id));
  return [
    ...removals.flatMap((entry) => createTrashChanges(levelType, entry, true)),
    ...added.flatMap((discard) => createTrashChanges(levelType, discard)),
  ];
}

export interface TrashPlanOptions {
  /** Entries that the same commit takes out of the trash. */
  removed?: TrashEntry[];
  /** The ids of the levels and sets that exist after the commit. By default, those that exist now. */
  liveIds?: Set<string>;
  /** Exceeds the limits instead of asking. The next deletion asks. */
  isForced?: boolean;
}

/**
 * Decides what adding `discards` puts in the trash and what it evicts: first copies of levels that still
 * exist, then overwritten levels, then the rest, oldest first. Returns undefined if the player declines the eviction.
 */
export async function createTrashPlan(
  levelType: LevelType,
  discards: Discard[],
  { removed = [], liveIds, isForced }: TrashPlanOptions = {},
): Promise<TrashPlan | undefined> {
  const [listed, templateHashes] = await Promise.all([
    listTrash(levelType, { isOptional: true }),
    loadTemplateHashes(levelType),
  ]);
  const existing = listed.filter(({ id }) => !removed.some((entry) => entry.id === id));
  const existingItems = new Map(existing.map(({ id, item }) => [id, item]));
  // An item that is there already is written again, since it may be pending or deleted by another tab.
  const additions = new Map(
    discards
      .filter(({ id }) => !templateHashes.has(id))
      .map((discard) => [
        discard.id,
        { ...discard, item: (discard.keepsExistingItem && existingItems.get(discard.id)) || discard.item },
      ]),
  );
  // Every save adds an overwritten level, so these are evicted before anything that was deleted or discarded.
  const isOverwritten = ({ item }: TrashEntry): number => Number(item.cause === 'overwritten');
  const older = existing
    .filter(({ id }) => !additions.has(id))
    .sort((a, b) => isOverwritten(a) - isOverwritten(b));
  const newer: Discard[] = [...additions.values()].reverse();
  let evicted: TrashEntry[] = [];

  if (!isForced && newer.length && selectOverflow([...newer, ...older], 1).length) {
    // While writes are pending, a level that seems to exist may not be on disk.
    const retainedIds =
      liveIds ??
      (pendingWriteCount.value
        ? new Set()
        : getLiveIds(await openSlots(levelType), await openLibrary(levelType)));
    const copies = older.filter(({ id }) => retainedIds.has(id));
    const oversized = newer.filter(({ item }) => item.size > TRASH_LIMITS.size);
    const unique = [...newer, ...older].filter(
      (entry) => !copies.includes(entry) && !oversized.includes(entry),
    );
    const overflow = selectOverflow(unique, 1);
    const headroomEvictions = overflow.length
      ? selectOverflow(unique, TARGET_FILL_RATIO).filter((entry) => older.includes(entry))
      : [];
    const uniqueEvictions = [...new Set([...oversized, ...overflow, ...headroomEvictions])];
    if (uniqueEvictions.length && !(await confirmEviction?.(levelType, uniqueEvictions))) return undefined;
    evicted = [...copies, ...uniqueEvictions];
  }
  const added = newer.filter((entry) => !evicted.includes(entry));
  return { added, created: added.filter(({ id }) => !existingItems.has(id)), evicted };
}
