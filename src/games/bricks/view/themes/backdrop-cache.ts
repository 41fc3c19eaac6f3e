import { CanvasGroup, getCanvasResetCount } from '../../../../platform/graphics/canvas-lifecycle';
import type { Context2D } from '../../../../platform/graphics/drawing';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../levels/level';
import type { ThemeId } from '../../levels/theme-ids';
import { drawThemeBackdrop } from './theme-table';

/** Each backdrop takes 1.7 MB, so the cache is cleared this long after its last use. */
const RELEASE_DELAY_MS = 2000;

const canvases = new CanvasGroup();
let backdrops: Partial<Record<ThemeId, OffscreenCanvas>> = {};
let cachedResetCount = 0;
let releaseTimerId: ReturnType<typeof setTimeout> | undefined;

function clearCache(): void {
  backdrops = {};
  canvases.releaseCanvases();
  cachedResetCount = getCanvasResetCount();
}

/**
 * Returns the backdrop of the whole field at one pixel per unit, for callers that draw it many times: a list of
 * cards, or the editor during a pan. Draw it at once and do not keep it: it is released after `RELEASE_DELAY_MS`.
 */
export function getCachedBackdrop(themeId: ThemeId): OffscreenCanvas {
  if (cachedResetCount !== getCanvasResetCount()) clearCache();
  clearTimeout(releaseTimerId);
  releaseTimerId = setTimeout(clearCache, RELEASE_DELAY_MS);
  let canvas = backdrops[themeId];
  if (!canvas) {
    canvas = backdrops[themeId] = canvases.createCanvas(FIELD_WIDTH, FIELD_HEIGHT);
    const rect = { x: 0, y: 0, width: FIELD_WIDTH, height: FIELD_HEIGHT };
    drawThemeBackdrop(canvas.getContext('2d') as Context2D, themeId, rect);
  }
  return canvas;
}
