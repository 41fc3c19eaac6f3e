// Edits that apply to slots and to levels of sets alike.
import type { Level } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import type { LevelType } from '../levels/level-type';
import {
  commitEdit,
  commitUndoableEdit,
  type Edit,
  type EditResult,
  type UndoableResult,
} from './level-edits';
import {
  saveLevelToState,
  listStateLevels,
  type LevelDocument,
  type LevelState,
  type LevelVersion,
} from './level-state';
import { listTrash } from './trash';
import { createStateDiscards, type TrashCause } from './trash-items';

/** Returns the edit that sets the state of `document` to `next`. The replaced save goes to the trash with `cause`. */
export function createStateEdit(
  document: LevelDocument,
  next: LevelState,
  cause: TrashCause = 'overwritten',
): Required<Pick<Edit, 'changes' | 'discards'>> {
  return { changes: document.createChanges(next), discards: createStateDiscards(document, next, cause) };
}

/** Sets the state of each of `documents` to the result of `getNextState`, in one transaction. */
export async function replaceStates<Document extends LevelDocument>(
  levelType: LevelType,
  documents: Document[],
  getNextState: (document: Document) => LevelState,
): Promise<EditResult> {
  const edits = documents.map((document) => createStateEdit(document, getNextState(document)));
  const changes = edits.flatMap((edit) => edit.changes);
  return (await commitEdit(levelType, { changes, discards: edits.flatMap((edit) => edit.discards) })).result;
}

export function saveDrafts(levelType: LevelType, documents: LevelDocument[]): Promise<EditResult> {
  return replaceStates(
    levelType,
    documents.filter(({ state }) => state.draft),
    ({ state }) => saveLevelToState(state, state.draft ?? state.level),
  );
}

/** Saves `level` over `document`. */
export function overwriteLevel(
  levelType: LevelType,
  document: LevelDocument,
  level: Level,
): Promise<UndoableResult> {
  const before = document.state;
  const edit = createStateEdit(document, saveLevelToState(before, level));
  return commitUndoableEdit(levelType, edit, () => createStateDiscards(document, before, 'overwritten'));
}

/** Returns the earlier saves of `document`, and its other saves and drafts in the trash, newest first. */
export async function loadVersions(
  levelType: LevelType,
  { state, location }: LevelDocument,
): Promise<LevelVersion[]> {
  const knownIds = listStateLevels(state).map(hashLevel);
  const trashed = (await listTrash(levelType, { isOptional: true })).filter(
    ({ id, item }) =>
      item.location?.levelId === location.levelId &&
      item.location.setId === location.setId &&
      !knownIds.includes(id),
  );
  return [...trashed.map(({ item }) => item), ...state.versions].sort((a, b) => b.savedAt - a.savedAt);
}
