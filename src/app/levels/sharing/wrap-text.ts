/**
 * Splits `text` into lines no wider than `maxWidth`: between words, and between grapheme clusters inside a
 * word that is wider than a line.
 */
export function wrapText(text: string, maxWidth: number, measureWidth: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/\S+/g) ?? []) {
    const segments = measureWidth(word) <= maxWidth ? [word] : splitGraphemes(word);
    for (const [index, segment] of segments.entries()) {
      const extendedLine = `${lines.at(-1)}${index ? '' : ' '}${segment}`;
      if (lines.length && measureWidth(extendedLine) <= maxWidth) lines[lines.length - 1] = extendedLine;
      else lines.push(segment);
    }
  }
  return lines;
}

function splitGraphemes(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
