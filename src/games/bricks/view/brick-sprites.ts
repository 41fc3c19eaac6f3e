import type { Grid } from '../levels/level';
import type { Sprite } from '../../../platform/graphics/atlas';
import { CanvasGroup, getCanvasResetCount } from '../../../platform/graphics/canvas-lifecycle';
import type { Context2D } from '../../../platform/graphics/drawing';
import { getWorldAssets } from '../asset-loader';
import { drawBrick } from './brick-art';
import { GLAZED_FINISH, type BrickFinish } from './brick-finish';

/** Bricks take their size from the level, so they are cached apart from the atlas, which never evicts. */
const MAX_CACHED_SIZES = 12;

const canvases = new CanvasGroup();
/** Sprites by finish and brick size (see `getSprite`), then by symbol. */
const cache = new Map<number, Record<string, Sprite>>();
/** Each finish seen so far. Its index is part of the cache key. */
const finishes: BrickFinish[] = [];
let cachedResetCount = 0;
/** Sprites drawn before the world assets loaded may be placeholders. */
let cachedWorldAssets: unknown;

function clearCache(): void {
  cache.clear();
  canvases.releaseCanvases();
  cachedResetCount = getCanvasResetCount();
  cachedWorldAssets = getWorldAssets();
}

function getSprite(symbol: string, width: number, height: number, finishIndex: number): Sprite {
  const cacheKey = (finishIndex << 26) | (width << 13) | height;
  const isFull = cache.size === MAX_CACHED_SIZES && !cache.has(cacheKey);
  if (isFull || cachedResetCount !== getCanvasResetCount() || cachedWorldAssets !== getWorldAssets())
    clearCache();
  let sprites = cache.get(cacheKey);
  if (!sprites) cache.set(cacheKey, (sprites = {}));
  if (!sprites[symbol]) {
    const page = canvases.createCanvas(width, height);
    drawBrick(page.getContext('2d') as Context2D, symbol, 0, 0, width, height, finishes[finishIndex]);
    sprites[symbol] = { page, left: 0, top: 0, width, height };
  }
  return sprites[symbol];
}

/**
 * Returns a lookup of a grid's bricks by symbol, at `scale` device pixels per unit. Draw each sprite at
 * once and do not keep it: a later lookup may release its canvas.
 */
export function createBrickSpriteLookup(
  grid: Grid,
  scale: number,
  finish = GLAZED_FINISH,
): (symbol: string) => Sprite {
  if (!finishes.includes(finish)) finishes.push(finish);
  const finishIndex = finishes.indexOf(finish);
  const width = Math.ceil(grid.brickWidth * scale);
  const height = Math.ceil(grid.brickHeight * scale);
  return (symbol) => getSprite(symbol, width, height, finishIndex);
}
