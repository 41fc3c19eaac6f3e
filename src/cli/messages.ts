import { getSystemErrorMap } from 'node:util';
import type { CodeError, Diagnostic, FileError } from '../levels/formats/import-report';
import { MAX_JSON_DEPTH, MAX_JSON_NODES } from '../levels/formats/json-scan';
import { MAX_CORRUPT_CODES, MAX_SET_CODES } from '../levels/formats/code-text';
import { MAX_FILE_MEGABYTES } from '../levels/formats/level-file';
import { SET_CODE_FORMAT } from '../levels/formats/set-code';
import { MAX_ZIP_ENTRIES, MAX_ZIP_MEGABYTES, MAX_ZIP_UNPACKED_MEGABYTES } from '../levels/formats/zip-limits';
import { MAX_TEXT_LENGTH } from '../levels/level';
import { MAX_SET_LEVELS } from '../levels/level-set';
import { DEFAULT_PORT } from './arguments';
import { LEVEL_REPORTERS, FILE_FORMAT_IDS } from './level-types';

export const USAGE = `Brickyard: a pocket arcade, and tools for its levels.

  brickyard [serve] [--port PORT] [--host [ADDRESS]]
      Serves the game at http://localhost:${DEFAULT_PORT}/.
      --port   Another port. A browser keeps separate saves for each.
      --host   Also to other devices on the network, with a QR code for a phone.

  brickyard check FILE... [--play] [--json]
      Reports on each level. Problems go to standard error.
      --play   Has the bot play each level, for up to 20 minutes of game time.
      --json   Prints one array, with an object for each level.

  brickyard convert FILE --to ${FILE_FORMAT_IDS.join('|')} [--set NAME]
      Prints the set in that format, and any changes on standard error.
      --set    Takes one set of a ZIP file. By default its sets are joined.

  brickyard --help | --version

A FILE is an LBreakout set, Brickyard's JSON, text that holds level or set codes,
or a ZIP file of those. A code or a link may stand in place of a FILE.
Exit status: 1 if a file or a level was unreadable, 2 for a wrong command line.`;

const LEVEL_CODE_PREFIXES = LEVEL_REPORTERS.map(({ levelType }) => levelType.codeFormat.prefix);

function createCodeErrorMessages(kind: 'level' | 'set'): Record<CodeError, string> {
  const prefixes = `${LEVEL_CODE_PREFIXES.join(' or ')}, or with ${SET_CODE_FORMAT.prefix} for a set`;
  return {
    'code-cut-off': `the ${kind} code is cut off`,
    'code-start-missing': `the ${kind} code is cut off at its start: it must begin with ${prefixes}`,
    'code-case-changed': `the ${kind} code is mistyped: its upper and lower case were changed`,
    'code-mistyped': `the ${kind} code is mistyped`,
    'code-newer': `the ${kind} code is from a newer Brickyard`,
  };
}

const FILE_ERROR_MESSAGES: Record<Exclude<FileError['id'], CodeError>, string> = {
  empty: 'the file is empty',
  'no-levels': 'the set has no levels',
  'cut-off': 'the file is cut off: its JSON ends before the closing brace',
  'cut-off-header': 'the set has no levels: the file is cut off before its first "Bricks:" line',
  'too-many-bad-codes': `the file has over ${MAX_CORRUPT_CODES} level codes that are mistyped or cut off`,
  'too-complex': `the JSON is nested over ${MAX_JSON_DEPTH} deep, or has over ${MAX_JSON_NODES} objects, arrays and fields`,
  'too-large': `the file is over ${MAX_FILE_MEGABYTES} MB`,
  'too-many-levels': `the file has over ${MAX_SET_LEVELS} levels`,
  'not-levels':
    'not a level set: expected UTF-8 text with LBreakout levels, Brickyard JSON or codes, or a ZIP file',
  backup: "a backup, not a level set: open it with Restore in the app's settings",
  'bad-json': 'the JSON is damaged, or a field is wrong',
  newer: 'the file is from a newer Brickyard',
  'too-many-set-codes': `the file has over ${MAX_SET_CODES} set codes`,
  'zip-too-large': `the ZIP file is over ${MAX_ZIP_MEGABYTES} MB`,
  'zip-too-many-entries': `the ZIP file has over ${MAX_ZIP_ENTRIES} entries`,
  'zip-unpacked-too-large': `the ZIP file unpacks to over ${MAX_ZIP_UNPACKED_MEGABYTES} MB`,
  'zip-corrupt': 'the ZIP file is damaged or cut off',
  'zip-unsupported': 'the ZIP file is encrypted, or compressed with a method other than Deflate',
  'zip-no-levels': 'the ZIP file holds no level set',
};

export function formatFileError({ id, isSetCode }: FileError): string {
  return { ...FILE_ERROR_MESSAGES, ...createCodeErrorMessages(isSetCode ? 'set' : 'level') }[id];
}

export const DIAGNOSTIC_MESSAGES: Record<Exclude<Diagnostic['id'], 'outside-field'>, string> = {
  ...createCodeErrorMessages('level'),
  'cut-off': 'the level is cut off',
  'bad-level': 'a part of the level is missing or wrong',
  'short-row': 'short row, filled up with empty cells',
  'long-row': 'long row, the extra cells ignored',
  'cut-off-row': 'the file is cut off in the last row, filled up with empty cells',
  'row-count': 'wrong number of rows, mended at the bottom',
  'unknown-cell': 'unknown cell, left empty',
  'unreadable-letter': 'unreadable letter in the title or author; the file should be UTF-8',
  'long-text': `title or author cut to ${MAX_TEXT_LENGTH} characters`,
  header: 'expected "Level:", the author and the title on three lines; check the title and author',
  'stray-text': 'text after the level, ignored',
  'bad-set-field': 'invalid field of the set, ignored',
};

/** Returns the operating system's description of an error, without Node's code, syscall and path. */
export function getSystemErrorMessage({ errno = 0, code, message }: NodeJS.ErrnoException): string {
  if (code === 'EISDIR') return 'expected a file, but this is a directory';
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/**
 * Escapes every control character as `\xNN`, so that a title or path cannot break a one-line report,
 * even in a pipe. `terminal.ts` also escapes all output, but only on a TTY and without line feeds.
 */
export function escapeControlCharacters(text: string): string {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`);
}
