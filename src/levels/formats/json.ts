import * as v from 'valibot';
import { ok, type Result } from '../../core/result';
import { migrateAndParse, type VersionedSchema } from '../../core/schema';
import { parseLevel } from '../base-level-type';
import type { Level } from '../level';
import { MAX_SET_LEVELS, type LevelSet } from '../level-set';
import type { LevelType, LevelFileFormat } from '../level-type';
import { ImportReportBuilder, createFileError, type FileReadResult, type FileError } from './import-report';
import { scanJson, type JsonSpan } from './json-scan';
import { matchFrom } from './lines';
import { listInvalidFields, METADATA_FIELDS, parseSetMetadata, removeOrigin } from './set-metadata';

export const JSON_FORMAT_NAME = 'brickyard-levels';

/** A backup is also JSON, and players may import it by mistake. */
const backupSchema = v.object({ format: v.literal('brickyard-backup') });
/** Identifies a backup without parsing it, so also a truncated one. */
const BACKUP_START = /\{\s*"format"\s*:\s*"brickyard-b/y;
const FORMAT_NAME_PREFIX = 'brickyard-';
/** Each match ends at the opening brace of an object. */
const DOCUMENT_START = /^\s*(?=\{\s*(?:"|$))/;
const CODE_FENCE_START = /(?:```|~~~) ?\w{0,10}\s*(?=\{\s*(?:"|$))/g;

const headerSchema = v.object({ format: v.string(), version: v.unknown() });

interface JsonFile extends Record<string, unknown> {
  name?: string | null;
  levels: unknown[];
}

/** The levels are validated separately, so that an invalid one does not reject the file. */
const FILE_FORMAT: VersionedSchema<JsonFile> = {
  // Version 2 has the same structure. It marks files with levels that release 1.1.0 would read with a loss.
  version: 2,
  migrations: { 1: (file) => file },
  schema: v.looseObject({
    name: v.nullish(v.string()),
    levels: v.array(v.unknown()),
  }),
};

/** Returns the `format` field of the files of a level type. */
function getFormatName({ id, isDefault }: LevelType): string {
  return isDefault ? JSON_FORMAT_NAME : `${JSON_FORMAT_NAME}/${id}`;
}

export function writeJson(levelType: LevelType, set: LevelSet): string {
  const { name, levels } = set;
  const { jsonCodec } = levelType;
  const file = {
    format: getFormatName(levelType),
    version: jsonCodec?.getFileVersion?.(levels) ?? 1,
    name,
    ...Object.fromEntries(METADATA_FIELDS.map((field) => [field, set[field]])),
    levels: jsonCodec ? levels.map(jsonCodec.writeEntry) : levels,
  };
  return `${JSON.stringify(file, null, '\t')}\n`;
}

/** Returns the JSON format of `levelType`, with the interface of its other formats. */
export function createJsonFormat(levelType: LevelType): LevelFileFormat {
  return {
    id: 'json',
    extension: '.json',
    read: (text, fallbackName) => readJson(levelType, text, fallbackName),
    write: (set) => writeJson(levelType, set),
    listChanges: () => [],
  };
}

/**
 * Reads `text` if it is a JSON object or has this format in Markdown code fences, and otherwise returns
 * undefined. Several fences are read as one set. A file of another level type is the error `not-levels`.
 */
function readJson<L extends Level>(
  levelType: LevelType<L>,
  text: string,
  fallbackName: string,
): FileReadResult<L> | undefined {
  const report = new ImportReportBuilder<L>();
  let firstFile: JsonFile | undefined;
  for (const span of findJsonSpans(text)) {
    const file = parseJsonFile(text, span, getFormatName(levelType));
    if (!file.ok) return file;
    const { levels } = file.value;
    if (report.levelCount + levels.length > MAX_SET_LEVELS) return createFileError('too-many-levels');
    firstFile ??= file.value;
    for (const entry of levels) readEntry(levelType, entry, report);
  }
  if (!firstFile) return undefined;
  if (!report.levelCount) return createFileError('no-levels');
  for (const field of listInvalidFields(firstFile)) report.addSetFieldWarning(field);
  const { set, diagnostics } = report.build(firstFile.name ?? fallbackName);
  const describedSet = { ...set, ...parseSetMetadata(firstFile) };
  // With levels skipped or appended, the set is not the edition that the file names.
  const isWhole = [set.levels.length, report.levelCount].every((count) => count === firstFile.levels.length);
  return ok({ set: isWhole ? describedSet : removeOrigin(describedSet), diagnostics });
}

function* findJsonSpans(text: string): Generator<JsonSpan> {
  const indent = DOCUMENT_START.exec(text)?.[0];
  if (indent !== undefined) {
    // Text after the object is a syntax error, which `JSON.parse` locates.
    yield { ...scanJson(text, indent.length), end: text.length };
    return;
  }
  let fence = matchFrom(CODE_FENCE_START, text, 0);
  while (fence) {
    const span = scanJson(text, fence.index + fence[0].length);
    // A block that is truncated by the end of the text may end before its format name.
    const isLastTruncated = span.status === 'truncated' && span.end === text.length;
    if (isLastTruncated || text.slice(span.start, span.end).includes(FORMAT_NAME_PREFIX)) yield span;
    fence = matchFrom(CODE_FENCE_START, text, span.end);
  }
}

function parseJsonFile(
  text: string,
  { start, end, status }: JsonSpan,
  formatName: string,
): Result<JsonFile, FileError> {
  if (matchFrom(BACKUP_START, text, start)) return createFileError('backup');
  if (status === 'truncated') return createFileError('cut-off');
  const json = text.slice(start, end);
  if (status === 'too-complex' || status === 'too-many-levels') {
    return createFileError(json.includes(JSON_FORMAT_NAME) ? status : 'not-levels');
  }
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    return createFileError('bad-json', (error as SyntaxError).message);
  }
  if (v.is(backupSchema, data)) return createFileError('backup');
  if (!v.is(headerSchema, data) || data.format !== formatName) return createFileError('not-levels');
  const file = migrateAndParse(FILE_FORMAT, data.version, data);
  if (file.ok) return file;
  if (file.error === 'unsupported-version') return createFileError('newer');
  return createFileError('bad-json', data.version === 1 || data.version === 2 ? 'name, levels' : 'version');
}

function readEntry<L extends Level>(
  levelType: LevelType<L>,
  entry: unknown,
  report: ImportReportBuilder<L>,
): void {
  if (levelType.jsonCodec) return levelType.jsonCodec.readEntry(entry, report);
  const level = parseLevel(levelType, entry);
  if (level.ok) report.addLevel(level.value);
  else report.addError('bad-level', undefined, level.error === 'corrupt' ? undefined : 'version');
}
