// Undo steps that write more than a draft. Each command is attached to its step's
// level, so the header's Undo and a toast's Undo run the same code.
import type { Level } from '../../../../levels/level';
import { hashLevel } from '../../../../levels/level-hash';
import type { LevelType } from '../../../../levels/level-type';
import { isApplied } from '../../../../storage/database/records';
import { createStateEdit } from '../../../../storage/document-edits';
import { commitEdit, type EditResult } from '../../../../storage/level-edits';
import {
  saveLevelToState,
  listStateLevels,
  type LevelDocument,
  type LevelState,
} from '../../../../storage/level-state';
import { createSetTransform } from '../../../../storage/set-transform';
import type { Slot } from '../../../../storage/slots';
import { selectReturningEntries } from '../../../../storage/trash';
import type { TrashCause, TrashEntry } from '../../../../storage/trash-items';

export type HistoryDirection = 'undo' | 'redo';

/** Applies or reverses a step on `documents[index]`. `toIndex` is where that level is afterwards. */
export type Command<Document> = (
  documents: Document[],
  index: number,
  direction: HistoryDirection,
) => Promise<{ result: EditResult; toIndex: number }>;

const commands = new WeakMap<Level, Command<never>>();

/** Returns a copy of `level` that carries `command`. */
export function createStep<Document>(level: Level, command: Command<Document>): Level {
  const step = { ...level };
  commands.set(step, command);
  return step;
}

export function findCommand<Document>(step: Level): Command<Document> | undefined {
  return commands.get(step) as Command<Document> | undefined;
}

/** The steps that replace a whole draft. Undoing or redoing one sends the draft that it replaces to the trash. */
const replacementSteps = new WeakSet<Level>();

export function createReplacementStep(level: Level): Level {
  const step = { ...level };
  replacementSteps.add(step);
  return step;
}

export function isReplacementStep(step: Level): boolean {
  return replacementSteps.has(step);
}

/** Saves `level` over `previousState`. Undo restores its saved level, versions and draft. */
export function createOverwriteCommand(
  levelType: LevelType,
  previousState: LevelState,
  level: Level,
  cause: TrashCause,
): Command<LevelDocument> {
  let trashEntries: TrashEntry[] = [];
  return async (documents, index, direction) => {
    const document = documents[index];
    const next = direction === 'redo' ? saveLevelToState(document.state, level) : previousState;
    const returningIds = new Set(listStateLevels(next).map(hashLevel));
    const removed = selectReturningEntries(trashEntries, { returningIds, isHistoryStep: true });
    const edit = createStateEdit(document, next, direction === 'redo' ? cause : 'overwritten');
    const { result, created } = await commitEdit(levelType, { ...edit, removed });
    if (isApplied(result)) trashEntries = created;
    return { result, toIndex: index };
  };
}

/** Applies `transform` to every level of the open level's set, or to all slots. */
export function createTransformCommand(
  levelType: LevelType,
  transform: (level: Level) => Level,
): Command<LevelDocument> {
  const runTransform = createSetTransform(levelType, transform);
  return async (documents, index, direction) => ({
    result: await runTransform(documents, index, direction),
    toIndex: index,
  });
}

/** Swaps two slots' levels, with their ids, versions and drafts. */
export function createMoveCommand(
  levelType: LevelType,
  fromIndex: number,
  targetIndex: number,
): Command<Slot> {
  return async (slots, index, direction) => {
    const toIndex = direction === 'redo' ? targetIndex : fromIndex;
    const [a, b] = [slots[index], slots[toIndex]];
    const changes =
      a === b
        ? []
        : [...a.createChanges(b.state, b.location.levelId), ...b.createChanges(a.state, a.location.levelId)];
    return { result: (await commitEdit(levelType, { changes })).result, toIndex };
  };
}
