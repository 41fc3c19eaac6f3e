// Drawing primitives. They create gradients and paths, so use them for atlases and backgrounds, not in every
// frame.
import { TAU } from '../../core/math/trig';
import { setAlpha, palette, adjustLightness } from './palette';

export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type FillStyle = string | CanvasGradient;

const FONT_FAMILY = 'system-ui, Roboto, sans-serif';

/** A higher ratio costs much more power for little visible gain. */
const MAX_PIXEL_RATIO = 2;

export function getPixelRatio(): number {
  return Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
}

function addColorStops(gradient: CanvasGradient, colors: string[]): CanvasGradient {
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

/** Returns a gradient with `colors` evenly spaced from `top` to `bottom`. */
export function createVerticalGradient(
  context: Context2D,
  top: number,
  bottom: number,
  ...colors: string[]
): CanvasGradient {
  return addColorStops(context.createLinearGradient(0, top, 0, bottom), colors);
}

/** Returns a vertical gradient of `color` at each of `lightnesses`, which are amounts for `adjustLightness`. */
export function createShadedGradient(
  context: Context2D,
  top: number,
  bottom: number,
  color: string,
  ...lightnesses: number[]
): CanvasGradient {
  const colors = lightnesses.map((lightness) => adjustLightness(color, lightness));
  return createVerticalGradient(context, top, bottom, ...colors);
}

/** Returns a gradient with `colors` evenly spaced from (`x`, `y`) out to `radius`. */
export function createRadialGradient(
  context: Context2D,
  x: number,
  y: number,
  radius: number,
  ...colors: string[]
): CanvasGradient {
  return addColorStops(context.createRadialGradient(x, y, 0, x, y, radius), colors);
}

export function fillRoundRect(
  context: Context2D,
  style: FillStyle,
  x: number,
  y: number,
  width: number,
  height: number,
  radius = 0,
): void {
  context.fillStyle = style;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

export function fillEllipse(
  context: Context2D,
  style: FillStyle,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): void {
  context.fillStyle = style;
  context.beginPath();
  context.ellipse(x, y, radiusX, radiusY, 0, 0, TAU);
  context.fill();
}

/** Fills an SVG path. */
export function fillPath(context: Context2D, style: FillStyle, path: string): void {
  context.fillStyle = style;
  context.fill(new Path2D(path));
}

/** Strokes an SVG path with round ends. */
export function strokePath(context: Context2D, style: FillStyle, lineWidth: number, path: string): void {
  context.strokeStyle = style;
  context.lineWidth = lineWidth;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(new Path2D(path));
}

export function createGlowGradient(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  radius: number,
  opacity: number,
): CanvasGradient {
  return createRadialGradient(
    context,
    x,
    y,
    radius,
    setAlpha(color, opacity),
    setAlpha(color, opacity * 0.3),
    setAlpha(color, 0),
  );
}

export function drawGlow(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  radius: number,
  opacity = 0.5,
): void {
  fillEllipse(context, createGlowGradient(context, color, x, y, radius, opacity), x, y, radius);
}

/** Draws bold text centered on (`x`, `y`), condensed if it is wider than `maxWidth`. */
export function fillCenteredText(
  context: Context2D,
  style: FillStyle,
  text: string,
  x: number,
  y: number,
  fontSize: number,
  maxWidth?: number,
): void {
  context.fillStyle = style;
  context.font = `800 ${fontSize}px ${FONT_FAMILY}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(text, x, y, maxWidth);
}

/** Draws a rounded, beveled tile with a gloss highlight. */
export function drawBeveledTile(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const shortSide = Math.min(width, height);
  const radius = shortSide * 0.2;
  const bevel = shortSide * 0.1;
  const rim = createShadedGradient(context, y, y + height, color, 0.45, -0.15, -0.5);
  fillRoundRect(context, rim, x, y, width, height, radius);
  const face = createShadedGradient(context, y, y + height, color, 0.14, 0, -0.16);
  fillRoundRect(
    context,
    face,
    x + bevel * 0.7,
    y + bevel * 0.7,
    width - bevel * 1.4,
    height - bevel * 2,
    radius * 0.7,
  );
  const gloss = createVerticalGradient(context, y, y + height * 0.5, '#ffffff80', '#ffffff08');
  fillRoundRect(
    context,
    gloss,
    x + bevel * 1.4,
    y + bevel * 1.2,
    width - bevel * 2.8,
    height * 0.3,
    radius * 0.6,
  );
}

/** Draws a glossy sphere lit from the upper left. */
export function drawShadedSphere(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  radius: number,
): void {
  const lightX = x - radius * 0.35;
  const lightY = y - radius * 0.4;
  fillEllipse(
    context,
    createRadialGradient(
      context,
      lightX,
      lightY,
      radius * 1.6,
      adjustLightness(color, 0.6),
      color,
      adjustLightness(color, -0.5),
    ),
    x,
    y,
    radius,
  );
  fillEllipse(context, '#ffffffc0', lightX, lightY, radius * 0.22);
}

/** Fills the area with the default dark blue vignette. */
export function drawBackground(context: Context2D, width: number, height: number): void {
  const radius = Math.max(width, height) * 0.8;
  fillRoundRect(
    context,
    createRadialGradient(
      context,
      width / 2,
      height * 0.4,
      radius,
      palette.slate,
      palette.navy,
      palette.night,
    ),
    0,
    0,
    width,
    height,
  );
}
