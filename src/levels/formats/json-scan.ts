import { MAX_SET_LEVELS } from '../level-set';
import { matchFrom } from './lines';

// `JSON.parse` allocates up to 50 times the size of its input, so the structure is bounded before parsing.
export const MAX_JSON_DEPTH = 64;
/** Objects, arrays and object members in total. An exported level has 15. */
export const MAX_JSON_NODES = MAX_SET_LEVELS * 25;
/** The depth of the elements of `levels`. */
const LEVEL_DEPTH = 2;

const FENCE_OR_END = /\s*(?:```|~~~|$)/y;

export interface JsonSpan {
  start: number;
  /** The offset after the closing brace, or the offset at which the scan stopped. */
  end: number;
  /** `malformed` covers only brackets and quotes. `JSON.parse` detects the other syntax errors. */
  status: 'closed' | 'truncated' | 'malformed' | 'too-complex' | 'too-many-levels';
}

/** Finds the end of the JSON object that opens at offset `start`, in one pass and constant memory. */
export function scanJson(text: string, start: number): JsonSpan {
  const closingBrackets: string[] = [];
  let isInString = false;
  let nodeCount = 0;
  let levelCount = 0;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    let status: JsonSpan['status'] | undefined;
    if (character === '"') isInString = !isInString;
    else if (isInString) {
      if (character === '\\') index++;
      else if (character === '\n') status = matchFrom(FENCE_OR_END, text, index) ? 'truncated' : 'malformed';
    } else if (character === '{' || character === '[') {
      const depth = closingBrackets.push(character === '{' ? '}' : ']');
      if (depth === LEVEL_DEPTH) levelCount = 1;
      if (depth > MAX_JSON_DEPTH || ++nodeCount > MAX_JSON_NODES) status = 'too-complex';
    } else if (character === '}' || character === ']') {
      if (closingBrackets.pop() !== character) status = 'malformed';
      else if (!closingBrackets.length) status = 'closed';
    } else if (character === ':') {
      if (++nodeCount > MAX_JSON_NODES) status = 'too-complex';
    } else if (character === ',') {
      if (closingBrackets.length === LEVEL_DEPTH && ++levelCount > MAX_SET_LEVELS) status = 'too-many-levels';
    } else if (character === '`' || character === '~') {
      status = matchFrom(FENCE_OR_END, text, index) ? 'truncated' : 'malformed';
    }
    if (status) return { start, end: index + 1, status };
  }
  // One missing quote inverts `isInString` for the rest of a single-line file.
  const hasUnpairedQuote = isInString && text.endsWith(']}');
  return { start, end: text.length, status: hasUnpairedQuote ? 'malformed' : 'truncated' };
}
