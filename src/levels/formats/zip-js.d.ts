// The package declares types only for its main entry, which also bundles a writer and a worker script.
declare module '@zip.js/zip.js/lib/zip-no-worker-inflate.js' {
  export { configure, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js';
}
