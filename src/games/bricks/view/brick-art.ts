import { BRICK_TYPES_BY_SYMBOL, type BrickId, type LazyBrickId } from '../levels/brick-types';
import {
  fillRoundRect,
  drawGlow,
  strokePath,
  fillEllipse,
  fillPath,
  createShadedGradient,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { getWorldAssets } from '../asset-loader';
import { GLAZED_FINISH } from './brick-finish';

/** Marks are SVG paths in a square of this size, centered on the brick and scaled to its shorter side. */
const MARK_SIZE = 20;

const CROSS_PATH = 'M0-4v8M-4 0h8';

/** The overlays and shades of a damaged brick. The paths are stretched over the whole brick. */
const WEAR_STYLES = {
  none: { crackPath: '', stitchPath: '', stoneDarkness: 0.4, stitchedDarkness: 0.59 },
  light: {
    crackPath: 'M-5-9l-2 5 2 3-2 4',
    stitchPath: 'M-8-7l3 2M-8-1l3-2',
    stoneDarkness: 0.2,
    stitchedDarkness: 0.46,
  },
  heavy: {
    crackPath: 'M-5-9l-2 5 2 3-3 4 1 5M-7-4l-2-1M7 8l-2-4 3-4-2-3 1-6M8 0l1 1',
    stitchPath: 'M-8-7l3 2M-7 2l3 2M5-6l3 1M4 3l3 2',
    stoneDarkness: 0,
    stitchedDarkness: 0.33,
  },
};

interface BrickArt {
  style: 'plain' | 'stone' | 'stitched' | 'glowing' | 'emblem' | 'metal' | 'masonry' | 'outline';
  /** Applies to the styles `stone` and `stitched`. Default: `none`. */
  wear?: keyof typeof WEAR_STYLES;
  /** Plain bricks have a mark too, so that all bricks differ in grayscale. */
  markPath: string;
}

const BRICK_ART: Record<Exclude<BrickId, LazyBrickId>, BrickArt> = {
  terracotta: { style: 'plain', markPath: 'M-5 1h10' },
  amber: { style: 'plain', markPath: 'M0-2a3 3 0 1 0 .1 0' },
  moss: { style: 'plain', markPath: 'M-4 3l4-4 4 4' },
  teal: { style: 'plain', markPath: 'M-6 1q3-4 6 0t6 0' },
  cobalt: { style: 'plain', markPath: 'M0-2.5l4 3.5-4 3.5-4-3.5z' },
  plum: { style: 'plain', markPath: 'M-2-1v4M2-1v4' },
  rose: { style: 'plain', markPath: 'M-4-1q4 6 8 0' },
  chalk: { style: 'plain', markPath: 'M-4 3l3-4M1 3l3-4' },
  stone1: { style: 'stone', wear: 'heavy', markPath: 'M0 0h.1' },
  stone2: { style: 'stone', wear: 'light', markPath: 'M-3 0h.1M3 0h.1' },
  stone3: { style: 'stone', wear: 'none', markPath: 'M-5.5 0h.1M0 0h.1M5.5 0h.1' },
  hidden: { style: 'outline', markPath: 'M-7 0q7-8 14 0-7 8-14 0M0 0h.1' },
  healing1: { style: 'stitched', wear: 'heavy', markPath: CROSS_PATH },
  healing2: { style: 'stitched', wear: 'light', markPath: CROSS_PATH },
  healing3: { style: 'stitched', wear: 'none', markPath: CROSS_PATH },
  explosive: {
    style: 'glowing',
    markPath: 'M0-8l2 4 5-2-2 4 4 2-4 2 2 4-5-2-2 4-2-4-5 2 2-4-4-2 4-2-2-4 5 2z',
  },
  growing: { style: 'emblem', markPath: 'M0 6V1Q0-5 7-5 7 1 0 1M0 2Q0-3-6-3-6 2 0 2' },
  metal: { style: 'metal', markPath: 'M1-5l-4 5.5h6L-1 5' },
  chaos: { style: 'metal', markPath: 'M0 0a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5 5 0 0 1 10 0' },
  wall: { style: 'masonry', markPath: '' },
  key: { style: 'metal', markPath: 'M-3-1v-2a3 3 0 0 1 6 0v2M-4-1h8v6h-8zM0 1.5v1' },
  openKey: { style: 'emblem', markPath: 'M-1.5 0a3 3 0 1 0 0 .1M-1 0h8.5M7.5 0v3.5M4 0v2.5' },
};

/** Their art is in the world assets. Until those load, a mechanism is drawn as a translucent rectangle. */
function isLazyBrickId(id: BrickId): id is LazyBrickId {
  return !(id in BRICK_ART);
}

const JOINTS_PATH = 'M-9 0H9M0-9v9M-5 0v9M5 0v9';

function drawMetal(context: Context2D, color: string, width: number, height: number): void {
  const shortSide = Math.min(width, height);
  const bevel = shortSide * 0.07;
  fillRoundRect(context, adjustLightness(color, -0.6), 0, 0, width, height, bevel * 1.5);
  fillRoundRect(
    context,
    createShadedGradient(context, 0, height, color, 0.7, 0, 0.45, -0.2, -0.4),
    bevel / 2,
    0,
    width - bevel,
    height - bevel,
    bevel,
  );
  for (let y = bevel * 2; y < height - bevel * 2; y += bevel * 1.4) {
    fillRoundRect(context, '#ffffff28', bevel, y, width - bevel * 2, bevel / 3);
  }
  for (const x of [bevel * 2.6, width - bevel * 2.6]) {
    for (const y of [bevel * 2.6, height - bevel * 3.2]) {
      fillEllipse(context, adjustLightness(color, -0.7), x, y, bevel * 1.2);
      fillEllipse(context, palette.chalk, x - bevel / 4, y - bevel / 4, bevel / 2);
    }
  }
}

/** Draws the brick of `symbol` in the given rectangle. Draws nothing for an empty cell. */
export function drawBrick(
  context: Context2D,
  symbol: string,
  x: number,
  y: number,
  width: number,
  height: number,
  drawFinish = GLAZED_FINISH,
): void {
  const brick = BRICK_TYPES_BY_SYMBOL.get(symbol);
  if (!brick) return;
  if (isLazyBrickId(brick.id)) {
    const worldAssets = getWorldAssets();
    if (worldAssets) worldAssets.drawMechanism(context, brick.id, x, y, width, height);
    else fillRoundRect(context, setAlpha(palette[brick.color], 0.5), x, y, width, height);
    return;
  }
  const { style, wear = 'none', markPath } = BRICK_ART[brick.id];
  const { crackPath, stitchPath, stoneDarkness, stitchedDarkness } = WEAR_STYLES[wear];
  const color = palette[brick.color];
  const lightColor = adjustLightness(color, 0.75);
  const darkColor = adjustLightness(color, -0.7);
  const shortSide = Math.min(width, height);
  const drawMark = (markColor: string, lineWidth: number, path: string, isStretched = false): void => {
    context.save();
    context.translate(width / 2, height / 2);
    context.scale(
      (isStretched ? width : shortSide) / MARK_SIZE,
      (isStretched ? height : shortSide) / MARK_SIZE,
    );
    if (lineWidth) strokePath(context, markColor, lineWidth, path);
    else fillPath(context, markColor, path);
    context.restore();
  };
  const drawTile = (darkness: number): void =>
    drawFinish(context, adjustLightness(color, -darkness), width, height);

  context.save();
  context.translate(x, y);
  if (style === 'outline') {
    fillRoundRect(context, setAlpha(color, 0.12), 0, 0, width, height, shortSide / 5);
    drawMark(setAlpha(color, 0.6), 1, 'M-9-4v-5h4M9-4v-5H5M-9 4v5h4M9 4v5H5', true);
    drawMark(setAlpha(color, 0.6), 1.4, markPath);
  } else if (style === 'metal') {
    drawMetal(context, color, width, height);
    drawMark(darkColor, 1.8, markPath);
  } else if (style === 'masonry') {
    fillRoundRect(
      context,
      createShadedGradient(context, 0, height, color, 0.55, 0.45, 0.3),
      0,
      0,
      width,
      height,
      1,
    );
    drawMark(darkColor, 1, JOINTS_PATH, true);
  } else if (style === 'glowing') {
    drawTile(0.55);
    drawGlow(context, color, width / 2, height / 2, shortSide / 2, 1);
    drawMark(color, 2, markPath);
    drawMark(adjustLightness(palette.amber, 0.6), 0, markPath);
  } else if (style === 'emblem') {
    drawTile(0.55);
    drawMark(color, 0, markPath);
    drawMark(lightColor, 1.5, markPath);
  } else if (style === 'stitched') {
    drawTile(stitchedDarkness);
    drawMark(darkColor, 0.9, crackPath, true);
    drawMark(lightColor, 0.7, stitchPath, true);
    drawMark(lightColor, 3, markPath);
  } else if (style === 'stone') {
    drawTile(stoneDarkness);
    drawMark(darkColor, 0.9, crackPath, true);
    drawMark(wear === 'none' ? lightColor : darkColor, 3.6, markPath);
  } else {
    drawTile(0);
    drawMark(darkColor, 1.5, markPath);
  }
  context.restore();
}
