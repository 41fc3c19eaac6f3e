import { TAU } from '../../../core/math/trig';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  createVerticalGradient,
  drawGlow,
  fillCenteredText,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawStar } from '../../../platform/graphics/star';
import type { ViewServices } from '../../types';
import { CELL_SIZE, WELL_WIDTH, type Layout } from './layout';
import { SHAPES } from '../rules/pieces';
import { PIECE_COLORS, paintTile, PIECE_PATTERNS } from './tile-art';
import type { MessageId } from '../messages';

export const TRAIL_HEIGHT = CELL_SIZE * 2;
export const FLAME_OFFSET_Y = 18;
const FRAME_COUNT = 8;
const ASH_COLOR = '#4b5478';

/** `tiles` to `shards` are indexed by piece kind. The other arrays are animation frames. */
export interface Sprites {
  tiles: Sprite[];
  ashTiles: Sprite[];
  goldTiles: Sprite[];
  ghosts: Sprite[];
  glows: Sprite[];
  trails: Sprite[];
  previews: Sprite[];
  disabledPreviews: Sprite[];
  shards: Sprite[][];
  sparks: Sprite[];
  embers: Sprite[];
  /** The base of a flame is FLAME_OFFSET_Y, times the arch scale, below the center of its sprite. */
  flames: Sprite[];
  spinRing: Sprite[];
  lockFlash: Sprite;
  beam: Sprite;
  dangerLine: Sprite;
  spawnMarker: Sprite;
  lamp: Sprite;
  backToBackBadge: Sprite;
}

function paintPreview(
  context: Context2D,
  kind: number,
  color: string,
  cellSize: number,
  isBold: boolean,
): void {
  const { xs, ys, boxSize, top, bottom } = SHAPES[kind][0];
  context.scale(cellSize / CELL_SIZE, cellSize / CELL_SIZE);
  xs.forEach((x, tileIndex) => {
    context.save();
    context.translate((x - (boxSize - 1) / 2) * CELL_SIZE, (ys[tileIndex] - (top + bottom) / 2) * CELL_SIZE);
    paintTile(context, color, PIECE_PATTERNS[kind], isBold);
    context.restore();
  });
}

function paintShard(context: Context2D, color: string, frameIndex: number): void {
  const sizeScale = 1 - (frameIndex / FRAME_COUNT) ** 2;
  context.rotate(frameIndex * 0.9);
  context.scale(sizeScale, sizeScale);
  fillPath(context, adjustLightness(color, -0.15), 'M-6-5 5-6 7 2-2 7z');
  fillPath(context, adjustLightness(color, 0.45), 'M-6-5 5-6 0 1z');
}

function paintSpark(context: Context2D, frameIndex: number): void {
  const sizeScale = 1 - frameIndex / FRAME_COUNT;
  context.scale(sizeScale, sizeScale);
  drawGlow(context, palette.kiln, 0, 0, 8, 0.9);
  drawStar(context, '#fff3c4', 7);
}

function paintFlame(context: Context2D, frameIndex: number, scale: number): void {
  const swayRadians = (frameIndex / FRAME_COUNT) * TAU;
  const paintFlameLayer = (color: string, sizeScale: number): void => {
    for (const side of [-1, 0, 1]) {
      const x = side * 10 * sizeScale;
      const height = (side ? 19 : 28) * sizeScale + Math.sin(swayRadians + side * 2) * 4;
      const tipX = x + Math.cos(swayRadians + side) * 3;
      const width = 9 * sizeScale;
      fillPath(
        context,
        color,
        `M${x - width} 0q-3 ${-height / 2} ${tipX - x + width} ${-height}Q${x + width + 3} ${-height / 3} ${x + width} 0`,
      );
    }
  };
  context.scale(scale, scale);
  context.translate(0, FLAME_OFFSET_Y);
  paintFlameLayer(palette.kiln, 1);
  paintFlameLayer(palette.amber, 0.72);
  paintFlameLayer('#fff3c4', 0.42);
}

