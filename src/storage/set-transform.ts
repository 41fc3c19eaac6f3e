// The reversible edit that applies one function to every level of a set, or to all slots.
import { isSameLevel, type Level } from '../levels/level';
import type { LevelType } from '../levels/level-type';
import { isApplied } from './database/records';
import { commitEdit, type EditResult } from './level-edits';
import {
  getShownLevel,
  replaceDraft,
  saveLevelToState,
  type LevelDocument,
  type LevelState,
} from './level-state';
import { openSet } from './library';
import { LibrarySet } from './library-set';
import { createPageChanges, SetLevel } from './set-level';
import { parseLevelId } from './set-records';
import { createStateDiscards } from './trash-items';

type Transform = (level: Level) => Level;

/** Applies `transform` to the saved level and to the draft. The previous save becomes a version. */
function transformState(state: LevelState, transform: Transform): LevelState {
  return replaceDraft(saveLevelToState(state, transform(state.level)), transform(getShownLevel(state)));
}

/** Returns the inverse of `transform` for the levels of `before`. A level that was edited since is unchanged. */
function invertTransform(before: LevelState, transform: Transform): Transform {
  return (level) =>
    [getShownLevel(before), before.level].find((source) => isSameLevel(transform(source), level)) ?? level;
}

/** Returns the levels of the set of `document`. They share its page handle, so that it stays current. */
async function openSiblings(levelType: LevelType, { location, entry }: SetLevel): Promise<SetLevel[]> {
  const { indexHandle, pageHandles } = await openSet(levelType, location.setId);
  pageHandles.set(parseLevelId(location.levelId).pageId, entry.pageHandle);
  return new LibrarySet(levelType, indexHandle, pageHandles).documents;
}

/** Applies or reverses the edit. If `documents[index]` is in a stored set, it covers that set, and otherwise `documents`. */
type SetTransform = (
  documents: LevelDocument[],
  index: number,
  direction: 'undo' | 'redo',
) => Promise<EditResult>;

export function createSetTransform(levelType: LevelType, transform: Transform): SetTransform {
  let statesBefore = new Map<string, LevelState>();
  return async (openDocuments, index, direction) => {
    const openDocument = openDocuments[index];
    const isInSet = openDocument instanceof SetLevel && !openDocument.isNew;
    const documents = isInSet ? await openSiblings(levelType, openDocument) : openDocuments;
    const edits = documents.flatMap((document) => {
      const { state, location } = document;
      const before = statesBefore.get(location.levelId);
      const step = direction === 'redo' ? transform : before && invertTransform(before, transform);
      const next = step ? transformState(state, step) : state;
      const isUnchanged =
        isSameLevel(next.level, state.level) && isSameLevel(getShownLevel(next), getShownLevel(state));
      return isUnchanged ? [] : [{ document, state, next }];
    });
    const changes = isInSet
      ? createPageChanges(edits.map(({ document, next }) => [(document as SetLevel).entry, next]))
      : edits.flatMap(({ document, next }) => document.createChanges(next));
    // Only the versions that no longer fit go to the trash. A draft changes in place, as with a stroke.
    const discards = edits
      .flatMap(({ document, next }) => createStateDiscards(document, next, 'overwritten'))
      .filter(({ keepsExistingItem }) => keepsExistingItem);
    const { result } = await commitEdit(levelType, { changes, discards });
    if (isApplied(result) && direction === 'redo')
      statesBefore = new Map(edits.map(({ document, state }) => [document.location.levelId, state]));
    return result;
  };
}
