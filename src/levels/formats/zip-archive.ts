// Lists and unpacks the entries of a ZIP file, with zip.js and the platform's DecompressionStream.
import type { Entry } from '@zip.js/zip.js';
import { configure, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-no-worker-inflate.js';
import { fail, ok, type Result } from '../../core/result';

/** The compression methods Stored and Deflate. */
const SUPPORTED_METHODS = [0, 8];
/** Deflate expands by a factor of at most 1,032, so one chunk yields under 9 MB. */
const CHUNK_BYTES = 8192;

configure({ useWebWorkers: false, chunkSize: CHUNK_BYTES });

/** The type declarations of zip.js omit `compressionMethod`. */
export type ZipEntry = Entry & { compressionMethod?: number };

/** Returns the entries of the central directory of `archive`, without unpacking any. */
export async function listZipEntries(
  archive: Uint8Array,
  maxEntryCount: number,
): Promise<Result<ZipEntry[], 'zip-corrupt' | 'zip-too-many-entries'>> {
  // Many archivers write UTF-8 names without setting the flag for it.
  const options = { checkSignature: true, filenameEncoding: 'utf-8', commentEncoding: 'utf-8' };
  const entries: ZipEntry[] = [];
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(archive), options).getEntriesGenerator()) {
      if (entries.length === maxEntryCount) return fail('zip-too-many-entries');
      entries.push(entry);
    }
  } catch {
    return fail('zip-corrupt');
  }
  // Entries that overlap would multiply the work of unpacking.
  const packedBytes = entries.reduce((sum, { compressedSize }) => sum + compressedSize, 0);
  return packedBytes <= archive.length ? ok(entries) : fail('zip-corrupt');
}

/** Returns false if `entry` is encrypted, or compressed with a method other than Deflate. */
export function isSupportedEntry({ encrypted, compressionMethod = 0 }: ZipEntry): boolean {
  return !encrypted && SUPPORTED_METHODS.includes(compressionMethod);
}

/**
 * Passes the content of `entry` to `onChunk` until that returns false, so that the caller can stop at a limit
 * whatever size the archive declares. Rejects if the content is corrupt, at the latest after the last chunk.
 */
export async function unpackZipEntry(
  entry: ZipEntry,
  onChunk: (chunk: Uint8Array) => boolean,
): Promise<void> {
  let isStopped = false;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      isStopped = !onChunk(chunk);
      // An error in the sink cancels the streams that feed it.
      if (isStopped) throw new Error(`onChunk stopped unpacking "${entry.filename}"`);
    },
  });
  try {
    await entry.getData?.(sink, { preventClose: true });
  } catch (error) {
    if (!isStopped) throw error;
  }
}
