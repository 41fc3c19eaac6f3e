import type { SpriteRegion, Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';

/** Draws a sub-rectangle of a sprite. It reuses one region object, so that a frame allocates nothing. */
export class SpriteSlice {
  private readonly region: SpriteRegion;

  constructor(private readonly sprite: Sprite) {
    this.region = { ...sprite };
  }

  /** Draws the screen range from `startX` to `endX` of the sprite, whose left edge is at `-scrollX`. */
  drawColumns(layer: CanvasLayer, scrollX: number, startX: number, endX: number, y: number): void {
    const { region, sprite } = this;
    const left = Math.round(startX * layer.scale) | 0;
    region.width = (Math.round(endX * layer.scale) | 0) - left;
    region.left = sprite.left + left + (Math.round(scrollX * layer.scale) | 0);
    layer.draw(region, (left + region.width / 2) / layer.scale, y);
  }

  /** Draws the top `height` units of the sprite, with their lower edge at `bottom`. */
  drawTop(layer: CanvasLayer, height: number, x: number, bottom: number): void {
    this.region.height = Math.ceil(height * layer.scale) | 0;
    layer.draw(this.region, x, bottom - height / 2);
  }
}
