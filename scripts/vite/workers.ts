import type { Plugin } from 'vite';

const WORKER_QUERY = '?worker&url';

/**
 * Builds each `?worker&url` import as an entry of the app's own bundle. Vite would build it separately, with a
 * second copy of a game's rules.
 */
export function createWorkersPlugin(): Plugin {
  return {
    name: 'brickyard-workers',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (!source.endsWith(WORKER_QUERY)) return null;
      const resolved = await this.resolve(source.slice(0, -WORKER_QUERY.length), importer);
      return resolved && `\0${resolved.id}.url`;
    },
    load(id) {
      const [, workerPath] = /^\0(.+)\.url$/.exec(id) ?? [];
      if (!workerPath) return null;
      const referenceId = this.emitFile({ type: 'chunk', id: workerPath });
      return `export default import.meta.ROLLUP_FILE_URL_${referenceId};`;
    },
  };
}
