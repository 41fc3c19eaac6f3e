import type { SpriteRegion } from '../../../platform/graphics/atlas';
import type { Context2D } from '../../../platform/graphics/drawing';
import type { RenderSurface } from '../../../platform/graphics/render-surface';

/** An offscreen copy of the background, from which any rectangle of the static layer can be restored. */
export class BackgroundCache {
  private readonly crop: SpriteRegion;

  constructor(
    private readonly surface: RenderSurface,
    paint: (context: Context2D) => void,
  ) {
    const { scale } = surface.staticLayer;
    const canvas = surface.canvases.createCanvas(
      Math.ceil(surface.width * scale),
      Math.ceil(surface.height * scale),
    );
    const context = canvas.getContext('2d', { alpha: false }) as Context2D;
    context.scale(scale, scale);
    paint(context);
    this.crop = { page: canvas, left: 0, top: 0, width: 0, height: 0 };
    this.restoreRect(0, 0, surface.width, surface.height);
  }

  restoreRect(x: number, y: number, width: number, height: number): void {
    const { crop } = this;
    const { staticLayer } = this.surface;
    crop.left = Math.floor(x * staticLayer.scale);
    crop.top = Math.floor(y * staticLayer.scale);
    crop.width = Math.ceil((x + width) * staticLayer.scale) - crop.left;
    crop.height = Math.ceil((y + height) * staticLayer.scale) - crop.top;
    staticLayer.draw(
      crop,
      (crop.left + crop.width / 2) / staticLayer.scale,
      (crop.top + crop.height / 2) / staticLayer.scale,
    );
  }
}
