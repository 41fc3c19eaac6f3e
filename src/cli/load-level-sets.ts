import { createReadStream, existsSync } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { findAllCodes } from '../levels/formats/code-text';
import type { Diagnostic } from '../levels/formats/import-report';
import { readSets } from '../levels/formats/read-sets';
import type { SetSource } from '../levels/formats/set-read-result';
import { MAX_ZIP_BYTES } from '../levels/formats/zip-limits';
import type { LevelReporter } from '../levels/level-reporter';
import type { LevelSet } from '../levels/level-set';
import { LEVEL_REPORTERS } from './level-types';
import {
  escapeControlCharacters,
  formatFileError,
  getSystemErrorMessage,
  DIAGNOSTIC_MESSAGES,
} from './messages';
import { printError } from './terminal';

const LEVEL_TYPES = LEVEL_REPORTERS.map(({ levelType }) => levelType);
/** Stands for the path of a code that was given in place of a file. */
const CODE_LABEL = 'code';

export interface LoadedLevelSet {
  /** Names the set in messages: its path, followed by `entryPath` if it has one. */
  label: string;
  /** The path within a ZIP file. */
  entryPath?: string;
  reporter: LevelReporter;
  set: LevelSet;
  /** 1-based positions in the file of the levels that could not be read. */
  skippedLevelNumbers: Set<number>;
}

interface LoadedFile {
  label: string;
  sets: LoadedLevelSet[];
  /** False if the file, one of its sets or one of their levels was unreadable. */
  isComplete: boolean;
}

/**
 * Reads the sets of `input`, which is a path or else a code or a link, and prints their diagnostics to stderr as
 * `file:line: message`. With `setName`, ignores the sets that have neither that name nor that path in a ZIP file.
 */
export async function loadLevelSets(input: string, setName?: string): Promise<LoadedFile> {
  const isCode = !existsSync(input) && findAllCodes(LEVEL_TYPES, input).some(({ error }) => !error);
  const label = isCode ? CODE_LABEL : input;
  let content;
  try {
    // `end` is inclusive: the extra byte detects oversized input, even from a pipe, whose size is unknown.
    content = isCode ? input : await buffer(createReadStream(input, { end: MAX_ZIP_BYTES }));
  } catch (error) {
    printDiagnostic(`${label}: error: ${getSystemErrorMessage(error as NodeJS.ErrnoException)}`);
    return { label, sets: [], isComplete: false };
  }
  const sources = (await readSets(LEVEL_TYPES, new File([content], basename(label)))).filter(
    (source) => setName === undefined || isSelected(source, setName),
  );
  if (!sources.length) printDiagnostic(`${label}: error: no set matches --set "${setName}"`);
  const sets = sources.flatMap((source) => reportSource(label, source) ?? []);
  const isComplete =
    sets.length > 0 &&
    sets.length === sources.length &&
    sets.every(({ skippedLevelNumbers }) => !skippedLevelNumbers.size);
  return { label, sets, isComplete };
}

function isSelected({ entryPath, result }: SetSource, setName: string): boolean {
  if (entryPath === setName) return true;
  return result.ok ? result.value.set.name === setName : !entryPath || basename(entryPath) === setName;
}

/** Prints the error or the diagnostics of one set. Returns undefined if it is unreadable. */
function reportSource(fileLabel: string, { entryPath, result }: SetSource): LoadedLevelSet | undefined {
  const label = entryPath ? `${fileLabel}/${entryPath}` : fileLabel;
  if (!result.ok)
    return printDiagnostic(`${label}: error: ${formatFileError(result.error)}`, result.error.detail);

  const { levelType, set, diagnostics } = result.value;
  const reporter = LEVEL_REPORTERS[LEVEL_TYPES.indexOf(levelType)];
  const messages = { ...DIAGNOSTIC_MESSAGES, 'outside-field': reporter.outsideFieldMessage };
  for (const diagnostic of diagnostics)
    printDiagnostic(`${formatLocation(label, diagnostic)}: ${messages[diagnostic.id]}`, diagnostic.detail);
  for (const { id, omittedCount } of diagnostics) {
    if (omittedCount) printDiagnostic(`${label}: warning: ${omittedCount} more not listed: ${messages[id]}`);
  }
  const skippedLevelNumbers = new Set(
    diagnostics.filter(({ isSkipped }) => isSkipped).flatMap(({ level }) => level ?? []),
  );
  return { label, entryPath, reporter, set, skippedLevelNumbers };
}

function formatLocation(path: string, { isSkipped, level, line }: Diagnostic): string {
  const location = line ? `${path}:${line}` : path;
  if (!level) return `${location}: warning`;
  const prefix = isSkipped ? `error: level ${level} left out` : `warning: level ${level}`;
  return `${location}: ${prefix}`;
}

export function printDiagnostic(message: string, detail?: string): undefined {
  printError(escapeControlCharacters(detail ? `${message} (${detail})` : message));
}
