// Every tile is painted in a square from -16 to 16.
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  createVerticalGradient,
  drawBeveledTile,
  drawGlow,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawStar } from '../../../platform/graphics/star';
import { paintCap, paintWall } from './ground-art';
import { paintHeart } from './prop-art';
import * as Tile from '../levels/tile-types';
import { TILE_SIZE_POINTS } from './layout';
import type { Theme } from './themes';

const { amber, chalk, kiln, mist, moss, night, rose, steel, terracotta } = palette;
const TIMBER = '#b9814f';

export const WALL_VARIANT_COUNT = 3;
export const WALL_SHADE_COUNT = 4;

export interface TileSet {
  /** `WALL_VARIANT_COUNT` sprites for each shade, from light to dark. */
  walls: Sprite[];
  /** The ground's top surface, indexed by a bitmask of exposed ends: 1 left, 2 right. */
  caps: Sprite[];
  /** The left and right edges of the ground. */
  edges: Sprite[];
  /** Left and right halves of a pipe, then of its mouth. */
  pipes: Sprite[];
  /** Background objects on top of the ground. */
  decorations: Sprite[];
  crack: Sprite;
  bySymbol: Record<string, Sprite | undefined>;
}

function paintPipe(context: Context2D, color: string, partIndex: number): void {
  // Rotated by 90°, so that the vertical gradient runs across the pipe.
  context.translate(partIndex % 2 ? -16 : 16, 0);
  context.rotate(-Math.PI / 2);
  const gradient = createVerticalGradient(
    context,
    -32,
    32,
    ...[-0.35, 0.45, 0, -0.1, -0.35, -0.65].map((lightness) => adjustLightness(color, lightness)),
  );
  fillRoundRect(context, gradient, -16, -28, 32, 56);
  if (partIndex < 2) return fillRoundRect(context, setAlpha(night, 0.18), -16, -28, 2, 56);
  fillRoundRect(context, setAlpha(night, 0.4), -2, -28, 6, 56);
  fillRoundRect(context, gradient, 2, -32, 14, 64, 4);
  strokePath(context, setAlpha(chalk, 0.55), 1.2, 'M7-26l4 5-4 5 4 5-4 5 4 6-4 6 4 5-4 5 4 5-4 5');
}

function paintDecoration(context: Context2D, { wallColor }: Theme, variantIndex: number): void {
  if (variantIndex === 0) {
    for (const [x, y] of [
      [-12, 10],
      [1, 10],
      [-6, 4],
    ])
      drawBeveledTile(context, adjustLightness(wallColor, -0.25), x, y, 12, 6);
  } else if (variantIndex === 1) {
    strokePath(context, adjustLightness(TIMBER, -0.55), 3, 'M-14 4H14M-14 11H14M-9 16V-1M0 16V-2M9 16V-1');
  } else {
    strokePath(
      context,
      adjustLightness(moss, -0.25),
      1.6,
      'M-6 16Q-6 11-9 9M-3 16V7M0 16Q1 11 4 10M9 16q0-3 2-4',
    );
    if (variantIndex === 2) return;
    const petalColor = variantIndex === 3 ? rose : chalk;
    drawGlow(context, petalColor, -3, 6, 9, 0.35);
    fillEllipse(context, petalColor, -3, 6, 2.8);
    fillEllipse(context, amber, -3, 6, 1.1);
  }
}

function paintVent(context: Context2D): void {
  drawBeveledTile(context, adjustLightness(steel, -0.3), -16, -16, 32, 32);
  fillRoundRect(context, createVerticalGradient(context, -10, 10, amber, terracotta), -11, -9, 22, 18, 4);
  strokePath(context, night, 3, 'M-6-10v20M0-10v20M6-10v20');
  fillRoundRect(context, mist, -14, -16, 28, 4, 2);
}

