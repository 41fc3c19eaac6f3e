import { readFileSync } from 'node:fs';
import { DOMParser } from '@xmldom/xmldom';

/** Placeholders are written `{0}`, `{1}` and so on. */
function getUnitText(unit, tag) {
  const nodes = Array.from(unit.getElementsByTagName(tag)[0]?.childNodes ?? []);
  return nodes
    .map((node) => (node.nodeName === 'x' ? `{${node.getAttribute('id')}}` : node.nodeValue))
    .join('');
}

/** Returns every message of a locale's XLIFF file, as `{ id, source, target }`. */
export function readTranslations(locale) {
  const file = new URL(`../../src/ui/i18n/locales/${locale}.xlf`, import.meta.url);
  const xliff = new DOMParser().parseFromString(readFileSync(file, 'utf8'), 'text/xml');
  return Array.from(xliff.getElementsByTagName('trans-unit'), (unit) => ({
    id: unit.getAttribute('id'),
    source: getUnitText(unit, 'source'),
    target: getUnitText(unit, 'target'),
  }));
}
