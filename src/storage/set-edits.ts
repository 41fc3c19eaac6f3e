// Edits of several levels of a set. Each is one transaction, and can be undone.
import type { Level } from '../levels/level';
import { openRecord, type Change } from './database/records';
import { createId } from './database/stored-record';
import { commitUndoableEdit, type UndoableResult } from './level-edits';
import { createLevelState, type LevelState } from './level-state';
import { createDetachedSet, createPageCreations, type SetIndex } from './library-set';
import { loadScores, NO_SCORES, scoresRecordType } from './scores';
import { createPageChanges, type SetLevel } from './set-level';
import { createLevelIds, getSetNamespace, paginateLevels } from './set-records';
import { createSetDiscard, createStateDiscards, type Discard, type TrashCause } from './trash-items';

/** More levels than this go to the trash as one set, so that a single edit does not fill it. */
const MAX_SEPARATE_DISCARD_COUNT = 50;

/** A level's state before and after an edit. Undefined where the level does not exist. */
export interface StateTransition {
  levelId: string;
  before?: LevelState;
  after?: LevelState;
}

/** Returns the discards for the levels of `set` that `transitions` delete or replace. */
export function createTransitionDiscards(set: SetIndex, transitions: StateTransition[]): Discard[] {
  const losses = transitions.flatMap(({ levelId, before, after }) =>
    before ? [{ state: before, location: { setId: set.id, levelId }, after }] : [],
  );
  const getCause = (after?: LevelState): TrashCause => (after ? 'overwritten' : 'deleted');
  if (losses.length <= MAX_SEPARATE_DISCARD_COUNT)
    return losses.flatMap((loss) => createStateDiscards(loss, loss.after, getCause(loss.after)));
  const content = paginateLevels(
    set.name,
    losses.map(({ state }) => state),
    Date.now(),
  );
  return [createSetDiscard(createDetachedSet(set.levelType, content), 'deleted', [])];
}

/** Sorts `set` as in `levelIds`. Unknown ids are ignored, and levels that it omits follow in their present order. */
export function reorderLevels(set: SetIndex, levelIds: readonly string[]): Promise<UndoableResult> {
  const presentIds = new Set(set.record.levelIds);
  const orderedIds = new Set([...levelIds.filter((id) => presentIds.has(id)), ...presentIds]);
  return commitUndoableEdit(set.levelType, {
    changes: [set.createIndexChange({ levelIds: [...orderedIds] })],
  });
}

function createRemovalChanges(set: SetIndex, documents: SetLevel[]): Change[] {
  const removedIds = new Set(documents.map(({ location }) => location.levelId));
  const levelIds = set.record.levelIds.filter((id) => !removedIds.has(id));
  return [
    set.createIndexChange({ levelIds, formerLevelIds: set.listAllLevelIds() }),
    ...createPageChanges(documents.map(({ entry }) => [entry, null])),
  ];
}

export function deleteLevels(set: SetIndex, documents: SetLevel[]): Promise<UndoableResult> {
  const transitions = documents.map(({ location, state }) => ({ levelId: location.levelId, before: state }));
  return commitUndoableEdit(set.levelType, {
    changes: createRemovalChanges(set, documents),
    discards: createTransitionDiscards(set, transitions),
  });
}

export interface InsertionOptions {
  /** The level that the new ones follow. By default, the last. */
  afterId?: string;
  /** The name of the set, if it does not exist yet. */
  newSetName?: string;
}

/** The new levels get pages of their own, so that no id is ever reused. */
function createInsertion(
  set: SetIndex,
  states: LevelState[],
  { afterId = '', newSetName = '' }: InsertionOptions,
): { changes: Change[]; levelIds: string[] } {
  const levelIds = createLevelIds(states.length, createId());
  const presentIds = set.record.levelIds;
  const index = presentIds.indexOf(afterId) + 1 || presentIds.length;
  const indexChange = set.createIndexChange({
    name: set.exists ? set.name : newSetName,
    levelIds: [...presentIds.slice(0, index), ...levelIds, ...presentIds.slice(index)],
  });
  const { pages } = paginateLevels(set.name, states, 0, levelIds);
  return { changes: [indexChange, ...createPageCreations(set.levelType, set.id, pages)], levelIds };
}

const SET_FULL_RESULT: UndoableResult = { result: 'full', undo: async () => 'full' };

/** Adds `levels` to `set` as saved levels, and returns their ids. */
export async function insertLevels(
  set: SetIndex,
  levels: readonly Level[],
  options: InsertionOptions = {},
): Promise<UndoableResult & { levelIds: string[] }> {
  if (!set.canAdd(levels.length)) return { ...SET_FULL_RESULT, levelIds: [] };
  const states = levels.map((level) => createLevelState(level, Date.now()));
  const { changes, levelIds } = createInsertion(set, states, options);
  const getUndoDiscards = (): Discard[] =>
    createTransitionDiscards(
      set,
      levelIds.map((levelId, index) => ({ levelId, before: states[index] })),
    );
  return { ...(await commitUndoableEdit(set.levelType, { changes }, getUndoDiscards)), levelIds };
}

/** Returns the change that gives `targetIds` the best times of `documents`, or none if no level has one. */
async function prepareBestTimeChanges(
  source: SetIndex,
  documents: SetLevel[],
  target: SetIndex,
  targetIds: string[],
): Promise<Change[]> {
  const sourceScores = await loadScores(getSetNamespace(source.levelType, source.id));
  const entries = documents.flatMap(({ location }, index) => {
    const ticks: number | undefined = sourceScores.bestTicksByLevelId[location.levelId];
    return ticks === undefined ? [] : [[targetIds[index], ticks]];
  });
  if (!entries.length) return [];
  const handle = await openRecord(scoresRecordType, getSetNamespace(target.levelType, target.id));
  const scores = handle.value ?? NO_SCORES;
  const bestTicksByLevelId = { ...scores.bestTicksByLevelId, ...Object.fromEntries(entries) };
  return [handle.createChange({ ...scores, bestTicksByLevelId })];
}

/** Moves `documents`, with their drafts, versions and best times, from `source` to the end of `target`, another set. */
export async function moveLevelsToSet(
  source: SetIndex,
  documents: SetLevel[],
  target: SetIndex,
  newSetName?: string,
): Promise<UndoableResult> {
  if (!target.canAdd(documents.length)) return SET_FULL_RESULT;
  const insertion = createInsertion(
    target,
    documents.map(({ state }) => state),
    { newSetName },
  );
  const bestTimeChanges = await prepareBestTimeChanges(source, documents, target, insertion.levelIds);
  return commitUndoableEdit(source.levelType, {
    changes: [...createRemovalChanges(source, documents), ...insertion.changes, ...bestTimeChanges],
  });
}
