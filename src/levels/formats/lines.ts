// Lines are addressed by offset. An array of lines would take gigabytes for 20 MB of line breaks.

const LF = 10;
const CR = 13;
/** A file that was converted to CRLF twice has two CRs. */
const LINE_BREAK = /\r{0,2}\n|\r/g;
const NON_WHITESPACE = /\S/g;

export interface Line {
  /** Without the line break. */
  text: string;
  offset: number;
  /** The offset of the next line, or the length of the text. */
  nextOffset: number;
}

/** Runs a global or sticky `pattern` on `text`, starting at `offset`. */
export function matchFrom(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function readLine(text: string, offset: number): Line {
  const lineBreak = matchFrom(LINE_BREAK, text, offset);
  const end = lineBreak?.index ?? text.length;
  return { text: text.slice(offset, end), offset, nextOffset: end + (lineBreak?.[0].length ?? 0) };
}

/** Returns the first `maxCount` non-blank lines from offset `start` to `end`. Both must be line boundaries. */
export function readNonBlankLines(text: string, start: number, end: number, maxCount: number): Line[] {
  const lines: Line[] = [];
  for (let offset = start; lines.length < maxCount; offset = lines[lines.length - 1].nextOffset) {
    const index = matchFrom(NON_WHITESPACE, text, offset)?.index ?? end;
    if (index >= end) break;
    lines.push(readLine(text, getLineStart(text, index)));
  }
  return lines;
}

/** Returns the last non-blank line from offset `start` to `end`. Both must be line boundaries. */
export function findLastNonBlankLine(text: string, start: number, end: number): Line | undefined {
  const { length } = text.slice(start, end).trimEnd();
  return length ? readLine(text, getLineStart(text, start + length)) : undefined;
}

function getLineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text.charCodeAt(start - 1) !== LF && text.charCodeAt(start - 1) !== CR) start--;
  return start;
}

/** Maps offsets to 1-based line numbers. A call costs the distance from the previous call's offset. */
export class LineCounter {
  private offset = 0;
  private lineNumber = 1;

  constructor(private readonly text: string) {}

  getLineNumber(offset: number): number {
    while (this.offset < offset) if (this.isLineEnd(this.offset++)) this.lineNumber++;
    while (this.offset > offset) if (this.isLineEnd(--this.offset)) this.lineNumber--;
    return this.lineNumber;
  }

  /** Returns true if the character at `index` is the last of a LINE_BREAK. */
  private isLineEnd(index: number): boolean {
    const charCode = this.text.charCodeAt(index);
    if (charCode !== CR) return charCode === LF;
    const next = this.text.charCodeAt(index + 1);
    return next !== LF && !(next === CR && this.text.charCodeAt(index + 2) === LF);
  }
}
