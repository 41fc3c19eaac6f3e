import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rollup } from 'vite';

const SOURCE_DIRECTORY = normalizePath(fileURLToPath(new URL('../../src/', import.meta.url)));

/** Makes Chrome 136 and later compile the whole file off the main thread while it downloads. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const FILE_NAME_PATTERN = 'assets/[name]-[hash:6]';

/** The name of each directory in src/games that has a manifest. Each gets a chunk of that name. */
export const GAME_IDS = readdirSync(`${SOURCE_DIRECTORY}games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .filter((name) => readdirSync(`${SOURCE_DIRECTORY}games/${name}`).includes('manifest.ts'));

/** Returns those of `paths` that exist in the directory of the game `id`, relative to src/. */
const listGameFiles = (id: string, paths: string[]): string[] =>
  paths.map((path) => `games/${id}/${path}`).filter((path) => existsSync(SOURCE_DIRECTORY + path));

/**
 * A module goes in the first chunk whose entry files import it statically, so that a chunk depends only on
 * earlier ones. Paths are relative to src/.
 */
const CHUNK_ENTRIES: [chunkName: string, entryPaths: string[]][] = [
  ['index', ['../index.html']],
  ['play', ['app/shell/services.ts', 'app/shell/game-route.ts']],
  // Home loads the posters, with the art that they share with their games.
  ['posters', GAME_IDS.flatMap((id) => listGameFiles(id, ['view/poster.ts']))],
  ...GAME_IDS.map((id): [string, string[]] => [
    id,
    listGameFiles(id, ['game.ts', 'messages.ts', 'rules/bot.ts']),
  ]),
  ['bricks-worlds', ['games/bricks/world-assets.ts', 'games/bricks/boss-assets.ts']],
  ['bricks-classic', ['games/bricks/levels/slot-level-type.ts']],
  ['bricks-campaign', ['games/bricks/campaign/worlds.ts']],
  [
    'bricks-bot',
    ['games/bricks/rules/playtest.ts', 'games/bricks/playtest/heat-map.ts', 'levels/playtest-report.ts'],
  ],
  [
    'play-extras',
    [
      'app/shell/scored-route.ts',
      'app/play/game-settings.ts',
      'app/ios-install-help.ts',
      'app/campaign/map-screen.ts',
      'app/campaign/ending.ts',
    ],
  ],
  ['gamepad-navigation', ['app/shell/gamepad-navigation.ts']],
];

/** The absolute paths of the entry files of the chunks that a first game loads after `index`. */
export const PLAY_ENTRY_FILES = CHUNK_ENTRIES.filter(
  ([name]) => name === 'play' || name === 'bricks',
).flatMap(([, entryPaths]) => entryPaths.map((path) => SOURCE_DIRECTORY + path));

/** Holds every other module: the editor, library, sharing, settings and games' additional screens. */
const FALLBACK_CHUNK = 'editor';

/** Stays in the worker's own file, which is not precached. jsQR is the only CommonJS module. */
const isQrWorkerModule = (id: string): boolean => /\/jsqr\/|commonjsHelpers|\/qr-search\.ts$/.test(id);

const isZipModule = (id: string): boolean => /\/@zip\.js\/|\/zip-(archive|sets)\.ts$/.test(id);

const isLocaleModule = (id: string): boolean => id.includes('/locales/');

/** Returns a name such as `play-messages-ru` for `ru.xlf?play`. */
function getLocaleChunkName(id: string): string {
  const [, fileName, bundleName] = /([^/.]+)(?:\.xlf)?\?(\w+)$/.exec(id) ?? [];
  return `${bundleName}-messages-${fileName}`;
}

/** Returns the chunk name of each module that `CHUNK_ENTRIES` reaches, by module id. */
function assignChunks(getModuleInfo: Rollup.GetModuleInfo): Map<string, string> {
  const chunkByModuleId = new Map<string, string>();
  const assignModule = (id: string, chunkName: string): void => {
    if (chunkByModuleId.has(id)) return;
    // Shared code goes in `play`, so that no game's chunk depends on another's.
    const isSharedByGames =
      GAME_IDS.includes(chunkName) && !id.startsWith(`${SOURCE_DIRECTORY}games/${chunkName}/`);
    chunkByModuleId.set(id, isSharedByGames ? 'play' : chunkName);
    for (const importedId of getModuleInfo(id)?.importedIds ?? []) assignModule(importedId, chunkName);
  };
  for (const [chunkName, entryPaths] of CHUNK_ENTRIES)
    for (const path of entryPaths) assignModule(normalizePath(SOURCE_DIRECTORY + path), chunkName);
  return chunkByModuleId;
}

/** Returns the ids of the modules that workers import statically. Every entry but index.html is a worker. */
function findWorkerImports({ getModuleIds, getModuleInfo }: Rollup.ManualChunkMeta): Set<string> {
  const getImports = (id: string): readonly string[] => getModuleInfo(id)?.importedIds ?? [];
  const ids = new Set(
    [...getModuleIds()]
      .filter((id) => getModuleInfo(id)?.isEntry && !id.endsWith('.html'))
      .flatMap(getImports),
  );
  for (const id of ids) for (const importedId of getImports(id)) ids.add(importedId);
  return ids;
}

/** Groups modules into a few large chunks, which compress and load better than one per dynamic import. */
export function createChunksPlugin(): Plugin {
  let chunkByModuleId: Map<string, string> | undefined;
  let workerImports: Set<string> | undefined;
  const manualChunks: Rollup.GetManualChunk = (id, meta) => {
    if (isLocaleModule(id)) return getLocaleChunkName(id);
    if (isQrWorkerModule(id)) return undefined;
    if (isZipModule(id)) return 'zip';
    chunkByModuleId ??= assignChunks(meta.getModuleInfo);
    workerImports ??= findWorkerImports(meta);
    const chunkName = chunkByModuleId.get(id);
    if (!chunkName && meta.getModuleInfo(id)?.isEntry) return undefined;
    // A worker cannot load a chunk that uses the DOM, so its share of each chunk is a separate file.
    return `${chunkName ?? FALLBACK_CHUNK}${workerImports.has(id) ? '-pure' : ''}`;
  };

  return {
    name: 'brickyard-chunks',
    apply: 'build',
    config: () => ({
      build: {
        rollupOptions: {
          output: {
            manualChunks,
            entryFileNames: `${FILE_NAME_PATTERN}.js`,
            chunkFileNames: `${FILE_NAME_PATTERN}.js`,
            assetFileNames: `${FILE_NAME_PATTERN}[extname]`,
            // Vite already preloads the indirect imports of a chunk.
            hoistTransitiveImports: false,
          },
        },
      },
    }),
    generateBundle: {
      // Runs last, because the hint must be the first line of the file.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && !file.moduleIds.every(isLocaleModule))
            file.code = COMPILE_HINT + file.code;
      },
    },
  };
}
