import { fail, ok } from '../../core/result';
import type { LevelType, LevelFileFormat } from '../level-type';
import { findAllCodes, readCodeText } from './code-text';
import { truncateText, createFileError, type FileError } from './import-report';
import { JSON_FORMAT_NAME, createJsonFormat } from './json';
import { readLine } from './lines';
import type { SetReadResult } from './set-read-result';

export const MAX_FILE_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;

type LevelFile = Pick<File, 'name' | 'size' | 'arrayBuffer'>;

/** Returns JSON and then the other formats of `levelType`, in the order in which files are tested. */
export function listFileFormats(levelType: LevelType): LevelFileFormat[] {
  // JSON is first: chat text around a code fence may contain another format's keywords.
  return [createJsonFormat(levelType), ...levelType.fileFormats];
}

/**
 * Reads a text file of any of `levelTypes`. The format is detected from the content, since a file may have no
 * extension. Returns at least one result, and several only for a text with several codes.
 */
export async function readLevelFile(
  levelTypes: readonly LevelType[],
  file: LevelFile,
): Promise<SetReadResult[]> {
  if (file.size > MAX_FILE_BYTES) return [createFileError('too-large')];
  return readLevelText(levelTypes, new TextDecoder().decode(await file.arrayBuffer()), file.name);
}

/** Like `readLevelFile`, for the content of the file `fileName`. */
export async function readLevelText(
  levelTypes: readonly LevelType[],
  text: string,
  fileName: string,
): Promise<SetReadResult[]> {
  if (!text.trim()) return [createFileError('empty')];
  const name = fileName.replace(/(.)\.(txt|json)$/i, '$1');
  const result = readFileFormats(levelTypes, text, name) ?? findTextError(levelTypes, text);
  return result ? [result] : readCodeText(levelTypes, text, name);
}

/** Returns the set that the first format reads, or else the most specific error of those that recognize `text`. */
function readFileFormats(
  levelTypes: readonly LevelType[],
  text: string,
  name: string,
): SetReadResult | undefined {
  let error: FileError | undefined;
  for (const levelType of levelTypes) {
    for (const format of listFileFormats(levelType)) {
      const result = format.read(text, name);
      if (!result) continue;
      if (result.ok) return ok({ ...result.value, levelType });
      if (!error || error.id === 'not-levels') error = result.error;
      break;
    }
  }
  return error && fail(error);
}

/** For a `text` that no format recognizes: returns an error if it should not be read as codes either. */
function findTextError(levelTypes: readonly LevelType[], text: string): SetReadResult | undefined {
  // A large binary file contains a code prefix by chance.
  if (text.includes('\0')) return createFileError('not-levels');
  // The JSON format after other text, with no code fence. The detail quotes the start of that text.
  if (text.includes(JSON_FORMAT_NAME))
    return createFileError('bad-json', truncateText(readLine(text.trimStart(), 0).text));
  const isTruncated = levelTypes.some(({ fileFormats }) =>
    fileFormats.some((format) => format.isTruncatedHeader?.(text)),
  );
  return isTruncated && findAllCodes(levelTypes, text).every(({ error }) => error)
    ? createFileError('cut-off-header')
    : undefined;
}
