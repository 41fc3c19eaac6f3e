import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { countSchema } from '../../core/schema';
import { parseLevel } from '../base-level-type';
import type { Level } from '../level';
import type { LevelType } from '../level-type';
import type { CodeLimits } from './base57';
import { decodeCode, encodeCode, findFirstCode, type CodeFormat } from './code';
import { findCodes, type ScannedCode } from './code-scan';
import type { CodeError } from './import-report';

/** Both are well above what the largest level needs. */
export const LEVEL_CODE_LIMITS: CodeLimits = { maxEncodedLength: 4000, maxDecodedBytes: 8192 };

export interface SharedLevel<L extends Level = Level> {
  level: L;
  scoreToBeat?: number;
}

function getCodeFormat({ codeFormat, schema }: LevelType): CodeFormat {
  return { ...LEVEL_CODE_LIMITS, prefix: codeFormat.prefix, version: schema.version };
}

/** Returns the fields of `level` in the order in which a code stores them. */
export function listFieldValues(
  { codeFormat, schema }: LevelType,
  level: Level,
  version = schema.version,
): unknown[] {
  return codeFormat.fieldsByVersion[version].map((field) => level[field as never]);
}

/** The inverse of `listFieldValues`, for a level of schema `version`. JSON holds an absent field as null. */
export function parseFieldValues<L extends Level>(
  levelType: LevelType<L>,
  version: number,
  values: readonly unknown[],
): Result<L> {
  const entries = levelType.codeFormat.fieldsByVersion[version]
    .map((field, index) => [field, values[index]])
    .filter(([, value]) => value !== null);
  return parseLevel(levelType, { ...Object.fromEntries(entries), version });
}

/** The payload is an array of the level's fields, followed by `scoreToBeat` if there is one. */
export function encodeLevelCode(levelType: LevelType, { level, scoreToBeat }: SharedLevel): Promise<string> {
  const version1Level = levelType.codeFormat.toVersion1?.(level);
  const version = version1Level ? 1 : levelType.schema.version;
  const values = listFieldValues(levelType, version1Level ?? level, version);
  if (scoreToBeat !== undefined) values.push(scoreToBeat);
  return encodeCode({ ...getCodeFormat(levelType), version }, values);
}

export function decodeLevelCode<L extends Level>(
  levelType: LevelType<L>,
  scannedCode: ScannedCode,
): Promise<Result<SharedLevel<L>, CodeError>> {
  return decodeCode(getCodeFormat(levelType), scannedCode, (payload, version) => {
    const values = v.parse(v.array(v.unknown()), payload);
    const level = parseFieldValues(levelType, version, values);
    if (!level.ok) return fail('code-mistyped');
    const { length } = levelType.codeFormat.fieldsByVersion[version];
    return ok({ level: level.value, scoreToBeat: v.parse(v.optional(countSchema), values[length]) });
  });
}

export function findLevelCodes(levelType: LevelType, text: string): ScannedCode[] {
  return findCodes([levelType.codeFormat.prefix], text);
}

/** Returns the first of `levelTypes` that has a code with a valid prefix in `text`. */
export function findCodeLevelType(levelTypes: readonly LevelType[], text: string): LevelType | undefined {
  return levelTypes.find((levelType) => findLevelCodes(levelType, text).some(({ error }) => !error));
}

/** Decodes the first code in a link or a message. */
export function readLevelCode<L extends Level>(
  levelType: LevelType<L>,
  text: string,
): Promise<Result<SharedLevel<L>, CodeError>> {
  return decodeLevelCode(levelType, findFirstCode(levelType.codeFormat.prefix, text));
}
