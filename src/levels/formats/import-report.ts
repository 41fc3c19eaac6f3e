import { fail, type Result } from '../../core/result';
import { MAX_TEXT_LENGTH, type Level } from '../level';
import type { LevelSet } from '../level-set';

/** Why a code could not be opened. */
export type CodeError =
  | 'code-cut-off'
  | 'code-start-missing'
  | 'code-case-changed'
  | 'code-mistyped'
  | 'code-newer';

/** Why no level could be read from a file. */
export interface FileError {
  id:
    | 'empty'
    | 'no-levels'
    | 'cut-off'
    | 'cut-off-header'
    | 'too-large'
    | 'too-many-levels'
    | 'too-many-bad-codes'
    | 'too-complex'
    | 'not-levels'
    | 'backup'
    | 'bad-json'
    | 'newer'
    | 'too-many-set-codes'
    | 'zip-too-large'
    | 'zip-too-many-entries'
    | 'zip-unpacked-too-large'
    | 'zip-corrupt'
    | 'zip-unsupported'
    | 'zip-no-levels'
    | CodeError;
  /** For JSON: the invalid field, or the parser's message, which includes the position. */
  detail?: string;
  /** Set if a `CodeError` is that of a set code. */
  isSetCode?: boolean;
}

/** Why a level was skipped. */
type LevelErrorCode = 'cut-off' | 'bad-level' | 'outside-field' | CodeError;

/** What was repaired or ignored in a level that was imported. */
type WarningCode =
  | 'short-row'
  | 'long-row'
  | 'cut-off-row'
  | 'row-count'
  | 'unknown-cell'
  | 'unreadable-letter'
  | 'long-text'
  | 'header'
  | 'stray-text';

export type Diagnostic = (
  | { id: LevelErrorCode; isSkipped: true }
  | { id: WarningCode | 'bad-set-field'; isSkipped?: false }
) & {
  /** The 1-based number in the file, including skipped levels. Absent for a field of the set. */
  level?: number;
  /** 1-based. Absent for JSON. */
  line?: number;
  /** The invalid cell or field, as written in the file. */
  detail?: string;
  /** How many later warnings with this id were dropped after MAX_WARNINGS_PER_ID. */
  omittedCount?: number;
};

/** The valid levels of a file, and the diagnostics for all of its levels. */
export interface ImportResult<L extends Level = Level> {
  set: LevelSet<L>;
  diagnostics: Diagnostic[];
}

export type FileReadResult<L extends Level = Level> = Result<ImportResult<L>, FileError>;

export function createFileError(id: FileError['id'], detail?: string): Result<never, FileError> {
  return fail({ id, detail });
}

/** Bounds the memory and the output for a file with a warning on every line. */
export const MAX_WARNINGS_PER_ID = 1000;

/** What a decoder puts in place of bytes that are not UTF-8. */
const REPLACEMENT_CHARACTER = '\ufffd';

/** Truncates `text` to `maxLength` UTF-16 code units, without splitting a surrogate pair. */
export function truncateText(text: string, maxLength = MAX_TEXT_LENGTH): string {
  if (text.length <= maxLength) return text;
  return text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '');
}

/** Collects the levels of a file, and its diagnostics under the number of the current level. */
export class ImportReportBuilder<L extends Level = Level> {
  private readonly levels: L[] = [];
  private readonly diagnostics: Diagnostic[] = [];
  private readonly warningsById = new Map<WarningCode, Diagnostic[]>();
  private processedCount = 0;

  /** The number of levels added or skipped so far. */
  get levelCount(): number {
    return this.processedCount;
  }

  addLevel(level: L): void {
    this.levels.push(level);
    this.processedCount++;
  }

  addError(id: LevelErrorCode, line?: number, detail?: string): void {
    this.diagnostics.push({ id, isSkipped: true, level: ++this.processedCount, line, detail });
  }

  addWarning(id: WarningCode, line?: number, detail?: string): void {
    const warnings = this.warningsById.get(id) ?? [];
    if (warnings.length === MAX_WARNINGS_PER_ID) {
      const last = warnings[warnings.length - 1];
      last.omittedCount = (last.omittedCount ?? 0) + 1;
      return;
    }
    const warning = { id, level: this.processedCount + 1, line, detail };
    warnings.push(warning);
    this.warningsById.set(id, warnings);
    this.diagnostics.push(warning);
  }

  /** Reports that `field` of the set itself was invalid, and was ignored. */
  addSetFieldWarning(field: string): void {
    this.diagnostics.push({ id: 'bad-set-field', detail: field });
  }

  /** Returns a title or an author truncated to MAX_TEXT_LENGTH, and adds any warnings about it. */
  sanitizeText(rawText: string, line?: number): string {
    if (rawText.includes(REPLACEMENT_CHARACTER)) this.addWarning('unreadable-letter', line);
    if (rawText.length > MAX_TEXT_LENGTH) this.addWarning('long-text', line);
    return truncateText(rawText);
  }

  build(name: string): ImportResult<L> {
    return { set: { name: truncateText(name), levels: this.levels }, diagnostics: this.diagnostics };
  }
}
