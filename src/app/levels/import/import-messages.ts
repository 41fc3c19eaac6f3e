import { msg, str } from '@lit/localize';
import type { Diagnostic, FileError } from '../../../levels/formats/import-report';
import { MAX_CORRUPT_CODES, MAX_SET_CODES } from '../../../levels/formats/code-text';
import { MAX_FILE_MEGABYTES } from '../../../levels/formats/level-file';
import {
  MAX_ZIP_ENTRIES,
  MAX_ZIP_MEGABYTES,
  MAX_ZIP_UNPACKED_MEGABYTES,
} from '../../../levels/formats/zip-limits';
import { MAX_SET_LEVELS } from '../../../levels/level-set';
import { getCodeErrorMessages } from '../sharing/code-error-messages';

export function appendDetail(text: string, detail?: string): string {
  return detail ? `${text} (${detail})` : text;
}

function formatSizeLimit(megabytes: number): string {
  return msg(str`This file is over ${megabytes} MB.`);
}

export function formatFileError({ id, detail }: FileError): string {
  const messages: Record<FileError['id'], string> = {
    ...getCodeErrorMessages(),
    empty: msg('This file is empty.'),
    'no-levels': msg('This set has no levels.'),
    'cut-off': msg('This file is cut off. Copy or download it again.'),
    'cut-off-header': msg('This set has no levels: it is cut off before the first.'),
    'too-many-bad-codes': msg(str`This file has over ${MAX_CORRUPT_CODES} mistyped or cut-off codes.`),
    'too-complex': msg('This file is nested too deeply, or has too many fields.'),
    'too-large': formatSizeLimit(MAX_FILE_MEGABYTES),
    'too-many-levels': msg(str`This file has over ${MAX_SET_LEVELS} levels.`),
    'not-levels': msg('This is not a level set or a level code. Level sets are UTF-8 text.'),
    backup: msg('This is a backup. Open it with Restore in Settings.'),
    'bad-json': msg('This file is damaged.'),
    newer: msg('This file comes from a newer Brickyard. Update the app first.'),
    'too-many-set-codes': msg(str`This file has over ${MAX_SET_CODES} set codes.`),
    'zip-too-large': formatSizeLimit(MAX_ZIP_MEGABYTES),
    'zip-too-many-entries': msg(str`This ZIP has over ${MAX_ZIP_ENTRIES} files.`),
    'zip-unpacked-too-large': msg(str`This ZIP unpacks to over ${MAX_ZIP_UNPACKED_MEGABYTES} MB.`),
    'zip-corrupt': msg('This ZIP is damaged or cut off. Download it again.'),
    'zip-unsupported': msg('This ZIP has a password or an unusual compression. Unpack it first.'),
    'zip-no-levels': msg('This ZIP has no level sets.'),
  };
  return appendDetail(messages[id], detail);
}

export function formatDiagnostic({ id, detail }: Pick<Diagnostic, 'id' | 'detail'>): string {
  const messages: Record<Diagnostic['id'], string> = {
    ...getCodeErrorMessages(),
    'cut-off': msg('Left out: it is cut off.'),
    'bad-level': msg('Left out: a part is missing or wrong.'),
    'outside-field': msg('Left out: it does not fit the field.'),
    'short-row': msg('A short row was filled with empty cells.'),
    'long-row': msg('A long row was cut.'),
    'cut-off-row': msg('The file is cut off in this level’s last row.'),
    'row-count': msg('The number of rows was corrected.'),
    'unknown-cell': msg('An unknown cell was left empty.'),
    'unreadable-letter': msg('The title or author has an unreadable letter.'),
    'long-text': msg('A long title or author was cut.'),
    header: msg('The title and author may be mixed up.'),
    'stray-text': msg('Text after the level was ignored.'),
    'bad-set-field': msg('An invalid field of the set was ignored.'),
  };
  return appendDetail(messages[id], detail);
}

export function formatDiagnosticLocation({ level, line }: Diagnostic): string {
  if (!level) return '';
  return line ? msg(str`Level ${level}, line ${line}`) : msg(str`Level ${level}`);
}
