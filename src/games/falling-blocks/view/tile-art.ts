import { drawBeveledTile, strokePath, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, mixColors, palette, adjustLightness } from '../../../platform/graphics/palette';
import { PIECE_NAMES, type PieceName } from '../rules/piece-names';

/**
 * Colors follow the genre's convention. Each piece also has a distinct pattern, for color-blind players:
 * an SVG path in a 26-unit box centered on (0, 0).
 */
const PIECE_STYLES: Record<PieceName, { color: string; patternPath: string }> = {
  I: { color: palette.teal, patternPath: 'M-4.5-2.5h9M-4.5 2.5h9' },
  O: {
    color: mixColors(palette.amber, '#ffe45c', 0.45),
    patternPath: 'M-4.3 0a4.3 4.3 0 1 0 8.6 0a4.3 4.3 0 1 0-8.6 0',
  },
  T: { color: palette.plum, patternPath: 'M0-4.5 4.8 4h-9.6z' },
  J: { color: palette.cobalt, patternPath: 'M-4-4h8v8h-8z' },
  L: { color: palette.kiln, patternPath: 'M0-5V5M-5 0H5' },
  S: { color: palette.moss, patternPath: 'M-5 1.5q2.5-7 5-1.5t5-1.5' },
  Z: { color: mixColors(palette.rose, '#e0283c', 0.55), patternPath: 'M-4-4 4 4M4-4-4 4' },
};

// Indexed by piece kind.
export const PIECE_COLORS = PIECE_NAMES.map((name) => PIECE_STYLES[name].color);
export const PIECE_PATTERNS = PIECE_NAMES.map((name) => PIECE_STYLES[name].patternPath);

/** Paints a tile centered on (0, 0). Its pattern is embossed, or high-contrast if `isBold`. */
export function paintTile(context: Context2D, color: string, patternPath: string, isBold: boolean): void {
  drawBeveledTile(context, color, -12.5, -12.5, 25, 25);
  context.translate(0, 1);
  strokePath(context, setAlpha(adjustLightness(color, 0.7), 0.5), isBold ? 3 : 2, patternPath);
  context.translate(0, -1);
  strokePath(context, isBold ? palette.night : adjustLightness(color, -0.3), isBold ? 3 : 2, patternPath);
}