export function createTileSet(atlas: Atlas, theme: Theme): TileSet {
  const createTiles = (count: number, paint: (context: Context2D, index: number) => void): Sprite[] =>
    atlas.addFrames(count, TILE_SIZE_POINTS, TILE_SIZE_POINTS, paint);
  const createTile = (paint: (context: Context2D) => void): Sprite => createTiles(1, paint)[0];
  const createBlock = (color: string, paintEmblem: (context: Context2D) => void): Sprite =>
    createTile((context) => {
      drawBeveledTile(context, color, -16, -16, 32, 32);
      paintEmblem(context);
    });
  const paintRivets = (context: Context2D): void =>
    strokePath(context, setAlpha(night, 0.45), 3, 'M-9-9h.1M9-9h.1M-9 8h.1M9 8h.1');
  const vent = createTile(paintVent);
  return {
    walls: createTiles(WALL_VARIANT_COUNT * WALL_SHADE_COUNT, (context, index) =>
      paintWall(context, adjustLightness(theme.wallColor, -0.2 * Math.floor(index / WALL_VARIANT_COUNT))),
    ),
    caps: createTiles(4, (context, openEdgeMask) => paintCap(context, theme.capColor, openEdgeMask)),
    edges: createTiles(2, (context, isRight) =>
      fillRoundRect(
        context,
        isRight ? setAlpha(night, 0.4) : setAlpha(chalk, 0.16),
        isRight ? 13 : -16,
        -16,
        3,
        32,
      ),
    ),
    pipes: createTiles(4, (context, partIndex) => paintPipe(context, theme.pipeColor, partIndex)),
    decorations: createTiles(5, (context, variantIndex) => paintDecoration(context, theme, variantIndex)),
    crack: createTile((context) =>
      strokePath(context, setAlpha(night, 0.6), 1.3, 'M-5-9l5 6-4 5 6 8M0-3l7 1'),
    ),
    bySymbol: {
      [Tile.Stone]: createBlock(adjustLightness(mist, -0.35), paintRivets),
      [Tile.EmptyBlock]: createBlock(adjustLightness(TIMBER, -0.45), paintRivets),
      [Tile.CoinPrize]: createBlock(amber, (context) => drawStar(context, '#ffffff', 12)),
      [Tile.HeartPrize]: createBlock(chalk, (context) => paintHeart(context, rose)),
      [Tile.Brick]: createTile((context) => {
        for (const [x, y, width] of [
          [-16, -16, 20],
          [4, -16, 12],
          [-16, 0, 12],
          [-4, 0, 20],
        ]) {
          drawBeveledTile(context, adjustLightness(kiln, y ? -0.12 : 0), x, y, width, 16);
        }
      }),
      [Tile.Plank]: createTile((context) => {
        strokePath(context, adjustLightness(TIMBER, -0.5), 2.5, 'M-9-8 0 0 9-8');
        drawBeveledTile(context, TIMBER, -16, -16, 32, 9);
      }),
      [Tile.Spikes]: createTile((context) => {
        fillPath(
          context,
          createVerticalGradient(context, -2, 16, chalk, mist, steel),
          'M-16 16l5-17 6 17 5-19 5 19 6-17 5 17Z',
        );
        fillPath(context, setAlpha(night, 0.3), 'M-11-1l6 17h-6ZM0-3l5 19H0ZM11-1l5 17h-5Z');
      }),
      [Tile.Gate]: createTile((context) =>
        strokePath(context, mist, 4, 'M-10-18v36M0-18v36M10-18v36M-13 0h26'),
      ),
      [Tile.Vent]: vent,
      [Tile.OffbeatVent]: vent,
      [Tile.Rail]: createTile((context) => strokePath(context, setAlpha(chalk, 0.3), 2, 'M-11-10h6M5-10h6')),
      [Tile.Cable]: createTile((context) => strokePath(context, setAlpha(chalk, 0.3), 2, 'M0-11v6M0 5v6')),
    },
  };
}
