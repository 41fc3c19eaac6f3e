import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAME_IDS } from '../../scripts/vite/chunks';

export const SIZE_BUDGETS_KB = { firstScreen: 40, playingBricks: 120, total: 400 };

/** The chunks that playing Bricks in Russian, the largest language, does not load. */
const OTHER_CHUNK_NAMES = [
  ...GAME_IDS.filter((id) => id !== 'bricks'),
  'posters',
  'bricks-worlds',
  'bricks-campaign',
  'bricks-bot',
  'bricks-classic',
  'gamepad-navigation',
  'other-messages',
  'play-extras',
  'editor',
  'zip',
  'playtest-worker',
  ...['ja', 'zh-Hans'].flatMap((locale) => [`home-messages-${locale}`, `play-messages-${locale}`]),
];

export function measureGzipKb(directory, paths) {
  return (
    paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(directory, path)), { level: 9 }).length, 0) /
    1000
  );
}

/** Returns the paths of the service worker and its precached files, and their gzip sizes in kB. */
export function measureOfflineSizes(directory) {
  const precached = [...readFileSync(join(directory, 'sw.js'), 'utf8').matchAll(/"url":"([^"]+)"/g)];
  const paths = [...new Set(['sw.js', ...precached.map(([, path]) => path)])];
  const bricksPaths = paths.filter(
    (path) => !OTHER_CHUNK_NAMES.some((name) => path.startsWith(`assets/${name}-`)),
  );
  return {
    paths,
    bricksPaths,
    total: measureGzipKb(directory, paths),
    playingBricks: measureGzipKb(directory, bricksPaths),
  };
}
