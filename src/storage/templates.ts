// Templates are levels that the app can reproduce. They are never put in the trash.
import * as v from 'valibot';
import type { Level } from '../levels/level';
import { hashLevel } from '../levels/level-hash';
import type { LevelType } from '../levels/level-type';
import { openRecord, updateRecord } from './database/records';
import { defineLevelRecordType, memoizeByLevelType } from './level-record-type';

const MAX_PATTERN_COUNT = 100;

/** The hashes of the latest generated patterns that the player started a level from. */
export const getPatternsRecordType = defineLevelRecordType<string[]>(() => ({
  name: 'patterns',
  version: 1,
  schema: v.array(v.string()),
  isOptional: true,
}));

export const getBuiltInHashes = memoizeByLevelType(
  ({ blankLevel, builtInLevels, builtInSets }: LevelType): ReadonlySet<string> =>
    new Set([blankLevel, ...builtInLevels, ...builtInSets.flatMap(({ levels }) => levels)].map(hashLevel)),
);

export async function registerPattern(levelType: LevelType, level: Level): Promise<void> {
  const hash = hashLevel(level);
  await updateRecord(getPatternsRecordType(levelType), 'recent', (recent = []) =>
    [...recent, hash].slice(-MAX_PATTERN_COUNT),
  );
}

/** Returns the hashes of all built-in levels and recent patterns. */
export async function loadTemplateHashes(levelType: LevelType): Promise<Set<string>> {
  const { value = [] } = await openRecord(getPatternsRecordType(levelType), 'recent');
  return new Set([...getBuiltInHashes(levelType), ...value]);
}
