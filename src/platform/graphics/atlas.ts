import type { CanvasGroup } from './canvas-lifecycle';
import type { Context2D } from './drawing';

/** A rectangle of an atlas page, in device pixels. Its anchor is its center. */
export interface Sprite {
  readonly page: OffscreenCanvas;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A mutable `Sprite`, for drawing part of a sprite without allocating. */
export type SpriteRegion = { -readonly [Key in keyof Sprite]: Sprite[Key] };

/**
 * Pages are small because Chromium charges a whole page to its image budget for each sprite drawn, and
 * flushes the canvas when the budget is exceeded.
 */
const PAGE_SIZE_PX = 512;

/** Prevents a scaled or rotated sprite from sampling its neighbor. */
const PADDING_PX = 2;

/** Sprites rendered once at device resolution and shelf-packed into pages. */
export class Atlas {
  private context?: OffscreenCanvasRenderingContext2D;
  private rowTop = 0;
  private rowHeight = 0;
  private rowRight = 0;

  /** @param scale Device pixels per unit. */
  constructor(
    private readonly scale: number,
    private readonly canvases: CanvasGroup,
  ) {}

  /**
   * Adds a sprite. `draw` works in units, with (0, 0) at the sprite's center, and is clipped to its bounds.
   */
  add(widthUnits: number, heightUnits: number, draw: (context: Context2D) => void): Sprite {
    const width = Math.ceil(widthUnits * this.scale);
    const height = Math.ceil(heightUnits * this.scale);
    const context = this.reserveSpace(width, height);
    const sprite = { page: context.canvas, left: this.rowRight, top: this.rowTop, width, height };
    this.rowRight += width + PADDING_PX;
    this.rowHeight = Math.max(this.rowHeight, height + PADDING_PX);

    context.save();
    context.beginPath();
    context.rect(sprite.left, sprite.top, width, height);
    context.clip();
    context.translate(sprite.left + width / 2, sprite.top + height / 2);
    context.scale(this.scale, this.scale);
    draw(context);
    context.restore();
    return sprite;
  }

  /** Adds one sprite for each frame of an animation. */
  addFrames(
    frameCount: number,
    width: number,
    height: number,
    draw: (context: Context2D, frameIndex: number) => void,
  ): Sprite[] {
    return Array.from({ length: frameCount }, (_, frameIndex) =>
      this.add(width, height, (context) => draw(context, frameIndex)),
    );
  }

  private reserveSpace(width: number, height: number): OffscreenCanvasRenderingContext2D {
    if (this.context && this.rowRight + width > this.context.canvas.width) {
      this.rowTop += this.rowHeight;
      this.rowRight = this.rowHeight = 0;
    }
    if (
      !this.context ||
      width > this.context.canvas.width ||
      this.rowTop + height > this.context.canvas.height
    ) {
      const page = this.canvases.createCanvas(Math.max(PAGE_SIZE_PX, width), Math.max(PAGE_SIZE_PX, height));
      this.context = page.getContext('2d') as OffscreenCanvasRenderingContext2D;
      this.rowTop = this.rowRight = this.rowHeight = 0;
    }
    return this.context;
  }
}
