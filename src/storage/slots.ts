import * as v from 'valibot';
import { countSchema, createIntegerSchema } from '../core/schema';
import type { SlotLevelType } from '../levels/base-level-type';
import { isSameLevel, type Level } from '../levels/level';
import { openRecords, RecordHandle, type Change } from './database/records';
import { defineLevelRecordType } from './level-record-type';
import {
  createVersionSchema,
  listStateLevels,
  type LevelDocument,
  type LevelLocation,
  type LevelState,
  type LevelVersion,
} from './level-state';
import { migrateSlot } from './migrations/migrate-slot';

export const SLOT_COUNT = 10;

/** An id moves with its level, so the slots hold these in any order. */
const LEVEL_IDS = Array.from({ length: SLOT_COUNT }, (_, index) => `slot-${index}`);

interface SlotRecord {
  /** Absent in a migrated record, whose level has the id `slot-<index>`. */
  levelId?: string;
  /** A level, or the index of a built-in one, which then follows the app's updates. */
  source: number | Level;
  savedAt: number;
  versions: LevelVersion[];
}

export const getSlotRecordType = defineLevelRecordType<SlotRecord, SlotLevelType>(
  (levelSchema, levelType) => ({
    name: 'slot',
    version: 2,
    schema: v.object({
      levelId: v.optional(v.picklist(LEVEL_IDS)),
      source: v.union([createIntegerSchema(0, SLOT_COUNT - 1), levelSchema]),
      savedAt: countSchema,
      versions: v.array(createVersionSchema(levelSchema)),
    }),
    migrations: { 1: migrateSlot },
    isUserContent: true,
    listLevels: (record) => listStateLevels(getSlotState(levelType, record)),
  }),
);

export const getDraftRecordType = defineLevelRecordType<Level>((levelSchema) => ({
  name: 'draft',
  // Version 2 has the same structure. Release 1.1.0 would drop a level's newer fields, or report it as corrupt.
  version: 2,
  migrations: { 1: (level) => level },
  schema: levelSchema,
  isUserContent: true,
  listLevels: (level) => [level],
}));

/** Returns the initial level of the slot at `index`. */
export function getBuiltInLevel({ builtInLevels, blankLevel }: SlotLevelType, index: number): Level {
  return builtInLevels[index] ?? blankLevel;
}

function getSlotState(levelType: SlotLevelType, { source, savedAt, versions }: SlotRecord): LevelState {
  return {
    level: typeof source === 'number' ? getBuiltInLevel(levelType, source) : source,
    savedAt,
    versions,
  };
}

export class Slot implements LevelDocument {
  constructor(
    private readonly levelType: SlotLevelType,
    readonly index: number,
    readonly handles: [slot: RecordHandle<SlotRecord>, draft: RecordHandle<Level>],
    private readonly defaultLevelId: string,
  ) {}

  get location(): LevelLocation {
    return { levelId: this.handles[0].value?.levelId ?? this.defaultLevelId };
  }

  /** A slot that was never changed has no record. */
  get state(): LevelState {
    const [slot, draft] = this.handles;
    return {
      ...getSlotState(this.levelType, slot.value ?? { source: this.index, savedAt: 0, versions: [] }),
      draft: draft.value,
    };
  }

  /** Writes the slot's record only if more than the draft differs. Another `levelId` moves a level here. */
  createChanges({ level, savedAt, versions, draft }: LevelState, levelId = this.location.levelId): Change[] {
    const [slotHandle, draftHandle] = this.handles;
    const draftChange = draftHandle.createChange(draft);
    const isSameSave = level === this.state.level && savedAt === this.state.savedAt;
    if (isSameSave && levelId === this.location.levelId) return [slotHandle.createCheck(), draftChange];
    const builtInIndex = this.levelType.builtInLevels.findIndex((builtIn) => isSameLevel(builtIn, level));
    const source = builtInIndex < 0 ? level : builtInIndex;
    return [slotHandle.createChange({ levelId, source, savedAt, versions }), draftChange];
  }
}

export function createSlots(
  levelType: SlotLevelType,
  slots: Map<string, RecordHandle<SlotRecord>>,
  drafts: Map<string, RecordHandle<Level>>,
): Slot[] {
  const slotHandles = LEVEL_IDS.map(
    (_, index) => slots.get(String(index)) ?? new RecordHandle(getSlotRecordType(levelType), String(index)),
  );
  const unusedIds = new Set(LEVEL_IDS);
  for (const { value } of slotHandles) {
    // Only an edited backup can hold one id twice.
    if (value?.levelId && !unusedIds.delete(value.levelId)) value.levelId = undefined;
  }
  return slotHandles.map((handle, index) => {
    // An unreadable record hides the id that it holds, which need not be its own slot's.
    const levelId =
      handle.value?.levelId ?? (unusedIds.has(LEVEL_IDS[index]) ? LEVEL_IDS[index] : [...unusedIds][0]);
    unusedIds.delete(levelId);
    return new Slot(
      levelType,
      index,
      [handle, drafts.get(handle.id) ?? new RecordHandle(getDraftRecordType(levelType), handle.id)],
      levelId,
    );
  });
}

export async function openSlots(levelType: SlotLevelType): Promise<Slot[]> {
  return createSlots(
    levelType,
    ...(await Promise.all([
      openRecords(getSlotRecordType(levelType)),
      openRecords(getDraftRecordType(levelType)),
    ])),
  );
}
