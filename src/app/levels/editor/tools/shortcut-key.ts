/** Returns the key's name in lower case. On a layout without Latin letters, the physical key identifies it. */
export function getShortcutKey({ key, code }: KeyboardEvent): string {
  return (/^\w/.test(key) ? key : code.replace('Key', '')).toLowerCase();
}
