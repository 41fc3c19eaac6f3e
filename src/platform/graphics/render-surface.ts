import { Atlas } from './atlas';
import { CanvasGroup } from './canvas-lifecycle';
import { CanvasLayer } from './canvas-layer';
import { getPixelRatio, type Context2D } from './drawing';

export interface Size {
  width: number;
  height: number;
}

/**
 * Two stacked canvases and their atlas. Without a GPU, frame cost is proportional to the repainted area, so
 * content that seldom changes goes on `staticLayer`, and moving content is cleared and redrawn on
 * `dynamicLayer`. A scrolling game repaints `staticLayer`, which is opaque.
 */
export interface RenderSurface extends Size {
  staticLayer: CanvasLayer;
  dynamicLayer: CanvasLayer;
  atlas: Atlas;
  /** Creates every offscreen canvas of a view, so that all are released with the surface. */
  canvases: CanvasGroup;
}

/** Sizes and clears both canvases, to show `size` units at `cssScale` CSS pixels each. */
export function createRenderSurface(
  staticCanvas: HTMLCanvasElement,
  dynamicCanvas: HTMLCanvasElement,
  size: Size,
  cssScale: number,
): RenderSurface {
  const scale = cssScale * getPixelRatio();
  const createLayer = (canvas: HTMLCanvasElement, alpha: boolean): CanvasLayer => {
    canvas.width = Math.round(size.width * scale);
    canvas.height = Math.round(size.height * scale);
    return new CanvasLayer(canvas.getContext('2d', { alpha }) as Context2D, scale);
  };
  const canvases = new CanvasGroup();
  return {
    ...size,
    canvases,
    staticLayer: createLayer(staticCanvas, false),
    dynamicLayer: createLayer(dynamicCanvas, true),
    atlas: new Atlas(scale, canvases),
  };
}
