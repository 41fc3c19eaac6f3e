// The records of "Recently deleted". An item's id is a hash of its content, so a level is never there twice.
import * as v from 'valibot';
import { hashText } from '../core/math/hash';
import { countSchema } from '../core/schema';
import type { BaseLevelType } from '../levels/base-level-type';
import type { Level } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import { RecordHandle, type Change } from './database/records';
import { defineLevelRecordType } from './level-record-type';
import {
  levelLocationSchema,
  listVersions,
  listStateLevels,
  type LevelDocument,
  type LevelLocation,
  type LevelState,
  type LevelVersion,
} from './level-state';
import type { LibrarySet } from './library-set';
import { setIndexSchema, createSetPageSchema, type SetContent } from './set-records';

const TRASH_CAUSES = ['deleted', 'overwritten', 'draft', 'restore', 'conflict'] as const;

export type TrashCause = (typeof TRASH_CAUSES)[number];

/** For a set or a stamp, `level` is its thumbnail. */
export interface TrashItem extends LevelVersion {
  cause: TrashCause;
  deletedAt: number;
  /** The length of its content as JSON. */
  size: number;
  location?: LevelLocation;
  /** Present for a set, whose content is in a separate record. */
  set?: { name: string; levelCount: number };
  /** Present for a stamp. It is validated when the stamp is restored. */
  stampGrid?: unknown;
}

interface TrashedSet extends SetContent {
  setId: string;
  /** Its saved games and scores, as raw records. */
  playRecords: [key: string, record: unknown][];
}

export const getTrashRecordType = defineLevelRecordType<TrashItem>((levelSchema) => ({
  name: 'trash',
  version: 1,
  schema: v.object({
    cause: v.picklist(TRASH_CAUSES),
    deletedAt: countSchema,
    size: countSchema,
    level: levelSchema,
    savedAt: countSchema,
    isDraft: v.optional(v.boolean()),
    location: v.optional(levelLocationSchema),
    set: v.optional(v.object({ name: v.string(), levelCount: countSchema })),
    stampGrid: v.optional(v.unknown()),
  }),
  isUserContent: true,
}));

export const getTrashedSetRecordType = defineLevelRecordType<TrashedSet>((levelSchema) => ({
  name: 'trash-set',
  version: 1,
  schema: v.object({
    setId: v.string(),
    index: setIndexSchema,
    pages: v.array(v.tuple([v.string(), createSetPageSchema(levelSchema)])),
    playRecords: v.array(v.tuple([v.string(), v.unknown()])),
  }),
  isBulk: true,
}));

export interface TrashEntry {
  id: string;
  item: TrashItem;
}

/** An entry to add to the trash. */
export interface Discard extends TrashEntry {
  trashedSet?: TrashedSet;
  /** If the trash already has an item with this id, that item keeps its date and cause. */
  keepsExistingItem?: boolean;
}

export function createLevelDiscard(
  version: LevelVersion,
  cause: TrashCause,
  location?: LevelLocation,
): Discard {
  const item = {
    ...version,
    cause,
    deletedAt: Date.now(),
    size: JSON.stringify(version.level).length,
    location,
  };
  return { id: hashLevel(version.level), item };
}

export function createDraftDiscard(level: Level, cause: TrashCause, location?: LevelLocation): Discard {
  return createLevelDiscard({ level, savedAt: Date.now(), isDraft: true }, cause, location);
}

/**
 * Returns the discards for replacing the state of `document` with `next`, or for deleting it. The saved
 * level gets `cause`, even if it stays among the versions of `next`.
 */
export function createStateDiscards(
  { state, location }: Pick<LevelDocument, 'state' | 'location'>,
  next: LevelState | undefined,
  cause: TrashCause,
): Discard[] {
  const hashVersions = (versions: LevelVersion[] = []): string[] =>
    versions.map(({ level }) => hashLevel(level));
  const current = hashVersions(next && listVersions({ ...next, versions: [] }));
  const retained = [...current, ...hashVersions(next?.versions)];
  const toDiscard = (version: LevelVersion, savedCause: TrashCause): Discard =>
    createLevelDiscard(
      version.isDraft ? { ...version, savedAt: version.savedAt || Date.now() } : version,
      version.isDraft && cause !== 'restore' ? 'draft' : savedCause,
      location,
    );
  return [
    ...state.versions
      .map((version) => ({ ...toDiscard(version, 'overwritten'), keepsExistingItem: true }))
      .filter(({ id }) => !retained.includes(id)),
    ...listVersions({ ...state, versions: [] })
      .map((version) => toDiscard(version, cause))
      .filter(({ id }) => !current.includes(id)),
  ];
}

/** Sets with the same details, levels, drafts and versions have equal hashes. */
export function hashSet({ name, author, description, documents }: LibrarySet): string {
  const levelHashes = documents.map(({ state }) => listStateLevels(state).map(hashLevel));
  return hashText(JSON.stringify([name, levelHashes, ...[author, description].filter(Boolean)]));
}

/** Returns the item id of a set with the hash `setHash`, and with the saved games and scores in `playHandles`. */
export function getSetItemId(setHash: string, playHandles: RecordHandle<unknown>[] = []): string {
  return `set-${hashText(JSON.stringify([setHash, playHandles.flatMap(({ value }) => value ?? [])]))}`;
}

/** `playHandles` are the set's saved games and scores. */
export function createSetDiscard(
  set: LibrarySet,
  cause: TrashCause,
  playHandles: RecordHandle<unknown>[],
): Discard {
  const playRecords = playHandles
    .filter(({ value }) => value)
    .map(({ key, raw }): [string, unknown] => [key, raw]);
  const trashedSet = { setId: set.id, ...set.content, playRecords };
  const item = {
    cause,
    deletedAt: Date.now(),
    size: JSON.stringify(trashedSet).length,
    level: set.levels.find(set.levelType.isPlayable) ?? set.levels[0] ?? set.levelType.blankLevel,
    savedAt: 0,
    set: { name: set.name, levelCount: set.levels.length },
  };
  return { id: getSetItemId(hashSet(set), playHandles), item, trashedSet };
}

/** Returns the changes that store `discard`, or that delete it if `isRemoval`. They never conflict. */
export function createTrashChanges(
  levelType: BaseLevelType,
  { id, item, trashedSet }: Discard,
  isRemoval = false,
): Change[] {
  const changes = [
    new RecordHandle(getTrashRecordType(levelType), id).createChange(isRemoval ? undefined : item),
  ];
  if (item.set)
    changes.push(
      new RecordHandle(getTrashedSetRecordType(levelType), id).createChange(
        isRemoval ? undefined : trashedSet,
      ),
    );
  return changes.map((change) => ({ ...change, isUnconditional: true }));
}
