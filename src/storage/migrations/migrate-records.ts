// Migrates the records of release 1.1.0, from a profile or a backup. That release stored each set as one
// record, and tied drafts and progress to level indexes.
import * as v from 'valibot';
import { countSchema } from '../../core/schema';
import type { LevelSet } from '../../levels/level-set';
import type { LevelType } from '../../levels/level-type';
import { getBuiltInSets } from '../built-in-sets';
import { createHandles, createWrite, RecordHandle, type Change } from '../database/records';
import {
  applyWrites,
  createId,
  createPrefixRange,
  type RawRecords,
  type StoredRecord,
} from '../database/stored-record';
import { defineLevelRecordType } from '../level-record-type';
import { createLevelState, type LevelDocument } from '../level-state';
import { createLibrary, createSetChanges } from '../library-set';
import { scoresRecordType } from '../scores';
import {
  getSetNamespace,
  paginateLevels,
  setIndexSchema,
  getSetIndexRecordType,
  getSetPageRecordType,
} from '../set-records';
import { createSlots, getSlotRecordType, getDraftRecordType } from '../slots';
import { createDraftDiscard, createTrashChanges } from '../trash-items';

/** Its schema has no limit on levels, since that release could exceed the limit by one. */
const getV1SetRecordType = defineLevelRecordType<{ set: LevelSet; addedAt: number }>((levelSchema) => ({
  name: 'set',
  version: 1,
  schema: v.object({
    set: v.object({ name: setIndexSchema.entries.name, levels: v.array(levelSchema) }),
    addedAt: countSchema,
  }),
}));

function applyChanges(records: RawRecords, changes: Change[]): void {
  applyWrites(records, createPrefixRange(''), changes.map(createWrite));
}

function isVersion1({ raw, value }: RecordHandle<unknown>): boolean {
  return value !== undefined && (raw as StoredRecord).version === 1;
}

function migrateSets(levelType: LevelType, records: RawRecords): void {
  const drafts = createHandles(getDraftRecordType(levelType), records);
  const sets = createHandles(getV1SetRecordType(levelType), records);
  // A built-in set could have drafts without a record of its own.
  const draftedBuiltIns = [...getBuiltInSets(levelType)].filter(
    ([setId]) =>
      !sets.has(setId) && [...drafts].some(([id, { value }]) => value && id.startsWith(`set/${setId}/`)),
  );
  const sources = [
    ...[...sets].flatMap(([setId, { value }]) =>
      value ? [{ setId, ...value.set, addedAt: value.addedAt }] : [],
    ),
    ...draftedBuiltIns.map(([setId, { index, pages }]) => ({
      setId,
      ...index,
      levels: pages.flatMap(([, page]) => page.flatMap((state) => state?.level ?? [])),
    })),
  ];
  for (const { setId, name, levels, addedAt } of sources) {
    const states = levels.map((level, index) => {
      const draft = drafts.get(`set/${setId}/${index}`);
      if (draft?.value) records.delete(draft.key);
      return { ...createLevelState(level, addedAt), ...(draft?.value && { draft: draft.value }) };
    });
    // A tab that still runs the old release can write a set again after its migration.
    const isTaken = [`set-index/${setId}`, `set-page/${setId}/0`].some((key) => records.has(key));
    records.delete(`set/${setId}`);
    applyChanges(
      records,
      createSetChanges(levelType, isTaken ? createId() : setId, paginateLevels(name, states, addedAt)),
    );
  }
  for (const [id, handle] of drafts) {
    if (!id.startsWith('set/') || !handle.value || !records.has(handle.key)) continue;
    const discard = createDraftDiscard(handle.value, 'draft');
    applyChanges(records, [handle.createChange(undefined), ...createTrashChanges(levelType, discard)]);
  }
}

/** Converts the progress of `namespace`, which is played on `documents`, from level indexes to level ids. */
function migrateProgress(
  levelType: LevelType,
  records: RawRecords,
  namespace: string,
  documents: LevelDocument[],
): void {
  const scores = new RecordHandle(scoresRecordType, namespace, records.get(`scores/${namespace}`));
  if (!scores.value || !isVersion1(scores)) return;
  const { progress } = scores.value;
  const reachedDocuments = documents
    .filter(({ state }) => levelType.isPlayable(state.level))
    .slice(0, progress.maxLevelIndex + 1);
  const bestTicksByLevelId = Object.fromEntries(
    reachedDocuments.map(({ location }, index) => [location.levelId, progress.bestTicks[index] ?? 0]),
  );
  applyChanges(records, [
    scores.createChange({
      ...scores.value,
      bestTicksByLevelId,
      progress: { ...progress, maxLevelIndex: 0, bestTicks: [] },
    }),
  ]);
}

/** Returns `source` migrated. A record that needs no migration, or cannot be parsed, stays the same object. */
export function migrateRecords(levelType: LevelType, source: RawRecords): RawRecords {
  const records = new Map(source);
  migrateSets(levelType, records);
  if (![...createHandles(scoresRecordType, records).values()].some(isVersion1)) return records;
  const slots = createSlots(
    levelType,
    createHandles(getSlotRecordType(levelType), records),
    createHandles(getDraftRecordType(levelType), records),
  );
  migrateProgress(levelType, records, levelType.id, slots);
  for (const set of createLibrary(
    levelType,
    createHandles(getSetIndexRecordType(levelType), records),
    createHandles(getSetPageRecordType(levelType), records),
  ))
    migrateProgress(levelType, records, getSetNamespace(levelType, set.id), set.documents);
  for (const scores of createHandles(scoresRecordType, records).values())
    if (isVersion1(scores)) applyChanges(records, [scores.createChange(scores.value)]);
  return records;
}
