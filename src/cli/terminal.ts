/** Control characters other than tab and line feed, direction controls, and Unicode line separators. */
const TERMINAL_CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Escapes controls as `\uXXXX`, which keeps JSON valid, if `stream` is a terminal. Otherwise returns `text`. */
function escapeControls(text: string, stream: NodeJS.WriteStream): string {
  if (!stream.isTTY) return text;
  return text.replace(
    TERMINAL_CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printOutput(text: string): void {
  console.log(escapeControls(text, process.stdout));
}

export function printError(text: string): void {
  console.error(escapeControls(text, process.stderr));
}
