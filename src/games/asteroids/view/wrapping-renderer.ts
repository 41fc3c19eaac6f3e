import type { Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { isPortrait, toScreenX, toScreenY } from './layout';

/** Angles are integers in these steps, which V8 passes to the drawing calls without allocating. */
export const ANGLE_STEPS_PER_TURN = 4096;

/** The fixed-point representation of a scale of 1. */
const FIXED_POINT_ONE = 256;

/**
 * Draws sprites at field positions, rotating the field on a portrait screen and repeating a sprite on the
 * opposite side of each edge that it overlaps.
 */
export class WrappingRenderer {
  private readonly isPortrait: boolean;
  private readonly layer: CanvasLayer;

  private readonly pixelsPerUnit: number;

  constructor(private readonly surface: RenderSurface) {
    this.isPortrait = isPortrait(surface);
    this.layer = surface.dynamicLayer;
    this.pixelsPerUnit = surface.dynamicLayer.scale;
  }

  /** Converts a field angle to a screen angle in [0, ANGLE_STEPS_PER_TURN). */
  toScreenAngle(angle: number): number {
    return (this.isPortrait ? angle - ANGLE_STEPS_PER_TURN / 4 : angle) & (ANGLE_STEPS_PER_TURN - 1);
  }

  setOpacity(opacity: number): void {
    this.layer.setOpacity(opacity);
  }

  /** Draws `sprite` unrotated in either orientation. */
  draw(sprite: Sprite, x: number, y: number): void {
    this.drawWrapped(sprite, x, y, 0, FIXED_POINT_ONE);
  }

  drawScaled(sprite: Sprite, x: number, y: number, scale: number): void {
    this.drawWrapped(sprite, x, y, 0, (scale * FIXED_POINT_ONE) | 0);
  }

  drawRotated(sprite: Sprite, x: number, y: number, angle: number): void {
    this.drawWrapped(sprite, x, y, this.toScreenAngle(angle), FIXED_POINT_ONE);
  }

  private drawWrapped(sprite: Sprite, fieldX: number, fieldY: number, angle: number, scale: number): void {
    const { layer, isPortrait } = this;
    const { width, height } = this.surface;
    const radius =
      ((Math.max(sprite.width, sprite.height) * scale) / (2 * FIXED_POINT_ONE * this.pixelsPerUnit)) | 0;
    const firstX = getFirstCopyPosition(toScreenX(isPortrait, fieldX, fieldY), radius, width);
    const firstY = getFirstCopyPosition(toScreenY(isPortrait, fieldX, fieldY), radius, height);
    for (let x = firstX; x - radius < width; x += width) {
      for (let y = firstY; y - radius < height; y += height) {
        if (angle !== 0) layer.drawRotated(sprite, x, y, angle / ANGLE_STEPS_PER_TURN);
        else if (scale !== FIXED_POINT_ONE) layer.drawScaled(sprite, x, y, scale / FIXED_POINT_ONE);
        else layer.draw(sprite, x, y);
      }
    }
  }
}

/** Returns the lowest `position + n * fieldSize` at which a sprite of `radius` overlaps the field. */
function getFirstCopyPosition(position: number, radius: number, fieldSize: number): number {
  return (position - Math.floor((position + radius) / fieldSize) * fieldSize) | 0;
}
