import { strToU8, zipSync } from 'fflate';

/** Returns a ZIP file of `textsByPath`. Its timestamps are fixed, so that its bytes are too. */
export function createZip(textsByPath, options = {}) {
  const entries = Object.entries(textsByPath).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries), { mtime: '2024-06-15', ...options });
}
