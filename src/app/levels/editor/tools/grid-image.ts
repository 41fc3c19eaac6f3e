import type { EditorPlugin } from '../../../../games/types';
import { getCellPosition, type TileGrid } from '../../../../levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../../levels/level';
import type { Size } from '../../../../platform/graphics/render-surface';
import type { CanvasRenderer } from '../../../../ui/components/lazy-canvas';

/** The fraction of the image, and of each cell, that is drawn on. */
const FILL_FRACTION = 0.92;

/** Returns a renderer that centers a grid within `size`, and draws each symbol as its palette swatch. */
export function createGridImageRenderer(
  { levelType, palettes }: EditorPlugin,
  size: Size,
): CanvasRenderer<TileGrid> {
  const cell: Size = palettes[levelType.layers[0].id].swatchRenderer;
  return {
    ...size,
    draw(context, grid) {
      const scale =
        FILL_FRACTION *
        Math.min(size.width / (grid.columns * cell.width), size.height / (grid.rows * cell.height));
      context.transform(scale, 0, 0, scale, size.width / 2, size.height / 2);
      for (const { id } of levelType.layers) {
        const swatch = palettes[id].swatchRenderer;
        const swatchScale = FILL_FRACTION * Math.min(cell.width / swatch.width, cell.height / swatch.height);
        for (const [cellIndex, symbol] of [...grid.layers[id]].entries()) {
          if (symbol === EMPTY_CELL) continue;
          const { column, row } = getCellPosition(grid, cellIndex);
          context.save();
          context.translate(
            (column + 0.5 - grid.columns / 2) * cell.width,
            (row + 0.5 - grid.rows / 2) * cell.height,
          );
          context.scale(swatchScale, swatchScale);
          context.translate(-swatch.width / 2, -swatch.height / 2);
          swatch.draw(context, symbol);
          context.restore();
        }
      }
    },
  };
}
