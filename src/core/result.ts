/** The result of parsing external data. `error` is a code that the app or the CLI maps to a message. */
export type Result<Value, ErrorType = ParseErrorCode> =
  | { ok: true; value: Value }
  | { ok: false; error: ErrorType };

/** Why a versioned value was rejected. `unsupported-version` means a version above the current one. */
export type ParseErrorCode = 'corrupt' | 'unsupported-version';

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const ErrorType>(error: ErrorType): Result<never, ErrorType> {
  return { ok: false, error };
}
