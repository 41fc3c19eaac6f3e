/** With an extension, this stays under the 255 bytes that file systems allow. */
const MAX_STEM_LENGTH = 60;
/** Windows reserves these names for devices, whatever their extension. */
const RESERVED_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Returns `title` as a file name, without the characters that a file system rejects or treats as a path. */
export function createFileName(title: string, extension: string): string {
  const codePoints = [...title.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}<>:"/\\|?*\s]+/gu, ' ')];
  const name =
    codePoints
      .slice(0, MAX_STEM_LENGTH)
      .join('')
      .replace(/^[. ]+| $/g, '') || 'Brickyard';
  return (RESERVED_NAME.test(name) ? `_${name}` : name) + extension;
}
