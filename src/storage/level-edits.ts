// All writes of levels go through here. The levels that an edit removes go to the trash in the same transaction.
import { Signal } from '../core/signal';
import type { Level } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import type { LevelType } from '../levels/level-type';
import {
  commitChanges,
  createWrite,
  isApplied,
  RecordHandle,
  type Change,
  type CommitResult,
} from './database/records';
import type { Write } from './database/stored-record';
import type { LevelRecordType } from './level-record-type';
import { getBuiltInHashes } from './templates';
import { createPlanChanges, createTrashPlan, selectReturningEntries, type TrashPlanOptions } from './trash';
import { createLevelDiscard, createTrashChanges, type Discard, type TrashEntry } from './trash-items';

/** `canceled`: the player declined an eviction from the trash. `full`: the set has MAX_SET_LEVELS levels. */
export type EditResult = CommitResult | 'canceled' | 'full';

export interface Edit extends TrashPlanOptions {
  changes: Change[];
  discards?: Discard[];
}

interface EditOutcome {
  result: EditResult;
  /** The items that the edit created in the trash. */
  created: TrashEntry[];
}

export interface UndoableResult {
  result: EditResult;
  undo(): Promise<EditResult>;
}

/** Increments with each edit that this tab attempts. */
export const levelRevision = new Signal(0);

/** Makes `change`, if it loses a conflict while pending, send the levels that no other record has to the trash. */
function addSalvage(levelType: LevelType, change: Change): Change {
  const type: LevelRecordType<unknown> = change.handle.type;
  const listLevels = (value: unknown): Level[] => (value === undefined ? [] : type.listLevels?.(value) ?? []);
  const salvage = (...records: unknown[]): Write[] => {
    const knownLevels = records.flatMap((raw) =>
      listLevels(new RecordHandle(type, change.handle.id, raw).value),
    );
    const knownHashes = new Set([...getBuiltInHashes(levelType), ...knownLevels.map(hashLevel)]);
    return listLevels(change.value)
      .filter((level) => !knownHashes.has(hashLevel(level)))
      .map((level) => createLevelDiscard({ level, savedAt: Date.now() }, 'conflict'))
      .flatMap((discard) => createTrashChanges(levelType, discard).map(createWrite));
  };
  return { ...change, salvage };
}

/** Applies all of `edit` or none of it. */
export async function commitEdit(
  levelType: LevelType,
  { changes, discards = [], ...options }: Edit,
): Promise<EditOutcome> {
  // With no discards the write is queued synchronously, ahead of any read that the next screen makes.
  const plan = discards.length
    ? await createTrashPlan(levelType, discards, options)
    : { added: [], created: [], evicted: [] };
  if (!plan) return { result: 'canceled', created: [] };
  const result = await commitChanges([
    ...changes.map((change) => addSalvage(levelType, change)),
    ...createPlanChanges(levelType, plan, options.removed),
  ]);
  levelRevision.value++;
  return { result, created: isApplied(result) ? plan.created : [] };
}

/**
 * Like `commitEdit`, with a function that reverses it. `getUndoDiscards` returns what reversing would drop.
 * The undo is refused as a conflict if any of the records has been written since.
 */
export async function commitUndoableEdit(
  levelType: LevelType,
  edit: Edit,
  getUndoDiscards: () => Discard[] | Promise<Discard[]> = () => [],
): Promise<UndoableResult> {
  const valuesBefore = edit.changes.map(({ handle }) => handle.value);
  const { result, created } = await commitEdit(levelType, edit);
  const changes = edit.changes.map(({ handle, isCheckOnly }, index) =>
    isCheckOnly ? handle.clone().createCheck() : handle.clone().createChange(valuesBefore[index]),
  );
  return {
    result,
    undo: async () =>
      (
        await commitEdit(levelType, {
          changes,
          removed: selectReturningEntries(created),
          discards: await getUndoDiscards(),
        })
      ).result,
  };
}
