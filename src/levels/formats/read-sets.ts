import type { LevelType } from '../level-type';
import { createFileError } from './import-report';
import { readLevelFile } from './level-file';
import type { ProgressListener, SetSource } from './set-read-result';
import { MAX_ZIP_BYTES } from './zip-limits';

/** The signature of a local file header, or of the end record of an empty archive. */
const ZIP_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];

/** Reads the sets in `file`, which is a ZIP file or a text file of any of `levelTypes`. Returns at least one result. */
export async function readSets(
  levelTypes: readonly LevelType[],
  file: File,
  onProgress?: ProgressListener,
): Promise<SetSource[]> {
  if (!ZIP_SIGNATURES.includes(await file.slice(0, ZIP_SIGNATURES[0].length).text()))
    return (await readLevelFile(levelTypes, file)).map((result) => ({ result }));
  if (file.size > MAX_ZIP_BYTES) return [{ result: createFileError('zip-too-large') }];
  const { readZipSets } = await import('./zip-sets');
  return readZipSets(levelTypes, new Uint8Array(await file.arrayBuffer()), onProgress);
}
