import type { LevelType } from '../levels/level-type';
import { getBuiltInSets } from './built-in-sets';
import { openRecord, type Change, type RecordHandle } from './database/records';
import type { LevelDocument, LevelLocation, LevelState } from './level-state';
import { parseLevelId, getSetPageRecordType, storePageEntry, type SetPage } from './set-records';

export type SetLevelLocation = Required<LevelLocation>;

/** A position in a page. It may be empty: `storedState` is then undefined. */
export class PageEntry {
  constructor(
    private readonly levelType: LevelType,
    readonly location: SetLevelLocation,
    readonly pageHandle: RecordHandle<SetPage>,
  ) {}

  get builtInPage(): SetPage | undefined {
    const { pageId } = parseLevelId(this.location.levelId);
    return getBuiltInSets(this.levelType)
      .get(this.location.setId)
      ?.pages.find(([id]) => id === pageId)?.[1];
  }

  get storedState(): LevelState | undefined {
    return (
      (this.pageHandle.value ?? this.builtInPage)?.[parseLevelId(this.location.levelId).offset] ?? undefined
    );
  }
}

/** The next state of an entry. Null empties it. */
export type EntryWrite = readonly [entry: PageEntry, state: LevelState | null];

/**
 * Returns one change for each page that `writes` touch. Entries of one page must share its handle. A page with
 * no level left is deleted, unless a built-in one would return.
 */
export function createPageChanges(writes: readonly EntryWrite[]): Change[] {
  const pages = new Map<RecordHandle<SetPage>, { page: SetPage; isBuiltIn: boolean }>();
  for (const [{ pageHandle, builtInPage, location }, state] of writes) {
    const next = pages.get(pageHandle) ?? {
      page: [...(pageHandle.value ?? builtInPage ?? [])],
      isBuiltIn: Boolean(builtInPage),
    };
    storePageEntry(next.page, parseLevelId(location.levelId).offset, state);
    pages.set(pageHandle, next);
  }
  return [...pages].map(([handle, { page, isBuiltIn }]) =>
    handle.createChange(isBuiltIn || page.some(Boolean) ? page : undefined),
  );
}

export async function openPageEntry(levelType: LevelType, location: SetLevelLocation): Promise<PageEntry> {
  const { pageId } = parseLevelId(location.levelId);
  return new PageEntry(
    levelType,
    location,
    await openRecord(getSetPageRecordType(levelType), `${location.setId}/${pageId}`),
  );
}

/** A level of a set. */
export class SetLevel implements LevelDocument {
  /**
   * `initialState` is the state while `entry` is empty, and `insertion` holds the changes that then add the
   * level to its set's index with the first write.
   */
  constructor(
    readonly entry: PageEntry,
    private readonly initialState: LevelState,
    private readonly insertion: Change[] = [],
  ) {}

  get location(): SetLevelLocation {
    return this.entry.location;
  }

  get state(): LevelState {
    return this.entry.storedState ?? this.initialState;
  }

  get isNew(): boolean {
    return !this.entry.storedState;
  }

  get handles(): RecordHandle<unknown>[] {
    return [this.entry.pageHandle];
  }

  createChanges(state: LevelState): Change[] {
    return [...createPageChanges([[this.entry, state]]), ...(this.isNew ? this.insertion : [])];
  }
}

/** Returns undefined if `entry` is empty. */
export function findSetLevel(entry: PageEntry): SetLevel | undefined {
  return entry.storedState && new SetLevel(entry, entry.storedState);
}
