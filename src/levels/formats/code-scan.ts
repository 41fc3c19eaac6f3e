import { MAX_SET_LEVELS } from '../level-set';
import { BASE57_DIGITS } from './base57';
import type { CodeError } from './import-report';
import { LineCounter, matchFrom } from './lines';

export const CODE_SUFFIX = 'YQ';

/** No kind of code may have a longer payload, in base-57 digits. */
export const MAX_ENCODED_LENGTH = 16_000;

/** A shorter word next to other content is not treated as a fragment of a code. */
export const MIN_FRAGMENT_LENGTH = 16;

/**
 * Matches a word that is a code without one of `prefixes`: in another case (group 1), or without its start.
 * The lookarounds exclude Base64.
 */
function createFragmentPattern(prefixes: readonly string[], minLength: number): RegExp {
  const repeat = `{${minLength},${MAX_ENCODED_LENGTH}}`;
  const anyPrefix = prefixes.join('|');
  const anyCasePrefix = anyPrefix.replace(/\w/g, (letter) => `[${letter}${letter.toLowerCase()}]`);
  const caseChanged = `(?!${anyPrefix})(?:${anyCasePrefix})[1-9][\\dA-Za-z]${repeat}`;
  const anyPrefixEnding = prefixes.map((prefix) => prefix.slice(1)).join('|');
  const startMissing = `(?:${anyPrefixEnding})?[${BASE57_DIGITS}]${repeat}${CODE_SUFFIX}(?![\\w+/=])`;
  return new RegExp(`(?<![\\w+])(?:(${caseChanged})|${startMissing})`, 'g');
}

/** Long enough for a link's route and a prefix. */
const MAX_LINK_ENDING_LENGTH = 20;

/** Returns the last line of `text`, or the code of its link, if that ends within one of `prefixes`. */
function findTruncatedPrefix(prefixes: readonly string[], text: string): string | undefined {
  const ending = /(?:^|[\r\n]|\/[a-z]+\/)([A-Z]+)$/.exec(text.slice(-MAX_LINK_ENDING_LENGTH))?.[1];
  return ending && prefixes.some((prefix) => prefix.startsWith(ending)) ? ending : undefined;
}

const PERCENT_ESCAPE = /%[\dA-F]{2}/iy;

export interface ScannedCode {
  code: string;
  /** The 1-based line on which it starts. */
  line: number;
  /** Set if the code has no valid prefix. */
  error?: CodeError;
}

/**
 * Returns each distinct code with one of `prefixes` in `text`, up to MAX_SET_LEVELS + 1. Only letters and digits count,
 * so a code survives line breaks, hyphens, quotation marks and a link's escapes. One without CODE_SUFFIX
 * includes the words after it.
 */
export function findCodes(prefixes: readonly string[], text: string): ScannedCode[] {
  const lineCounter = new LineCounter(text);
  const codes = new Map<string, ScannedCode>();
  for (const { code, offset, error } of scanCodes(prefixes, text)) {
    // A message often holds a code twice: by itself and in its link.
    if (!codes.has(code)) codes.set(code, { code, line: lineCounter.getLineNumber(offset), error });
    if (codes.size > MAX_SET_LEVELS) break;
  }
  return [...codes.values()];
}

/** For a `text` in which `findCodes` finds nothing: returns the error of any shorter fragment. */
export function findFragmentError(prefixes: readonly string[], text: string): CodeError | undefined {
  const fragment = matchFrom(createFragmentPattern(prefixes, 0), text, 0);
  return fragment ? getFragmentError(fragment) : undefined;
}

function getFragmentError([, caseChanged]: RegExpExecArray): CodeError {
  return caseChanged ? 'code-case-changed' : 'code-start-missing';
}

/** Yields the codes and the fragments between them, in order, each with its offset in `text`. */
function* scanCodes(
  prefixes: readonly string[],
  text: string,
): Generator<{ code: string; offset: number; error?: CodeError }> {
  const startPattern = new RegExp(`(?:${prefixes.join('|')})[1-9]`, 'g');
  const fragmentPattern = createFragmentPattern(prefixes, MIN_FRAGMENT_LENGTH);
  const alphanumerics = extractAlphanumerics(text);
  const getOffset = createOffsetMapper(text);
  let fragment = matchFrom(fragmentPattern, text, 0);
  let start = matchFrom(startPattern, alphanumerics, 0)?.index ?? alphanumerics.length;
  for (;;) {
    const offset = getOffset(start);
    while (fragment && fragment.index < offset) {
      yield { code: fragment[0], offset: fragment.index, error: getFragmentError(fragment) };
      fragment = matchFrom(fragmentPattern, text, fragment.index + fragment[0].length);
    }
    if (start === alphanumerics.length) break;

    const nextStart = matchFrom(startPattern, alphanumerics, start + 1)?.index ?? alphanumerics.length;
    const candidate = alphanumerics.slice(start, nextStart);
    const code = candidate.includes(CODE_SUFFIX)
      ? candidate.slice(0, candidate.indexOf(CODE_SUFFIX) + CODE_SUFFIX.length)
      : candidate;
    yield { code, offset };
    // The last line of a wrapped code matches `fragmentPattern` too.
    const endOffset = getOffset(start + code.length);
    if (fragment && fragment.index < endOffset) fragment = matchFrom(fragmentPattern, text, endOffset);
    start = nextStart;
  }
  const code = findTruncatedPrefix(prefixes, text);
  if (code) yield { code, offset: text.length, error: 'code-cut-off' };
}

/** Returns the offset of the first ASCII letter or digit at or after `offset` that is not in a percent escape. */
function skipSeparators(text: string, offset: number): number {
  let index = offset;
  for (; index < text.length; index++) {
    const charCode = text.charCodeAt(index);
    const lowerCase = charCode | 0x20;
    if ((charCode >= 0x30 && charCode <= 0x39) || (lowerCase >= 0x61 && lowerCase <= 0x7a)) break;
    if (text[index] === '%' && matchFrom(PERCENT_ESCAPE, text, index)) index += 2;
  }
  return index;
}

/** `String.replace` would allocate for each of up to 10 million separators. */
function extractAlphanumerics(text: string): string {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = skipSeparators(text, 0); index < text.length; index = skipSeparators(text, index + 1)) {
    bytes[length++] = text.charCodeAt(index);
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}

/** Returns a function that maps ascending indices in `extractAlphanumerics(text)` to offsets in `text`. */
function createOffsetMapper(text: string): (index: number) => number {
  let currentIndex = 0;
  let offset = skipSeparators(text, 0);
  return (index) => {
    for (; currentIndex < index; currentIndex++) offset = skipSeparators(text, offset + 1);
    return offset;
  };
}
