import { fillCenteredText, type Context2D } from '../../platform/graphics/drawing';
import { palette } from '../../platform/graphics/palette';

/** Lengths are in the context's units. */
interface OutlinedTextStyle {
  color: string;
  fontSize: number;
  /** Wider text is condensed to this width. */
  maxWidth?: number;
  /** Line width of a dark stroke around the glyphs. It goes behind everything already in the sprite. */
  strokeWidth?: number;
  /** A dark copy of the text is drawn at each of these offsets. */
  shadowOffsets?: readonly (readonly [x: number, y: number])[];
}

/** Draws `text` centered on (0, 0), with a dark edge that keeps it legible on any background. */
export function drawOutlinedText(
  context: Context2D,
  text: string,
  { color, fontSize, maxWidth, strokeWidth, shadowOffsets = [] }: OutlinedTextStyle,
): void {
  for (const [x, y] of shadowOffsets)
    fillCenteredText(context, palette.night, text, x, y, fontSize, maxWidth);
  fillCenteredText(context, color, text, 0, 0, fontSize, maxWidth);
  if (!strokeWidth) return;
  // Compositing behind the fill keeps the stroke from showing through translucent glyphs at full strength.
  context.save();
  context.globalCompositeOperation = 'destination-over';
  context.strokeStyle = palette.night;
  context.lineJoin = 'round';
  context.lineWidth = strokeWidth;
  context.strokeText(text, 0, 0, maxWidth);
  context.restore();
}
