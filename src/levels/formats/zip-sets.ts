// Finds the level sets in a ZIP file, and ignores its other files.
import { ok, type Result } from '../../core/result';
import { MAX_SET_LEVELS } from '../level-set';
import type { LevelType } from '../level-type';
import { createFileError, type FileError } from './import-report';
import { JSON_FORMAT_NAME } from './json';
import { MAX_FILE_BYTES, readLevelText } from './level-file';
import type { ProgressListener, SetReadResult, SetSource } from './set-read-result';
import { isSupportedEntry, listZipEntries, unpackZipEntry, type ZipEntry } from './zip-archive';
import { MAX_ZIP_ENTRIES, MAX_ZIP_UNPACKED_BYTES } from './zip-limits';

/** Directories, and the hidden files and directories that macOS and version control add. */
const IGNORED_PATH = /\/$|(?:^|\/)(?:__MACOSX\/|\.[^./])/;
/** Media and source code, which are most of a game's archive. zip.js takes about 0.7 ms to open any entry. */
const IGNORED_EXTENSION =
  /\.(?:png|jpe?g|gif|bmp|webp|svg|ico|wav|ogg|mp3|ttf|otf|woff2?|c|cc|cpp|h|hpp|js|ts|css|py|java|po|gmo)$/;
/** A set whose first level starts later than this line may be an example in a document. */
const MAX_FIRST_LEVEL_LINE = 2;

/**
 * Returns a result for each set in `archive`, in the order of their paths. If the archive as a whole is rejected
 * or holds no set, returns one error with no `entryPath`.
 */
export async function readZipSets(
  levelTypes: readonly LevelType[],
  archive: Uint8Array,
  onProgress?: ProgressListener,
): Promise<SetSource[]> {
  const rejectArchive = (id: FileError['id']): SetSource[] => [{ result: createFileError(id) }];
  const allEntries = await listZipEntries(archive, MAX_ZIP_ENTRIES);
  if (!allEntries.ok) return rejectArchive(allEntries.error);
  const entries = allEntries.value
    .map((entry) => ({ entry, path: entry.filename.replaceAll('\\', '/').normalize() }))
    .filter(({ path }) => !IGNORED_PATH.test(path) && !IGNORED_EXTENSION.test(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));

  const sources: SetSource[] = [];
  const totals = { unpackedBytes: 0, levelCount: 0 };
  for (const [index, { entry, path }] of entries.entries()) {
    await onProgress?.(index / entries.length);
    const text = await unpackText(entry, totals);
    if (totals.unpackedBytes > MAX_ZIP_UNPACKED_BYTES) return rejectArchive('zip-unpacked-too-large');
    for (const result of text.ok ? await readEntryText(levelTypes, text.value, path) : [text]) {
      sources.push({ entryPath: path, result });
      if (result.ok) totals.levelCount += result.value.set.levels.length;
    }
    if (totals.levelCount > MAX_SET_LEVELS) return rejectArchive('too-many-levels');
  }
  if (entries.length && !entries.some(({ entry }) => isSupportedEntry(entry)))
    return rejectArchive('zip-unsupported');
  return sources.length ? sources : rejectArchive('zip-no-levels');
}

/** Returns the empty string for a binary file. Adds the bytes that it unpacks to `totals`. */
async function unpackText(
  entry: ZipEntry,
  totals: { unpackedBytes: number },
): Promise<Result<string, FileError>> {
  if (!isSupportedEntry(entry)) return createFileError('zip-unsupported');
  const decoder = new TextDecoder();
  let text = '';
  let byteCount = 0;
  try {
    await unpackZipEntry(entry, (chunk) => {
      const isBinary = !byteCount && chunk.includes(0);
      totals.unpackedBytes += chunk.length;
      byteCount += chunk.length;
      if (isBinary || byteCount > MAX_FILE_BYTES) return false;
      text += decoder.decode(chunk, { stream: true });
      return true;
    });
  } catch {
    return createFileError('zip-corrupt');
  }
  return byteCount > MAX_FILE_BYTES ? createFileError('too-large') : ok(text + decoder.decode());
}

async function readEntryText(
  levelTypes: readonly LevelType[],
  text: string,
  path: string,
): Promise<SetReadResult[]> {
  const results = await readLevelText(levelTypes, text, path.slice(path.lastIndexOf('/') + 1));
  return results.filter((result) => isLevelSet(result, text));
}

/** Tells a set, even an unreadable one, from source code or a document that resembles one by chance. */
function isLevelSet(result: SetReadResult, text: string): boolean {
  if (result.ok && result.value.set.levels.length) return true;
  const trimmedText = text.trimStart();
  const isJsonSet = trimmedText.startsWith('{') && text.includes(JSON_FORMAT_NAME);
  if (!result.ok)
    return (
      result.error.id === 'too-many-levels' || isJsonSet || /^(?:\S*#\/\w+\/)?BY[A-Z][1-9]/.test(trimmedText)
    );
  return isJsonSet || (result.value.diagnostics[0]?.line ?? Infinity) <= MAX_FIRST_LEVEL_LINE;
}
