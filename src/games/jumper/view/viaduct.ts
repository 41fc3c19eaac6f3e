import { wrapToRange } from '../../../core/math/scalar';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import { fillRoundRect, createVerticalGradient } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import type { Camera } from './camera';
import { SpriteSlice } from './sprite-slice';
import { drawSpan, drawWall, SPAN_WIDTH, WATERLINE_Y } from './viaduct-art';
import { drawPier, drawReflection, REFLECTION_HEIGHT } from './pier-art';

const END_PIER_WIDTH = 20;
/** A course position that is always left of the screen. */
const NO_GAP_X = -10_000;

/** Draws the track from one pre-rendered strip of arches, with one blit per segment between gaps. */
export class Viaduct {
  /** The pier at each side of a gap. */
  private readonly endPierSprite: Sprite;
  private readonly strip: SpriteSlice;
  private readonly centerHeight: number;
  private lastGapEndX = NO_GAP_X;

  constructor(
    atlas: Atlas,
    private readonly camera: Camera,
  ) {
    const { width, height, trackY } = camera.layout;
    const depth = Math.min(WATERLINE_Y + REFLECTION_HEIGHT, height - trackY + 2);
    const length = width + SPAN_WIDTH + 2;
    this.centerHeight = -depth / 2;
    this.strip = new SpriteSlice(
      atlas.add(length, depth, (context) => {
        for (const draw of [drawSpan, drawPier]) {
          context.save();
          context.translate(-length / 2 - (draw === drawSpan ? SPAN_WIDTH / 2 : 0), -depth / 2);
          for (let x = 0; x < length + SPAN_WIDTH; x += SPAN_WIDTH, context.translate(SPAN_WIDTH, 0))
            draw(context);
          context.restore();
        }
      }),
    );
    this.endPierSprite = atlas.add(END_PIER_WIDTH, depth, (context) => {
      context.translate(0, -depth / 2);
      drawWall(context, -END_PIER_WIDTH / 2, END_PIER_WIDTH, '#c98a6c');
      fillRoundRect(
        context,
        createVerticalGradient(context, 0, 12, '#ffe9a8', palette.amber, palette.kiln),
        -END_PIER_WIDTH / 2,
        0,
        END_PIER_WIDTH,
        12,
        2,
      );
      drawReflection(context, -END_PIER_WIDTH / 2, END_PIER_WIDTH);
    });
  }

  /**
   * Draws the track up to the gap from `left` to `right`, in course coordinates. Call it for each gap from
   * left to right.
   */
  drawUpToGap(left: number, right: number): void {
    this.drawUpTo(left);
    this.camera.draw(this.endPierSprite, left - END_PIER_WIDTH / 2, this.centerHeight);
    this.lastGapEndX = right;
  }

  /** Draws the track after the last gap. Call it once per frame, after all calls of `drawUpToGap`. */
  drawRemainder(): void {
    this.drawUpTo(Math.ceil(this.camera.left) + this.camera.layout.width);
    this.lastGapEndX = NO_GAP_X;
  }

  private drawUpTo(worldX: number): void {
    const { camera } = this;
    const { layer, layout, left } = camera;
    // The end piers cover the rounding error.
    const startX = Math.max(0, Math.ceil(this.lastGapEndX - left)) | 0;
    const endX = Math.min(Math.floor(worldX - left), layout.width) | 0;
    if (startX >= endX) return;
    this.strip.drawColumns(
      layer,
      wrapToRange(left, SPAN_WIDTH),
      startX,
      endX,
      layout.trackY - this.centerHeight,
    );
    camera.draw(this.endPierSprite, this.lastGapEndX + END_PIER_WIDTH / 2, this.centerHeight);
  }
}
