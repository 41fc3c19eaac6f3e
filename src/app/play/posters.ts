import { GAME_REGISTRY } from '../../games/registry';
import { THUMBNAIL_SIZE, type GameManifest } from '../../games/types';
import type { Context2D } from '../../platform/graphics/drawing';
import type { CanvasRenderer } from '../../ui/components/lazy-canvas';

const posters = new Map<GameManifest, ((context: Context2D) => void) | undefined>();

/** Loads every game's poster. They share one chunk. */
function loadPosters(): Promise<unknown> {
  return Promise.all(
    GAME_REGISTRY.map(async (manifest) => posters.set(manifest, await manifest.loadPoster?.())),
  );
}

export const POSTER_RENDERER: CanvasRenderer<GameManifest> = {
  ...THUMBNAIL_SIZE,
  // The timer defers the request until the screen has been painted.
  load: (manifest) =>
    posters.has(manifest) ? undefined : new Promise((resolve) => setTimeout(resolve)).then(loadPosters),
  draw: (context, manifest) => posters.get(manifest)?.(context),
};
