import * as v from 'valibot';
import { countSchema, type Schema } from '../core/schema';
import { isSameLevel, type Level } from '../levels/level';
import type { Change, RecordHandle } from './database/records';

const MAX_VERSION_COUNT = 10;

export interface LevelVersion {
  level: Level;
  /** In epoch milliseconds. 0 for a level that the player never saved, such as a built-in one. */
  savedAt: number;
  isDraft?: boolean;
}

export interface LevelState {
  /** The saved level. */
  level: Level;
  savedAt: number;
  /** Earlier saves, newest first. */
  versions: LevelVersion[];
  draft?: Level;
}

export function createVersionSchema(levelSchema: Schema<Level>): Schema<LevelVersion> {
  return v.object({ level: levelSchema, savedAt: countSchema, isDraft: v.optional(v.boolean()) });
}

export function createLevelStateSchema(levelSchema: Schema<Level>): Schema<LevelState> {
  return v.object({
    level: levelSchema,
    savedAt: countSchema,
    versions: v.array(createVersionSchema(levelSchema)),
    draft: v.optional(levelSchema),
  });
}

/** Identifies a level. Without `setId` it is in a slot. */
export const levelLocationSchema = v.object({
  setId: v.optional(v.string()),
  levelId: v.string(),
});

export type LevelLocation = v.InferOutput<typeof levelLocationSchema>;

/** An editable level with a stable id: a slot, or a level of a set. */
export interface LevelDocument {
  readonly location: LevelLocation;
  readonly state: LevelState;
  /** It has no record yet, and its first write adds it to its set. */
  readonly isNew?: boolean;
  /** The records that hold `state`. */
  readonly handles: RecordHandle<unknown>[];
  createChanges(state: LevelState): Change[];
}

export function createLevelState(level: Level, savedAt = 0): LevelState {
  return { level, savedAt, versions: [] };
}

/** Returns the level that cards and the editor show: the draft if there is one. */
export function getShownLevel({ level, draft }: LevelState): Level {
  return draft ?? level;
}

/** Returns the draft, the saved level and the earlier versions of `state`. */
export function listVersions({ level, savedAt, versions, draft }: LevelState): LevelVersion[] {
  return [...(draft ? [{ level: draft, savedAt: 0, isDraft: true }] : []), { level, savedAt }, ...versions];
}

/** Returns the levels of `listVersions(state)`. */
export function listStateLevels(state: LevelState): Level[] {
  return listVersions(state).map(({ level }) => level);
}

/** Returns `state` with `level` as its draft, or with none if `level` equals the saved one. */
export function replaceDraft(state: LevelState, level: Level): LevelState {
  return { ...state, draft: isSameLevel(level, state.level) ? undefined : level };
}

/** Returns `state` with `level` saved, no draft, and the previous save among its versions. */
export function saveLevelToState(state: LevelState, level: Level): LevelState {
  const { savedAt, versions } = state;
  if (isSameLevel(level, state.level)) return { level, savedAt, versions };
  const allVersions = [{ level: state.level, savedAt }, ...versions];
  return { level, savedAt: Date.now(), versions: allVersions.slice(0, MAX_VERSION_COUNT) };
}
