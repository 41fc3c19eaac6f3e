import {
  fillRoundRect,
  createVerticalGradient,
  drawGlow,
  drawBackground,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import { paintTile, PIECE_COLORS, PIECE_PATTERNS } from './tile-art';

const CELL_SIZE = 16;

/** A T piece above its slot, row by row. Each digit is a piece kind. */
const TILE_ROWS = ['....222...', '..4..2....', '0.4......3', '0445...553', '01155.5533', '011.50000.'];

export function drawPoster(context: Context2D): void {
  drawBackground(context, 160, 110);
  drawGlow(context, palette.kiln, 88, 105, 85);
  fillRoundRect(
    context,
    createVerticalGradient(context, 0, 30, setAlpha(palette.plum, 0), setAlpha(palette.plum, 0.5)),
    65,
    0,
    46,
    16,
  );
  drawGlow(context, palette.plum, 88, 26, 44);
  TILE_ROWS.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      if (symbol === '.') return;
      const kind = Number(symbol);
      context.save();
      context.translate((x + 0.5) * CELL_SIZE, y * CELL_SIZE + 22);
      context.scale(0.6, 0.6);
      paintTile(context, PIECE_COLORS[kind], PIECE_PATTERNS[kind], false);
      context.restore();
    }),
  );
}
