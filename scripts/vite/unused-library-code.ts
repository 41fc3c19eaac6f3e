import type { Plugin } from 'vite';

const ZIP_STREAMS_DIRECTORY = '/@zip.js/zip.js/lib/core/streams/';

/** Modules that a library imports unconditionally and the app never runs, with the names that each exports. */
const UNUSED_MODULES: [pathSuffix: string, exportNames: string[]][] = [
  // Every supported browser has DecompressionStream, for which this is the fallback.
  [`${ZIP_STREAMS_DIRECTORY}codecs/inflate.js`, ['Inflate']],
  // `isSupportedEntry` rejects an encrypted entry before it is opened.
  [`${ZIP_STREAMS_DIRECTORY}aes-crypto-stream.js`, ['AESDecryptionStream', 'AESEncryptionStream']],
  [
    `${ZIP_STREAMS_DIRECTORY}zip-crypto-stream.js`,
    ['ZipCryptoDecryptionStream', 'ZipCryptoEncryptionStream'],
  ],
  // `listZipEntries` reads names and comments as UTF-8.
  ['/@zip.js/zip.js/lib/core/util/cp437-decode.js', ['decodeCP437']],
  // Elements render into the light DOM, and have no `static styles`.
  [
    '/@lit/reactive-element/css-tag.js',
    ['CSSResult', 'adoptStyles', 'css', 'getCompatibleStyle', 'supportsAdoptingStyleSheets', 'unsafeCSS'],
  ],
];

/** Replaces each of `UNUSED_MODULES` with a module whose exports are undefined. */
export const unusedLibraryCodePlugin: Plugin = {
  name: 'brickyard-unused-library-code',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    const [, exportNames] = UNUSED_MODULES.find(([pathSuffix]) => id.endsWith(pathSuffix)) ?? [];
    return exportNames?.map((name) => `export const ${name} = undefined;`).join('\n');
  },
};
