import type { GameManifest } from './types';

const MANIFESTS = import.meta.glob<GameManifest>('./*/manifest.ts', { eager: true, import: 'manifest' });

/** All games, in the order of the home screen, which features the first. */
export const GAME_REGISTRY: readonly GameManifest[] = [
  'bricks',
  'falling-blocks',
  'platformer',
  'asteroids',
  'jumper',
].map((id) => MANIFESTS[`./${id}/manifest.ts`]);

/** Returns the manifest of `gameId`. Throws a `RangeError` if no such game is registered. */
export function getManifest(gameId: string): GameManifest {
  const manifest = GAME_REGISTRY.find(({ id }) => id === gameId);
  if (!manifest) throw new RangeError(`Unknown game id "${gameId}"`);
  return manifest;
}
