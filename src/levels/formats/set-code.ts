// A set code holds a whole set of any level type. Its levels are stored field by field, so that similar values are
// adjacent and compress well.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { createIntegerSchema } from '../../core/schema';
import { MAX_TEXT_LENGTH, type Level } from '../level';
import type { LevelSet } from '../level-set';
import type { LevelType } from '../level-type';
import { decodeCode, encodeCodeWithinLimits, type CodeFormat } from './code';
import { MAX_ENCODED_LENGTH, type ScannedCode } from './code-scan';
import type { CodeError } from './import-report';
import { listFieldValues, parseFieldValues } from './level-code';
import { listInvalidFields, METADATA_FIELDS, parseSetMetadata } from './set-metadata';

export const SET_CODE_FORMAT: CodeFormat = {
  prefix: 'BYS',
  version: 1,
  maxEncodedLength: MAX_ENCODED_LENGTH,
  maxDecodedBytes: 512 * 1024,
};

export const MAX_SET_CODE_LEVELS = 200;

export interface SharedSet {
  levelType: LevelType;
  set: LevelSet;
}

/** The level type's id and schema version, the level count, the columns, the name, and then METADATA_FIELDS. */
const payloadSchema = v.tupleWithRest(
  [
    v.string(),
    createIntegerSchema(1, 9),
    createIntegerSchema(1, MAX_SET_CODE_LEVELS),
    v.array(v.array(v.unknown())),
    v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)),
  ],
  v.unknown(),
);

/** Returns undefined if `set` is empty, or exceeds MAX_SET_CODE_LEVELS or the limits of SET_CODE_FORMAT. */
export async function encodeSetCode(levelType: LevelType, set: LevelSet): Promise<string | undefined> {
  const { levels } = set;
  if (!levels.length || levels.length > MAX_SET_CODE_LEVELS) return undefined;
  const payload = [
    levelType.id,
    levelType.schema.version,
    levels.length,
    toColumns(levelType, levels),
    set.name,
    ...METADATA_FIELDS.map((field) => set[field]),
  ];
  return encodeCodeWithinLimits(SET_CODE_FORMAT, payload);
}

/** A level type that is not in `levelTypes`, or a higher version of one, is the error `code-newer`. */
export function decodeSetCode(
  levelTypes: readonly LevelType[],
  scannedCode: ScannedCode,
): Promise<Result<SharedSet, CodeError>> {
  return decodeCode(SET_CODE_FORMAT, scannedCode, (payload) => {
    const [levelTypeId, levelVersion, levelCount, columns, name, ...values] = v.parse(payloadSchema, payload);
    const levelType = levelTypes.find(({ id }) => id === levelTypeId);
    if (!levelType || levelVersion > levelType.schema.version) return fail('code-newer');
    const levels = parseColumns(levelType, levelVersion, levelCount, columns);
    const metadata = Object.fromEntries(METADATA_FIELDS.map((field, index) => [field, values[index]]));
    if (!levels || listInvalidFields(metadata).length) return fail('code-mistyped');
    return ok({ levelType, set: { name, levels, ...parseSetMetadata(metadata) } });
  });
}

/** Returns an array for each field: its value in each level, or just one value if all are equal. */
function toColumns(levelType: LevelType, levels: readonly Level[]): unknown[][] {
  const rows = levels.map((level) => listFieldValues(levelType, level));
  return rows[0].map((_, fieldIndex) => {
    const column = rows.map((row) => row[fieldIndex]);
    const isConstant = new Set(column.map((value) => JSON.stringify(value))).size === 1;
    return isConstant ? [column[0]] : column;
  });
}

/** The inverse of `toColumns`. Returns undefined if a column or a level is invalid. */
function parseColumns(
  levelType: LevelType,
  version: number,
  levelCount: number,
  columns: unknown[][],
): Level[] | undefined {
  if (columns.length !== levelType.codeFormat.fieldsByVersion[version].length) return undefined;
  if (columns.some(({ length }) => length !== 1 && length !== levelCount)) return undefined;
  const levels: Level[] = [];
  for (let index = 0; index < levelCount; index++) {
    const level = parseFieldValues(
      levelType,
      version,
      columns.map((column) => column[index % column.length]),
    );
    if (!level.ok) return undefined;
    levels.push(level.value);
  }
  return levels;
}
