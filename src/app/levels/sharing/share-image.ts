import type { LevelPlugin } from '../../../games/types';
import { createFileName } from '../../../levels/formats/file-name';
import type { SharedLevel } from '../../../levels/formats/level-code';
import { releaseCanvas } from '../../../platform/graphics/canvas-lifecycle';
import { drawGlow, drawBackground, fillPath, type Context2D } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { formatAuthorCredit, formatScoreToBeat, getLevelDisplayTitle } from '../level-labels';
import type { QrCode } from './qr-code';
import { wrapText } from './wrap-text';

/** The width of the level and of the footer, in layout units. */
const CONTENT_WIDTH = 560;
const PIXELS_PER_UNIT = 2;
const MARGIN = 20;
/** The approximate side of the QR code. Its module size is a whole number of pixels, at least MIN_MODULE_SIZE_PX. */
const TARGET_QR_SIZE = 170;
const MIN_MODULE_SIZE_PX = 3;
const TITLE_FONT_SIZE = 38;
/** For a title that needs more than one line at TITLE_FONT_SIZE. */
const LONG_TITLE_FONT_SIZE = 26;
const LINE_HEIGHT = 1.25;
const PARAGRAPH_GAP = 6;
/** Reserved below the caption for the app's name. */
const BRAND_HEIGHT = 44;

interface CaptionLine {
  text: string;
  font: string;
  color: string;
  baseline: number;
}

function getFont(fontSize: number): string {
  return `800 ${fontSize}px system-ui, sans-serif`;
}

/** Wraps the title, the author and the score to `maxWidth`. Changes `context.font`. */
function computeCaptionLayout(
  plugin: LevelPlugin,
  context: Context2D,
  { level, scoreToBeat }: SharedLevel,
  maxWidth: number,
): { lines: CaptionLine[]; height: number } {
  const wrapParagraph = (text: string, fontSize: number): string[] => {
    context.font = getFont(fontSize);
    return wrapText(text, maxWidth, (line) => context.measureText(line).width);
  };
  const isTitleLong = wrapParagraph(getLevelDisplayTitle(plugin, level), TITLE_FONT_SIZE).length > 1;
  const paragraphs: [text: string, fontSize: number, color: string][] = [
    [
      getLevelDisplayTitle(plugin, level),
      isTitleLong ? LONG_TITLE_FONT_SIZE : TITLE_FONT_SIZE,
      palette.chalk,
    ],
    [formatAuthorCredit(level.author), 20, palette.mist],
    [scoreToBeat ? formatScoreToBeat(scoreToBeat) : '', 22, palette.amber],
  ];
  const lines: CaptionLine[] = [];
  let height = 0;
  for (const [paragraph, fontSize, color] of paragraphs) {
    for (const text of wrapParagraph(paragraph, fontSize)) {
      lines.push({ text, font: getFont(fontSize), color, baseline: height + fontSize });
      height += fontSize * LINE_HEIGHT;
    }
    height += PARAGRAPH_GAP;
  }
  return { lines, height: Math.ceil(height) };
}

/** Returns a PNG file of the level, above its caption and `qr`. */
export async function createShareImage(
  plugin: LevelPlugin,
  sharedLevel: SharedLevel,
  qr?: QrCode,
): Promise<File> {
  const { level } = sharedLevel;
  const moduleSize = qr
    ? Math.max(MIN_MODULE_SIZE_PX, Math.round((TARGET_QR_SIZE * PIXELS_PER_UNIT) / qr.size)) / PIXELS_PER_UNIT
    : 0;
  const qrSize = (qr?.size ?? 0) * moduleSize;
  const { previewRenderer } = plugin;
  const previewScale = CONTENT_WIDTH / previewRenderer.width;
  const footerTop = Math.ceil(previewRenderer.height * previewScale) + 2 * MARGIN;
  const width = CONTENT_WIDTH + 2 * MARGIN;

  const canvas = new OffscreenCanvas(width * PIXELS_PER_UNIT, 1);
  const context = canvas.getContext('2d') as unknown as Context2D;
  const caption = computeCaptionLayout(plugin, context, sharedLevel, CONTENT_WIDTH - qrSize - MARGIN);
  const footerHeight = Math.max(TARGET_QR_SIZE, qrSize, caption.height + BRAND_HEIGHT);
  const height = footerTop + footerHeight + MARGIN;
  canvas.height = height * PIXELS_PER_UNIT;
  context.scale(PIXELS_PER_UNIT, PIXELS_PER_UNIT);
  drawBackground(context, width, height);
  drawGlow(context, palette.kiln, width / 3, height, width / 2, 0.3);
  context.translate(MARGIN, MARGIN);
  context.save();
  context.scale(previewScale, previewScale);
  previewRenderer.draw(context, level);
  context.restore();

  context.translate(0, footerTop - MARGIN);
  const brand = { text: 'Brickyard', font: getFont(24), color: palette.kiln, baseline: footerHeight - 10 };
  for (const { text, font, color, baseline } of [...caption.lines, brand]) {
    context.font = font;
    context.fillStyle = color;
    context.fillText(text, 0, baseline);
  }

  if (qr) {
    context.translate(CONTENT_WIDTH - qrSize, 0);
    context.scale(moduleSize, moduleSize);
    fillPath(context, '#fff', `M0 0H${qr.size}V${qr.size}H0z`);
    fillPath(context, '#000', qr.path);
  }
  const blob = await canvas.convertToBlob().finally(() => releaseCanvas(canvas));
  return new File([blob], createFileName(getLevelDisplayTitle(plugin, level), '.png'), { type: blob.type });
}
