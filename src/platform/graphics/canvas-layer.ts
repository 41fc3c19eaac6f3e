import { TAU } from '../../core/math/trig';
import type { Sprite } from './atlas';
import type { Context2D } from './drawing';

/** Beyond this count, clearing the whole canvas is cheaper than clearing each rectangle. */
const MAX_DIRTY_RECTS = 64;

/** A canvas addressed in field units. It tracks dirty rectangles, so that a frame clears only those. */
export class CanvasLayer {
  private readonly dirtyRects = new Int32Array(MAX_DIRTY_RECTS * 4);
  private dirtyRectCount = 0;
  private hasIdentityTransform = true;

  /** @param scale Device pixels per unit. */
  constructor(
    private readonly context: Context2D,
    readonly scale: number,
  ) {}

  /** Returns the context, scaled to field units. Drawing through it adds no dirty rectangles. */
  getContext(): Context2D {
    this.context.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    this.hasIdentityTransform = false;
    return this.context;
  }

  /** Sets the opacity of subsequent drawing. The caller must reset it to 1. */
  setOpacity(opacity: number): void {
    this.context.globalAlpha = opacity;
  }

  /** Draws `sprite` centered on (`x`, `y`) and snapped to device pixels, which avoids resampling. */
  draw(sprite: Sprite, x: number, y: number): void {
    const left = Math.round(x * this.scale - sprite.width / 2) | 0;
    const top = Math.round(y * this.scale - sprite.height / 2) | 0;
    this.blit(sprite, left, top, sprite.width, sprite.height);
  }

  drawScaled(sprite: Sprite, x: number, y: number, scaleX: number, scaleY = scaleX): void {
    const width = Math.round(sprite.width * scaleX) | 0;
    const height = Math.round(sprite.height * scaleY) | 0;
    const left = Math.round(x * this.scale - width / 2) | 0;
    const top = Math.round(y * this.scale - height / 2) | 0;
    this.blit(sprite, left, top, width, height);
  }

  /** Several times slower than `draw`. */
  drawRotated(sprite: Sprite, x: number, y: number, turns: number): void {
    const { page, left, top, width, height } = sprite;
    const cos = Math.cos(turns * TAU);
    const sin = Math.sin(turns * TAU);
    const centerX = (x * this.scale) | 0;
    const centerY = (y * this.scale) | 0;
    this.context.setTransform(cos, sin, -sin, cos, x * this.scale, y * this.scale);
    this.hasIdentityTransform = false;
    this.context.drawImage(page, left, top, width, height, -width >> 1, -height >> 1, width, height);
    const extentX = ((Math.abs(cos) * width + Math.abs(sin) * height) >> 1) + 3;
    const extentY = ((Math.abs(sin) * width + Math.abs(cos) * height) >> 1) + 3;
    this.markDirty(centerX - extentX, centerY - extentY, extentX * 2, extentY * 2);
  }

  /** Fills a rectangle snapped to device pixels. */
  fillRect(color: string, x: number, y: number, width: number, height: number): void {
    const left = this.toPixels(x);
    const top = this.toPixels(y);
    const widthPx = this.toPixels(x + width) - left;
    const heightPx = this.toPixels(y + height) - top;
    this.resetTransform();
    this.context.fillStyle = color;
    this.context.fillRect(left, top, widthPx, heightPx);
    this.markDirty(left, top, widthPx, heightPx);
  }

  /** Clears everything drawn since the previous call. */
  clearDirtyRects(): void {
    const { context, dirtyRects } = this;
    this.resetTransform();
    if (this.dirtyRectCount > MAX_DIRTY_RECTS)
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    else {
      for (let offset = 0; offset < this.dirtyRectCount * 4; offset += 4) {
        context.clearRect(
          dirtyRects[offset],
          dirtyRects[offset + 1],
          dirtyRects[offset + 2],
          dirtyRects[offset + 3],
        );
      }
    }
    this.dirtyRectCount = 0;
  }

  private toPixels(units: number): number {
    return Math.round(units * this.scale) | 0;
  }

  private blit(sprite: Sprite, left: number, top: number, width: number, height: number): void {
    this.resetTransform();
    this.context.drawImage(
      sprite.page,
      sprite.left,
      sprite.top,
      sprite.width,
      sprite.height,
      left,
      top,
      width,
      height,
    );
    this.markDirty(left, top, width, height);
  }

  private markDirty(left: number, top: number, width: number, height: number): void {
    if (this.dirtyRectCount > MAX_DIRTY_RECTS) return;
    const offset = this.dirtyRectCount++ * 4;
    if (offset === this.dirtyRects.length) return;
    this.dirtyRects[offset] = left;
    this.dirtyRects[offset + 1] = top;
    this.dirtyRects[offset + 2] = width;
    this.dirtyRects[offset + 3] = height;
  }

  private resetTransform(): void {
    if (!this.hasIdentityTransform) this.context.resetTransform();
    this.hasIdentityTransform = true;
  }
}
