import type { Level } from '../levels/level';
import { MAX_SET_LEVELS, type LevelSet } from '../levels/level-set';
import type { LevelType } from '../levels/level-type';
import { getBuiltInSets } from './built-in-sets';
import { RecordHandle, type Change } from './database/records';
import { createId } from './database/stored-record';
import { getShownLevel } from './level-state';
import { findSetLevel, PageEntry, type SetLevel } from './set-level';
import {
  parseLevelId,
  getSetIndexRecordType,
  getSetPageRecordType,
  type SetContent,
  type SetIndexRecord,
  type SetPage,
} from './set-records';

const EMPTY_INDEX: SetIndexRecord = { name: '', addedAt: 0, levelIds: [] };

/** A set's name and order, without its levels. */
export class SetIndex {
  constructor(
    readonly levelType: LevelType,
    readonly indexHandle = new RecordHandle(getSetIndexRecordType(levelType), createId()),
  ) {}

  get id(): string {
    return this.indexHandle.id;
  }

  protected get builtInContent(): SetContent | undefined {
    return getBuiltInSets(this.levelType).get(this.id);
  }

  /** The name that the set has unless the player renames it. Undefined unless the set is built in. */
  get builtInName(): string | undefined {
    return this.builtInContent?.index.name;
  }

  get exists(): boolean {
    return this.record !== EMPTY_INDEX;
  }

  get record(): SetIndexRecord {
    return this.indexHandle.value ?? this.builtInContent?.index ?? EMPTY_INDEX;
  }

  get name(): string {
    return this.record.name;
  }

  get author(): string | undefined {
    return this.record.author;
  }

  get description(): string | undefined {
    return this.record.description;
  }

  /** The one check of the level limit. Only adding is limited, so a set above it still opens. */
  canAdd(levelCount: number): boolean {
    return this.record.levelIds.length + levelCount <= MAX_SET_LEVELS;
  }

  get isFull(): boolean {
    return !this.canAdd(1);
  }

  /** Returns the ids of the present levels in order, and each deleted level's after its former predecessor. */
  listAllLevelIds(): string[] {
    const { levelIds, formerLevelIds = [] } = this.record;
    const groups = new Map(levelIds.map((id) => [id, [id]]));
    const leadingIds: string[] = [];
    let group = leadingIds;
    for (const id of formerLevelIds) {
      if (!groups.has(id)) group.push(id);
      group = groups.get(id) ?? group;
    }
    return [leadingIds, ...groups.values()].flat();
  }

  createIndexChange(changes: Partial<SetIndexRecord>): Change {
    return this.indexHandle.createChange({
      ...this.record,
      addedAt: this.record.addedAt || Date.now(),
      ...changes,
    });
  }
}

/** A set with all of its levels, as it was when opened. */
export class LibrarySet extends SetIndex implements LevelSet {
  readonly documents: SetLevel[];
  /** Each level's draft if it has one, and otherwise its saved level. */
  readonly levels: Level[];
  /** The id of each of `levels`. Unlike `record.levelIds`, it omits the levels of unreadable pages. */
  readonly levelIds: string[];

  /** `pageHandles` is keyed by page id. */
  constructor(
    levelType: LevelType,
    indexHandle: RecordHandle<SetIndexRecord>,
    readonly pageHandles: Map<string, RecordHandle<SetPage>>,
  ) {
    super(levelType, indexHandle);
    this.documents = this.record.levelIds.flatMap((levelId) => findSetLevel(this.getEntry(levelId)) ?? []);
    this.levelIds = this.documents.map(({ location }) => location.levelId);
    this.levels = this.documents.map(({ state }) => getShownLevel(state));
  }

  getEntry(levelId: string): PageEntry {
    const { pageId } = parseLevelId(levelId);
    const handle =
      this.pageHandles.get(pageId) ??
      new RecordHandle(getSetPageRecordType(this.levelType), `${this.id}/${pageId}`);
    this.pageHandles.set(pageId, handle);
    return new PageEntry(this.levelType, { setId: this.id, levelId }, handle);
  }

