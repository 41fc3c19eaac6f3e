import { Atlas, type SpriteRegion, type Sprite } from '../../../platform/graphics/atlas';
import type { CanvasGroup } from '../../../platform/graphics/canvas-lifecycle';
import { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { Context2D } from '../../../platform/graphics/drawing';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { TILE } from '../levels/units';
import { TILE_SIZE_POINTS } from './layout';

/** The surface's static layer, scaled so that a tile is an integer number of pixels, which prevents seams. */
export class TileViewport {
  readonly tileSizePx: number;
  readonly width: number;
  readonly height: number;
  readonly atlas: Atlas;
  /** The same canvas, addressed in pixels and in points. */
  readonly pixelLayer: CanvasLayer;
  readonly pointLayer: CanvasLayer;
  readonly context: Context2D;
  /** The scroll position: the map coordinates of the top left corner, in pixels. */
  left = 0;
  top = 0;

  private readonly canvases: CanvasGroup;

  constructor({ staticLayer, canvases }: RenderSurface) {
    this.canvases = canvases;
    this.tileSizePx = Math.ceil(staticLayer.scale * TILE_SIZE_POINTS);
    this.context = staticLayer.getContext();
    this.context.resetTransform();
    this.width = this.context.canvas.width;
    this.height = this.context.canvas.height;
    this.atlas = new Atlas(this.tileSizePx / TILE_SIZE_POINTS, canvases);
    this.pixelLayer = new CanvasLayer(this.context, 1);
    this.pointLayer = new CanvasLayer(this.context, this.tileSizePx / TILE_SIZE_POINTS);
  }

  createCanvas(width: number, height: number, alpha = true): CanvasSprite {
    const page = this.canvases.createCanvas(width, height);
    return { page, left: 0, top: 0, width, height, context: page.getContext('2d', { alpha }) as Context2D };
  }

  toPixels(worldUnits: number): number {
    return ((worldUnits * this.tileSizePx) / TILE) | 0;
  }

  toWorldUnits(lengthPx: number): number {
    return ((lengthPx * TILE) / this.tileSizePx) | 0;
  }

  /** Draws `sprite` centered on the world position (x, y), unless it is horizontally off screen. */
  drawSprite(sprite: Sprite, x: number, y: number): void {
    const screenX = this.toPixels(x) - this.left;
    if (Math.abs(2 * screenX - this.width) > this.width + sprite.width) return;
    this.pixelLayer.draw(sprite, screenX, this.toPixels(y) - this.top);
  }
}

/** A sprite with its own canvas, which can be repainted and cropped. */
export type CanvasSprite = SpriteRegion & { context: Context2D };
