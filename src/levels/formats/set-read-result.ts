import type { Result } from '../../core/result';
import type { LevelType } from '../level-type';
import type { FileError, ImportResult } from './import-report';

/** One set of a file with its detected level type, or why it could not be read. */
export type SetReadResult = Result<ImportResult & { levelType: LevelType }, FileError>;

export interface SetSource {
  /** The path within a ZIP file. Absent if `result` is that of the file itself. */
  entryPath?: string;
  result: SetReadResult;
}

/** Receives the completed fraction of a file, from 0 to 1. Reading waits for it, and rejects if it rejects. */
export type ProgressListener = (fraction: number) => Promise<void>;