export function createSprites(atlas: Atlas, layout: Layout, services: ViewServices<MessageId>): Sprites {
  const isBold = services.settings.boldPatterns === true;
  const cellSize = layout.previewCellSize;
  const { scale } = layout.arches;
  const createSpritesByKind = (
    width: number,
    height: number,
    paint: (context: Context2D, color: string, kind: number) => void,
  ): Sprite[] =>
    atlas.addFrames(PIECE_COLORS.length, width, height, (context, kind) =>
      paint(context, PIECE_COLORS[kind], kind),
    );
  const createTileSprites = (tint?: string): Sprite[] =>
    createSpritesByKind(CELL_SIZE, CELL_SIZE, (context, color, kind) =>
      paintTile(context, tint ?? color, PIECE_PATTERNS[kind], isBold),
    );
  const createPreviewSprites = (tint?: string): Sprite[] =>
    createSpritesByKind(cellSize * 4, cellSize * 2, (context, color, kind) =>
      paintPreview(context, kind, tint ?? color, cellSize, isBold),
    );
  const createBandSprite = (height: number, ...colors: string[]): Sprite =>
    atlas.add(WELL_WIDTH, height, (context) =>
      fillRoundRect(
        context,
        createVerticalGradient(context, -height / 2, height / 2, ...colors),
        -WELL_WIDTH / 2,
        -height / 2,
        WELL_WIDTH,
        height,
      ),
    );
  const dangerEdgeColors = [setAlpha(palette.terracotta, 0), setAlpha(palette.terracotta, 0.3)];

  return {
    tiles: createTileSprites(),
    ashTiles: createTileSprites(ASH_COLOR),
    goldTiles: createTileSprites(palette.amber),
    previews: createPreviewSprites(),
    disabledPreviews: createPreviewSprites(ASH_COLOR),
    ghosts: createSpritesByKind(CELL_SIZE, CELL_SIZE, (context, color) => {
      fillRoundRect(context, setAlpha(color, 0.17), -11.5, -11.5, 23, 23, 4.5);
      context.strokeStyle = setAlpha(adjustLightness(color, 0.25), 0.85);
      context.lineWidth = 1.6;
      context.stroke();
    }),
    glows: createSpritesByKind(CELL_SIZE * 2, CELL_SIZE * 2, (context, color) =>
      drawGlow(context, color, 0, 0, CELL_SIZE, 0.75),
    ),
    trails: createSpritesByKind(CELL_SIZE, TRAIL_HEIGHT, (context, color) => {
      const gradient = createVerticalGradient(
        context,
        -CELL_SIZE,
        CELL_SIZE,
        setAlpha(color, 0),
        setAlpha(color, 0.14),
        setAlpha(color, 0.5),
      );
      fillRoundRect(context, gradient, -12, -CELL_SIZE, 24, TRAIL_HEIGHT);
    }),
    shards: PIECE_COLORS.map((color) =>
      atlas.addFrames(FRAME_COUNT, 16, 16, (context, frameIndex) => paintShard(context, color, frameIndex)),
    ),
    sparks: atlas.addFrames(FRAME_COUNT, 16, 16, paintSpark),
    embers: atlas.addFrames(FRAME_COUNT, 8, 8, (context, frameIndex) =>
      drawGlow(context, palette.amber, 0, 0, 4, 1 - frameIndex / FRAME_COUNT),
    ),
    flames: atlas.addFrames(FRAME_COUNT, 44 * scale, FLAME_OFFSET_Y * 2 * scale, (context, frameIndex) =>
      paintFlame(context, frameIndex, scale),
    ),
    spinRing: atlas.addFrames(FRAME_COUNT, CELL_SIZE * 4, CELL_SIZE * 4, (context, frameIndex) => {
      const remainingFraction = 1 - frameIndex / FRAME_COUNT;
      context.beginPath();
      context.arc(0, 0, CELL_SIZE * (1.9 - remainingFraction * remainingFraction), 0, TAU);
      context.strokeStyle = setAlpha(adjustLightness(palette.plum, 0.6), remainingFraction);
      context.lineWidth = 5 * remainingFraction;
      context.stroke();
    }),
    lockFlash: atlas.add(CELL_SIZE, CELL_SIZE, (context) =>
      fillRoundRect(context, '#fff', -12.5, -12.5, 25, 25, 5),
    ),
    beam: createBandSprite(
      CELL_SIZE,
      setAlpha(palette.terracotta, 0.2),
      palette.kiln,
      '#ffd974',
      '#fffdf0',
      '#ffd974',
      palette.kiln,
      setAlpha(palette.terracotta, 0.2),
    ),
    dangerLine: createBandSprite(
      14,
      ...dangerEdgeColors,
      '#ff6a4d',
      dangerEdgeColors[1],
      dangerEdgeColors[0],
    ),
    spawnMarker: atlas.add(CELL_SIZE, CELL_SIZE, (context) =>
      strokePath(context, '#ff6a4db0', 2.5, 'M-5-5 5 5M5-5-5 5'),
    ),
    lamp: atlas.add(30, 30, (context) => {
      drawGlow(context, palette.kiln, 0, 0, 15, 0.8);
      fillRoundRect(
        context,
        createVerticalGradient(context, -7, 7, palette.kiln, '#ffe9a0'),
        -4.5,
        -7,
        9,
        14,
        4,
      );
      fillEllipse(context, '#fffbe8', 0, 3, 2, 3);
    }),
    backToBackBadge: atlas.add(46, 22, (context) => {
      fillRoundRect(
        context,
        createVerticalGradient(context, -10, 10, palette.amber, palette.kiln),
        -22,
        -10,
        44,
        20,
        10,
      );
      fillCenteredText(context, palette.night, services.translate('backToBackBadge'), 0, 1, 13, 36);
    }),
  };
}
