import { wrapToRange } from '../../../core/math/scalar';
import { ROW_COUNT } from '../levels/level';
import { TILE_SIZE_POINTS } from './layout';
import { LOOP_WIDTH_POINTS, paintFarLayer, paintNearLayer } from './background-art';
import type { CanvasSprite, TileViewport } from './tile-viewport';
import type { ThemeId } from './themes';

const GROUND_ROW = ROW_COUNT - 2;
const NEAR_HEIGHT_POINTS = 152;
/** A layer scrolls by the camera's movement divided by this. */
const FAR_PARALLAX_DIVISOR = 9;
const NEAR_PARALLAX_DIVISOR = 3;

/** The two parallax layers of one theme. The far layer is cropped where the near layer is opaque. */
export class ParallaxBackground {
  private readonly farLayer: CanvasSprite;
  private readonly nearLayer: CanvasSprite;
  private readonly nearHeightPx: number;
  private themeId?: ThemeId;

  /** @param maxTopPx `viewport.top` when the camera is at its lowest. */
  constructor(
    private readonly viewport: TileViewport,
    private readonly maxTopPx: number,
  ) {
    const { scale } = viewport.pointLayer;
    const width = Math.floor(LOOP_WIDTH_POINTS * scale);
    this.nearHeightPx = Math.ceil(NEAR_HEIGHT_POINTS * scale);
    this.farLayer = viewport.createCanvas(width, viewport.height, false);
    this.nearLayer = viewport.createCanvas(width, viewport.height - this.horizonY + this.nearHeightPx);
  }

  /** The screen y of the lowest ground in pixels, when the camera is at its lowest. */
  private get horizonY(): number {
    return GROUND_ROW * this.viewport.tileSizePx - this.maxTopPx;
  }

  draw(themeId: ThemeId): void {
    const { viewport, farLayer, nearLayer } = this;
    if (themeId !== this.themeId) this.paintLayers(themeId);
    const horizonY = this.horizonY + (Math.max(0, this.maxTopPx - viewport.top) >> 1);
    farLayer.height = Math.min(viewport.height, horizonY);
    this.drawRepeated(farLayer, (viewport.left / FAR_PARALLAX_DIVISOR) | 0, 0);
    this.drawRepeated(nearLayer, (viewport.left / NEAR_PARALLAX_DIVISOR) | 0, horizonY - this.nearHeightPx);
  }

  private drawRepeated({ page, width, height }: CanvasSprite, scrollPx: number, top: number): void {
    const { viewport } = this;
    for (let left = 0 - wrapToRange(scrollPx, width); left < viewport.width; left += width) {
      viewport.context.drawImage(page, 0, 0, width, height, left, top, width, height);
    }
  }

  private paintLayers(themeId: ThemeId): void {
    const { farLayer, nearLayer, horizonY } = this;
    const scale = this.viewport.tileSizePx / TILE_SIZE_POINTS;
    this.themeId = themeId;
    farLayer.context.setTransform(scale, 0, 0, scale, 0, horizonY);
    paintFarLayer(farLayer.context, themeId, -horizonY / scale);
    nearLayer.context.resetTransform();
    nearLayer.context.clearRect(0, 0, nearLayer.width, nearLayer.height);
    nearLayer.context.setTransform(scale, 0, 0, scale, 0, this.nearHeightPx);
    paintNearLayer(nearLayer.context, themeId);
  }
}
