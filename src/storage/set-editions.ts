// A shared set carries an origin id and an edition, by which a library that has kept it recognizes an update.
import { hashText } from '../core/math/hash';
import { clamp } from '../core/math/scalar';
import { MAX_COUNT } from '../core/schema';
import { isSameLevel } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import type { LevelSet } from '../levels/level-set';
import type { LevelType } from '../levels/level-type';
import { isBlankLevel } from '../levels/new-level';
import { createId } from './database/stored-record';
import { commitEdit, commitUndoableEdit, type UndoableResult } from './level-edits';
import { createLevelState, saveLevelToState } from './level-state';
import { openSet, openSetIndex, openSetIndexes } from './library';
import type { LibrarySet } from './library-set';
import { createTransitionDiscards, type StateTransition } from './set-edits';
import { createPageChanges } from './set-level';
import { createLevelIds, type SetIndexRecord } from './set-records';

/** Stricter than `levelIdSchema`: with a leading zero in the offset, two ids could denote one entry. */
const RECEIVED_LEVEL_ID_PATTERN = /^[\da-z]{1,16}-[1-9]?\d$/;

function hashEdition(levelType: LevelType, { name, author, description, levels }: LevelSet): string {
  const levelHashes = levels.filter((level) => !isBlankLevel(levelType, level)).map(hashLevel);
  return hashText(JSON.stringify([name, author ?? '', description ?? '', levelHashes]));
}

/** Returns the ids that came with `set` if they are valid and unique, and otherwise the default ones. */
function getReceivedLevelIds({ levels, levelIds = [] }: LevelSet): string[] {
  const validIds = new Set(levelIds.filter((id) => RECEIVED_LEVEL_ID_PATTERN.test(id)));
  return validIds.size === levels.length ? [...validIds] : createLevelIds(levels.length);
}

/** Returns the fields of the index record that stores `set`. */
export function getReceivedFields(levelType: LevelType, set: LevelSet): Omit<SetIndexRecord, 'addedAt'> {
  const { name, author, description, originId, edition = 0 } = set;
  const received = originId ? { originId, edition, hash: hashEdition(levelType, set) } : undefined;
  return { name, author, description, levelIds: getReceivedLevelIds(set), received };
}

/**
 * Returns `set` as it is shared: with its drafts, without blank levels, and with an origin id and an edition. A
 * received set keeps those while it is unchanged. Once changed, it has an origin id of its own.
 */
export async function publishEdition(set: LibrarySet): Promise<LevelSet> {
  const { levelType, name, author, description } = set;
  const drawnIndexes = [...set.levels.keys()].filter((index) => !isBlankLevel(levelType, set.levels[index]));
  const indexes = drawnIndexes.length ? drawnIndexes : [...set.levels.keys()];
  const levels = indexes.map((index) => set.levels[index]);
  const content = {
    name,
    author,
    description,
    levels,
    levelIds: indexes.map((index) => set.levelIds[index]),
  };
  // Every library has the unchanged built-in sets.
  if (!set.isStored) return content;
  // Another tab may have shared the set since it was opened.
  const latest = await openSetIndex(levelType, set.id);
  const { published, received } = latest.record;
  const hash = hashEdition(levelType, content);
  let current = [published, received].find((candidate) => candidate?.hash === hash);
  if (!current) {
    // The time in seconds keeps editions increasing after an older backup is restored.
    // An update from a link can set `published.edition` to any count, and one past MAX_COUNT would corrupt the index.
    const edition = clamp((published?.edition ?? 0) + 1, Math.floor(Date.now() / 1000), MAX_COUNT);
    current = { originId: published?.originId ?? createId(), edition, hash };
    // A set is still shared if this write fails, since that may be the only way to rescue it.
    if (latest.exists)
      await commitEdit(levelType, { changes: [latest.createIndexChange({ published: current })] });
  }
  return { ...content, originId: current.originId, edition: current.edition };
}

export interface KeptEdition {
  set: LibrarySet;
  edition: number;
  /** The origin id was created in this library. */
  isOwn: boolean;
  /** The set has changed since that edition. */
  hasLocalEdits: boolean;
}

/** By origin id: the library's set with the latest edition of that origin. */
export type EditionIndex = Map<string, { setId: string; edition: number; hash: string; isOwn: boolean }>;

export async function loadEditionIndex(levelType: LevelType): Promise<EditionIndex> {
  const editionIndex: EditionIndex = new Map();
  for (const { id, record } of await openSetIndexes(levelType)) {
    for (const candidate of [record.published, record.received]) {
      if (candidate && candidate.edition > (editionIndex.get(candidate.originId)?.edition ?? -1))
        editionIndex.set(candidate.originId, {
          ...candidate,
          setId: id,
          isOwn: candidate === record.published,
        });
    }
  }
  return editionIndex;
}

/** Returns the library's set with `originId`. Pass `editionIndex` to read the library once for many lookups. */
export async function findKeptEdition(
  levelType: LevelType,
  originId: string,
  editionIndex?: EditionIndex,
): Promise<KeptEdition | undefined> {
  const match = (editionIndex ?? (await loadEditionIndex(levelType))).get(originId);
  if (!match) return undefined;
  const { setId, edition, isOwn, hash } = match;
  const set = await openSet(levelType, setId);
  return { set, edition, isOwn, hasLocalEdits: hashEdition(levelType, set) !== hash };
}

/**
 * Replaces the content of `set` with `incoming`. Scores and saved runs refer to level ids, so they are unchanged.
 * Levels that are replaced or removed go to the trash, and so do drafts.
 */
export function updateSet(set: LibrarySet, incoming: LevelSet): Promise<UndoableResult> {
  const { levelType } = set;
  const { received, ...fields } = getReceivedFields(levelType, incoming);
  const levelsById = new Map(fields.levelIds.map((id, index) => [id, incoming.levels[index]]));
  const transitions = [...new Set([...set.record.levelIds, ...fields.levelIds])].flatMap(
    (levelId): StateTransition[] => {
      const [before, level] = [set.getEntry(levelId).storedState, levelsById.get(levelId)];
      if (!level) return [{ levelId, before }];
      if (!before) return [{ levelId, after: createLevelState(level, Date.now()) }];
      const isUnchanged = !before.draft && isSameLevel(before.level, level);
      return isUnchanged ? [] : [{ levelId, before, after: saveLevelToState(before, level) }];
    },
  );
  const isOwn = received && received.originId === set.record.published?.originId;
  const changes = [
    set.createIndexChange({
      ...fields,
      formerLevelIds: set.listAllLevelIds(),
      [isOwn ? 'published' : 'received']: received,
    }),
    ...createPageChanges(transitions.map(({ levelId, after }) => [set.getEntry(levelId), after ?? null])),
  ];
  const reversals = transitions.map(({ levelId, before, after }) => ({
    levelId,
    before: after,
    after: before,
  }));
  return commitUndoableEdit(
    levelType,
    { changes, discards: createTransitionDiscards(set, transitions) },
    () => createTransitionDiscards(set, reversals),
  );
}
