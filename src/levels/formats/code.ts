// The framing that every kind of code shares: a prefix, a version digit, a JSON payload in zlib and base 57, and
// CODE_SUFFIX. The Adler-32 of the zlib format is the checksum.
import { fail, type Result } from '../../core/result';
import { decodeBase57Deflate, encodeBase57Deflate, type CodeLimits } from './base57';
import {
  CODE_SUFFIX,
  findCodes,
  findFragmentError,
  MIN_FRAGMENT_LENGTH,
  type ScannedCode,
} from './code-scan';
import type { CodeError } from './import-report';

/** One kind of code. */
export interface CodeFormat extends CodeLimits {
  /** `BY` and a capital letter other than Q, unique to this kind. */
  readonly prefix: string;
  /** From 1 to 9. A code of a higher version is the error `code-newer`. */
  readonly version: number;
}

/** Does not check the limits of `format`. */
export async function encodeCode({ prefix, version }: CodeFormat, payload: unknown): Promise<string> {
  return prefix + version + (await encodeBase57Deflate(JSON.stringify(payload))) + CODE_SUFFIX;
}

/** Like `encodeCode`, but returns undefined if the code would exceed the limits of `format`. */
export async function encodeCodeWithinLimits(
  format: CodeFormat,
  payload: unknown,
): Promise<string | undefined> {
  if (new Blob([JSON.stringify(payload)]).size > format.maxDecodedBytes) return undefined;
  const code = await encodeCode(format, payload);
  return getEncodedPayload(format, code).length <= format.maxEncodedLength ? code : undefined;
}

/** Returns the first code with `prefix` in a link or a message. If there is none, the result has an `error`. */
export function findFirstCode(prefix: string, text: string): ScannedCode {
  const [first] = findCodes([prefix], text);
  if (first) return first;
  const error = text ? findFragmentError([prefix], text) ?? 'code-mistyped' : 'code-cut-off';
  return { code: text, line: 1, error };
}

/** `parsePayload` receives untrusted JSON data. If it throws, the result is the error `code-mistyped`. */
export async function decodeCode<Value>(
  format: CodeFormat,
  { code, error }: ScannedCode,
  parsePayload: (payload: unknown, version: number) => Result<Value, CodeError>,
): Promise<Result<Value, CodeError>> {
  if (error) return fail(error);
  const version = Number(code[format.prefix.length]);
  if (version > format.version) return fail('code-newer');
  const text = await decodeBase57Deflate(getEncodedPayload(format, code), format);
  if (!text && code.length > MIN_FRAGMENT_LENGTH && !/[a-z]/.test(code)) return fail('code-case-changed');
  // If the payload decodes, a wrong suffix is a typo and not a truncation.
  if (!code.endsWith(CODE_SUFFIX)) return fail(text ? 'code-mistyped' : 'code-cut-off');
  try {
    return parsePayload(JSON.parse(text ?? ''), version);
  } catch {
    return fail('code-mistyped');
  }
}

function getEncodedPayload({ prefix }: CodeFormat, code: string): string {
  return code.slice(prefix.length + 1, -CODE_SUFFIX.length);
}
