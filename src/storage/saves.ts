import * as v from 'valibot';
import type { Result } from '../core/result';
import { countSchema, createIntegerSchema } from '../core/schema';
import type { SaveData } from '../core/simulation/rules';
import { MAX_SET_LEVELS } from '../levels/level-set';
import { findPendingWrite } from './database/pending-writes';
import {
  commitChanges,
  openRecord,
  type CommitResult,
  type RecordHandle,
  type RecordType,
} from './database/records';
import { migrateRun, migrateRunContent } from './migrations/record-values';

const runSchema = v.object({
  id: countSchema,
  mode: v.string(),
  /** The local date on which the run started, in days since 1970-01-01. */
  day: countSchema,
  /** Where Play again starts: an index among a game's own levels, or a level id. */
  startLevel: v.optional(v.union([countSchema, v.string()])),
  savedAt: countSchema,
  /** The run's stats when saved, for menus. */
  stats: v.record(v.string(), v.number()),
  /** The version of `state`, which is opaque outside the game. */
  version: countSchema,
  state: v.unknown(),
});

/** A copy of the run's levels around the current one, so that its size does not depend on the set's. */
const runContentSchema = v.object({
  /** The game validates them. */
  levels: v.array(v.unknown()),
  levelIds: v.array(v.string()),
  /** The index of `levels[0]` among all of the run's levels. */
  firstIndex: createIntegerSchema(0, 2 * MAX_SET_LEVELS),
  /** More levels follow, which are read from the set when the run is loaded. */
  isTruncated: v.boolean(),
});

type RunRecord = v.InferOutput<typeof runSchema>;
export type RunSummary = Omit<RunRecord, 'version' | 'state'>;
export type RunContent = v.InferOutput<typeof runContentSchema>;

export const runRecordType: RecordType<RunRecord> = {
  name: 'run',
  version: 2,
  schema: runSchema,
  migrations: { 1: migrateRun },
};

export const runContentRecordType: RecordType<RunContent> = {
  name: 'run-content',
  version: 2,
  schema: runContentSchema,
  migrations: { 1: migrateRunContent },
};

export const SAVE_SLOT_IDS = ['auto', 'manual'] as const;
export type SaveSlotId = (typeof SAVE_SLOT_IDS)[number];

/** A run as it is stored. `content` is written only when it is a different object from the last. */
export interface StoredRun {
  record: RunRecord;
  content?: RunContent;
}

/** The automatic or the manual save of one namespace. */
export class SaveSlot {
  private constructor(
    private readonly runHandle: RecordHandle<RunRecord>,
    private readonly contentHandle: RecordHandle<RunContent>,
  ) {}

  static async open(namespace: string, slotId: SaveSlotId): Promise<SaveSlot> {
    const id = `${namespace}/${slotId}`;
    return new SaveSlot(
      ...(await Promise.all([openRecord(runRecordType, id), openRecord(runContentRecordType, id)])),
    );
  }

  get summary(): RunSummary | undefined {
    return this.runHandle.value;
  }

  get content(): RunContent | undefined {
    return this.contentHandle.value;
  }

  /** The latest write is held in memory only. */
  get isPending(): boolean {
    return Boolean(findPendingWrite(this.runHandle.key));
  }

  get storedRun(): StoredRun | undefined {
    return this.runHandle.value && { record: this.runHandle.value, content: this.content };
  }

  /** Returns the state, if `restore` accepts it. Otherwise the save is reported and kept. */
  load<State>(restore: (saved: Omit<SaveData, 'content'>) => Result<State>): State | undefined {
    if (!this.runHandle.value) return undefined;
    const { version, state } = this.runHandle.value;
    const restored = restore({ version, state });
    if (restored.ok) return restored.value;
    const error = this.contentHandle.error ?? restored.error;
    this.runHandle.reject(error);
    if (this.content) this.contentHandle.reject(error);
    return undefined;
  }

  /** An undefined `run` empties the slot. */
  store(run: StoredRun | undefined): Promise<CommitResult> {
    // The content is compared once earlier writes are done, since one of them may replace it.
    return commitChanges(() => [
      this.runHandle.createChange(run?.record),
      ...(run?.content === this.content ? [] : [this.contentHandle.createChange(run?.content)]),
    ]);
  }

  /** Stores `run` only if its content is already stored, since there is no time for a second record. */
  storeOnPageHide({ record, content }: StoredRun): void {
    if (this.summary?.id === record.id && content === this.content) this.runHandle.storeOnPageHide(record);
  }
}
