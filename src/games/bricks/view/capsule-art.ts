import type { CAPSULE_TABLE } from '../levels/capsule-table';
import { CAPSULE_TYPES_BY_SYMBOL, type CapsuleId } from '../levels/capsule-types';
import {
  fillRoundRect,
  createVerticalGradient,
  fillCenteredText,
  strokePath,
  fillPath,
  createShadedGradient,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { palette, adjustLightness, type PaletteColorName } from '../../../platform/graphics/palette';
import { createCirclePath } from './shapes';

/** The bounding size of a capsule and its outline, in field units. */
export const CAPSULE_SIZE = { width: 46, height: 28 };

const MAGNET_PATH = 'M-5-6v6a5 5 0 0 0 10 0v-6M-7-3h4M3-3h4';
export const SPARKLE_PATH = 'M0-7q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7';
type PointsCapsuleId = Extract<(typeof CAPSULE_TABLE)[number], { points: number }>['id'];

/** A glyph is an SVG path stroked within about 24×14 units. Without one, the capsule shows its points. */
const CAPSULE_STYLES: {
  [Id in CapsuleId]: Id extends PointsCapsuleId
    ? [color: PaletteColorName, glyph?: string]
    : [color: PaletteColorName, glyph: string];
} = {
  wide: ['cobalt', 'M-11 0h22M-6-5l-5 5 5 5M6-5l5 5-5 5'],
  multiBall: ['teal', createCirclePath(-7, 3, 2) + createCirclePath(0, -3, 2) + createCirclePath(7, 3, 2)],
  extraBall: ['teal', `${createCirclePath(5, 0, 4)}M-10 0h7M-6.5-3.5v7`],
  laser: ['kiln', 'M-9 6H9M-6 6V2M6 6V2M-6-2v-4M6-2v-4'],
  catch: ['moss', `M-10-1q0 7 6 7h8q6 0 6-7${createCirclePath(0, -2, 3)}`],
  slow: ['cobalt', 'M-10 6H5q4 0 4-6l2-4M-2 6a6 6 0 1 1 6-6 3 3 0 0 1-6 0'],
  life: ['rose', 'M0 7C-14-2-4-10 0-3 4-10 14-2 0 7'],
  energy: ['teal', 'M3-7l-8 8H0l-3 6 9-8H1z'],
  blast: ['kiln', `${createCirclePath(-2, 2, 5)}M2-2q2-5 7-3`],
  seeker: ['rose', `${createCirclePath(0, 0, 4.5)}M0-8v5M0 8V3M-9 0h6M9 0H3`],
  floor: ['moss', 'M-11 6h22M-7-5l7 7 7-7'],
  magnet: ['cobalt', MAGNET_PATH],
  goldRush: ['amber', createCirclePath(-5, 1, 5) + 'M3-6a5 5 0 1 1 1 10M-5 0v2'],
  joker: ['plum', 'M-7 6l-3-10 6 4 4-7 4 7 6-4-3 10z'],
  moreTime: ['moss', `${createCirclePath(0, 0, 7)}M0-4v4h3`],
  mystery: ['plum', SPARKLE_PATH],
  exit: ['chalk', 'M-2-7h-6V7h6M-2 0h11M5-4l4 4-4 4'],
  points200: ['amber'],
  points500: ['amber'],
  points1000: ['amber'],
  points2000: ['amber'],
  points5000: ['amber'],
  points10000: ['amber'],
  narrow: ['terracotta', 'M-12 0h9M12 0H3M-7-4l4 4-4 4M7-4L3 0l4 4'],
  freeze: ['cobalt', 'M0-7V7M-6-3.5l12 7M6-3.5l-12 7'],
  fast: ['kiln', 'M-9-5l5 5-5 5M-2-5l5 5-5 5M5-5l5 5-5 5'],
  darkness: ['plum', 'M1-7a7 7 0 1 0 6 9 6 6 0 0 1-6-9'],
  wild: ['rose', 'M-11 4l5-9 3 10 5-8 3 5 6-7'],
  ghost: ['mist', 'M-6 7V-1a6 6 0 0 1 12 0v8L3 5 0 7l-3-2zM-2-1h.1M2-1h.1'],
  dispel: ['terracotta', `${createCirclePath(0, 0, 6.5)}M-4 4l8-8`],
  badMagnet: ['terracotta', MAGNET_PATH],
  weak: ['moss', 'M-7 7L5-5M-4 3Q-5-7 7-7 7 4-4 3'],
};

const SPIKED_OUTLINE_PATH =
  'M-22 0l5-4-2-7 8 2 4-4 7 3 7-3 4 4 8-2-2 7 5 4-5 4 2 7-8-2-4 4-7-3-7 3-4-4-8 2 2-7z';

/**
 * Draws the capsule of `symbol` centered on (x, y): a bright pill if helpful, a dark spiked shape if harmful.
 */
export function drawCapsule(context: Context2D, symbol: string, x: number, y: number): void {
  const capsule = CAPSULE_TYPES_BY_SYMBOL.get(symbol);
  if (!capsule) return;
  const [colorName, glyph] = CAPSULE_STYLES[capsule.id];
  const color = palette[colorName];
  context.save();
  context.translate(x, y);
  if (capsule.isHarmful) {
    fillPath(
      context,
      createVerticalGradient(context, -13, 13, adjustLightness(color, -0.6), palette.night),
      SPIKED_OUTLINE_PATH,
    );
    strokePath(context, '#ff5547', 1.8, SPIKED_OUTLINE_PATH);
  } else {
    fillRoundRect(context, palette.chalk, -22, -13, 44, 26, 13);
    fillRoundRect(
      context,
      createShadedGradient(context, -12, 12, color, 0.55, 0.15, 0),
      -20,
      -11,
      40,
      22,
      11,
    );
    fillRoundRect(context, '#ffffff60', -14, -9.5, 28, 5, 2.5);
  }
  const glyphColor = capsule.isHarmful ? adjustLightness(color, 0.6) : palette.navy;
  if (glyph) strokePath(context, glyphColor, 2.3, glyph);
  else fillCenteredText(context, glyphColor, String(capsule.points), 0, 1, 15, 33);
  context.restore();
}
