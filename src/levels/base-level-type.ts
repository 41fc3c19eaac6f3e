import * as v from 'valibot';
import type { Result } from '../core/result';
import { migrateAndParse, type Schema, type VersionedSchema } from '../core/schema';
import type { Level } from './level';

/** The part of a `LevelType` that the first screen loads: enough to read saved runs. */
export interface BaseLevelType<L extends Level = Level> {
  /** The id of the game that plays these levels. */
  readonly id: string;
  /** Set for the one type of release 1.1.0. Its storage keys and JSON files do not include `id`. */
  readonly isDefault?: boolean;
  /** A level without a `version` field is migrated from version 1: a migration must set it, or be idempotent. */
  readonly schema: VersionedSchema<L>;
  /** The content of a cleared slot or a new level. */
  readonly blankLevel: L;
  /** Returns false if a run skips `level`. Must be fast: it is called for every level of a set. */
  isPlayable(level: L): boolean;
}

/** The part of a `LevelType` that playing the slots loads. */
export interface SlotLevelType<L extends Level = Level> extends BaseLevelType<L> {
  /** The initial content of the slots. A slot with no built-in level starts with `blankLevel`. */
  readonly builtInLevels: readonly L[];
}

/** Migrates `data` from its own `version` and validates it. */
export function parseLevel<L extends Level>({ schema }: BaseLevelType<L>, data: unknown): Result<L> {
  return migrateAndParse(schema, (data as Partial<Level> | null | undefined)?.version ?? 1, data);
}

/** Returns a schema that applies `parseLevel`, for a level that is embedded in another format. */
export function createLevelSchema<L extends Level>(levelType: BaseLevelType<L>): Schema<L> {
  return v.pipe(
    v.unknown(),
    v.transform((data) => {
      const parsed = parseLevel(levelType, data);
      return (parsed.ok && parsed.value) as L;
    }),
    v.check<L>(Boolean),
  );
}