  get handles(): RecordHandle<unknown>[] {
    return [this.indexHandle, ...this.pageHandles.values()];
  }

  /** False for a built-in set that the player has not changed. */
  get isStored(): boolean {
    return this.handles.some(({ value }) => value);
  }

  get content(): SetContent {
    const storedPages = [...this.pageHandles].flatMap(([pageId, { value }]) =>
      value ? [[pageId, value] as const] : [],
    );
    return {
      index: this.record,
      pages: [...new Map([...(this.builtInContent?.pages ?? []), ...storedPages])],
    };
  }
}

/** Returns the changes that add `pages`, which must have no records, to the set `setId`. */
export function createPageCreations(
  levelType: LevelType,
  setId: string,
  pages: SetContent['pages'],
): Change[] {
  return pages.map(([pageId, page]) =>
    new RecordHandle(getSetPageRecordType(levelType), `${setId}/${pageId}`).createChange(page),
  );
}

/** Returns the changes that store `content` as the set `setId`, which must have no records. */
export function createSetChanges(
  levelType: LevelType,
  setId: string,
  { index, pages }: SetContent,
): Change[] {
  return [
    new RecordHandle(getSetIndexRecordType(levelType), setId).createChange(index),
    ...createPageCreations(levelType, setId, pages),
  ];
}

/** Returns a set that holds `content` under a new id, and that is not in the database. */
export function createDetachedSet(levelType: LevelType, { index, pages }: SetContent): LibrarySet {
  const indexHandle = Object.assign(new SetIndex(levelType).indexHandle, { value: index });
  const pageHandles = pages.map(([pageId, value]) => {
    const handle = new RecordHandle(getSetPageRecordType(levelType), `${indexHandle.id}/${pageId}`);
    return [pageId, Object.assign(handle, { value })] as const;
  });
  return new LibrarySet(levelType, indexHandle, new Map(pageHandles));
}

/** Returns the player's sets, newest first, and then the built-in ones. */
export function createSetIndexes(
  levelType: LevelType,
  indexHandles: Map<string, RecordHandle<SetIndexRecord>>,
): SetIndex[] {
  const userSets = [...indexHandles.values()]
    .filter(({ id, value }) => value && !getBuiltInSets(levelType).has(id))
    .map((handle) => new SetIndex(levelType, handle))
    .sort((a, b) => b.record.addedAt - a.record.addedAt || a.name.localeCompare(b.name));
  const builtInSets = [...getBuiltInSets(levelType).keys()].map(
    (id) =>
      new SetIndex(levelType, indexHandles.get(id) ?? new RecordHandle(getSetIndexRecordType(levelType), id)),
  );
  return [...userSets, ...builtInSets];
}

/** Regroups handles keyed `<set id>/<page id>` by set id, then by page id. */
export function groupPages(
  pageHandles: Map<string, RecordHandle<SetPage>>,
): Map<string, Map<string, RecordHandle<SetPage>>> {
  const groups = new Map<string, Map<string, RecordHandle<SetPage>>>();
  for (const [id, handle] of pageHandles) {
    const [setId, pageId] = id.split('/');
    groups.set(setId, (groups.get(setId) ?? new Map()).set(pageId, handle));
  }
  return groups;
}

export function createLibrary(
  levelType: LevelType,
  indexHandles: Map<string, RecordHandle<SetIndexRecord>>,
  pageHandles: Map<string, RecordHandle<SetPage>>,
): LibrarySet[] {
  const pagesBySet = groupPages(pageHandles);
  return createSetIndexes(levelType, indexHandles).map(
    ({ id, indexHandle }) => new LibrarySet(levelType, indexHandle, pagesBySet.get(id) ?? new Map()),
  );
}
