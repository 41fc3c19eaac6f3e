// Each level type has record types of its own, under its own key prefix.
import type { Schema } from '../core/schema';
import { createLevelSchema, type BaseLevelType } from '../levels/base-level-type';
import type { Level } from '../levels/level';
import type { RecordType } from './database/records';
import { getKeyPrefix } from './key-prefix';

/** The deepest position of a level in a record: a version of a level in a page of a trashed set. */
const MAX_LEVEL_DEPTH = 7;

export interface LevelRecordType<Value> extends RecordType<Value> {
  /** Returns the levels in `value` that go to the trash if its pending write loses a conflict. */
  listLevels?(value: Value): Level[];
}

/** Returns a function that calls `compute` once for each level type. */
export function memoizeByLevelType<Type extends BaseLevelType, Value>(
  compute: (levelType: Type) => Value,
): (levelType: Type) => Value {
  const values = new Map<Type, Value>();
  return (levelType) => {
    if (!values.has(levelType)) values.set(levelType, compute(levelType));
    return values.get(levelType) as Value;
  };
}

function containsNewerLevel(data: unknown, version: number, maxDepth: number): boolean {
  if (typeof data !== 'object' || data === null) return false;
  if ('title' in data) return ((data as Level).version ?? 1) > version;
  return (
    maxDepth > 0 && Object.values(data).some((child) => containsNewerLevel(child, version, maxDepth - 1))
  );
}

/** Returns a getter for a level type's record type: the result of `define`, with the key prefix in its name. */
export function defineLevelRecordType<Value, Type extends BaseLevelType = BaseLevelType>(
  define: (levelSchema: Schema<Level>, levelType: Type) => LevelRecordType<Value>,
): (levelType: Type) => LevelRecordType<Value> {
  return memoizeByLevelType((levelType) => {
    const recordType = define(createLevelSchema(levelType), levelType);
    return {
      ...recordType,
      name: getKeyPrefix(levelType) + recordType.name,
      hasNewerContent: (data) => containsNewerLevel(data, levelType.schema.version, MAX_LEVEL_DEPTH),
    };
  });
}
