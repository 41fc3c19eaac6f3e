import { clamp } from '../../../../core/math/scalar';
import type { CellLayout, EditorPlugin, GridContent } from '../../../../games/types';
import { findCellIndex, type CellPosition } from '../../../../levels/editing/tile-grid';
import { releaseCanvas } from '../../../../platform/graphics/canvas-lifecycle';
import { fillRoundRect, getPixelRatio, type Context2D } from '../../../../platform/graphics/drawing';
import { palette } from '../../../../platform/graphics/palette';
import type { Point } from '../../../../platform/graphics/rect';
import { CellSpriteCache } from './cell-sprite-cache';

/** In CSS pixels. */
const MAGNIFIER_PX = { size: 104, cellSize: 32, gap: 2, pointerOffset: 84 };
/** The number of cells drawn on each side of the center cell. */
const RADIUS_CELLS = 3;

/** Shows the cells around a touch pointer, enlarged, at an offset from it. */
export class Magnifier {
  readonly canvas = Object.assign(document.createElement('canvas'), {
    className: 'magnifier',
    hidden: true,
    width: 0,
    height: 0,
  });
  private readonly spriteCache: CellSpriteCache;

  constructor(plugin: EditorPlugin) {
    this.spriteCache = new CellSpriteCache(plugin);
  }

  /** `pointer` is in client coordinates. */
  followPointer(pointer: Point): void {
    const radius = MAGNIFIER_PX.size / 2;
    const y = Math.max(radius, pointer.y - MAGNIFIER_PX.pointerOffset);
    // Near the top of the viewport, the offset rotates toward the horizontal and keeps its length.
    const offsetX = Math.sqrt(Math.max(0, MAGNIFIER_PX.pointerOffset ** 2 - (pointer.y - y) ** 2));
    const x = clamp(
      pointer.x + (pointer.x < innerWidth / 2 ? offsetX : -offsetX),
      radius,
      innerWidth - radius,
    );
    this.canvas.style.translate = `${x - radius}px ${y - radius}px`;
  }

  showCells(content: GridContent, { cellWidth, cellHeight }: CellLayout, center: CellPosition): void {
    const size = Math.floor(MAGNIFIER_PX.size * getPixelRatio());
    if (this.canvas.width !== size) this.canvas.width = this.canvas.height = size;
    const scale = (MAGNIFIER_PX.cellSize * getPixelRatio()) / Math.max(cellWidth, cellHeight);
    const gap = MAGNIFIER_PX.gap * getPixelRatio();
    this.spriteCache.setSize(cellWidth * scale, cellHeight * scale);
    const { width, height } = this.spriteCache;
    const [left, top] = [Math.round((size - width) / 2), Math.round((size - height) / 2)];
    const context = this.canvas.getContext('2d') as Context2D;
    fillRoundRect(context, palette.navy, 0, 0, size, size);
    fillRoundRect(context, palette.chalk, left - gap, top - gap, width + 2 * gap, height + 2 * gap, 2 * gap);
    fillRoundRect(context, palette.navy, left, top, width, height, gap);
    for (let rowOffset = -RADIUS_CELLS; rowOffset <= RADIUS_CELLS; rowOffset++) {
      for (let columnOffset = -RADIUS_CELLS; columnOffset <= RADIUS_CELLS; columnOffset++) {
        const cell = findCellIndex(content.grid, {
          column: center.column + columnOffset,
          row: center.row + rowOffset,
        });
        if (cell === undefined) continue;
        context.drawImage(
          this.spriteCache.getSprite(content, cell),
          left + columnOffset * (width + gap),
          top + rowOffset * (height + gap),
        );
      }
    }
    this.canvas.hidden = false;
  }

  hide(): void {
    this.canvas.hidden = true;
  }

  /** The next `showCells` allocates them again. */
  releaseCanvases(): void {
    this.spriteCache.releaseSprites();
    releaseCanvas(this.canvas);
  }
}
