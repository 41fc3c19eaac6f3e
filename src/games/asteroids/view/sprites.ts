import { TAU } from '../../../core/math/trig';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  drawGlow,
  fillCenteredText,
  strokePath,
  fillEllipse,
  createRadialGradient,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawStar } from '../../../platform/graphics/star';
import { createRecord } from '../../shared/create-record';
import { paintSaucer } from './saucer-art';
import { paintShields } from './shield-art';
import { paintFlame, paintShip } from './ship-art';
import { strokeNeonPath } from './neon';
import { paintRock } from './rock-art';
import { PICKUP_ICON_PATHS, ROCK_COLORS, ROCK_SIZE_STYLES } from './styles';
import {
  COMBO,
  PICKUP_KIND_IDS,
  PICKUP_KINDS,
  ROCK,
  ROCK_KIND_IDS,
  ROCK_SIZE_IDS,
  ROCK_SIZES,
  SHIELD,
  type PickupKindId,
  type RockKindId,
  type RockSizeId,
  type WeaponId,
} from '../rules/tuning';

/** Field units per pixel of the coordinate system that the sprites are painted in. */
export const UNITS_PER_ART_PIXEL = 8;

/** Shots are pre-rendered in this many directions, which is faster than rotating them at draw time. */
export const SHOT_DIRECTION_COUNT = 32;

export const TIMER_BAR_WIDTH = 768;

const SHARD_SHAPES = [
  { path: 'M-7-3 7 0-2 4Z', spin: 5 },
  { path: 'M-8 0H8', spin: -4 },
  { path: 'M-6-2 1 3 6-2', spin: 3 },
];

export const SHARD_SHAPE_COUNT = SHARD_SHAPES.length;

const FADE_FRAME_COUNT = 10;

export interface ExplosionSprites {
  ring: Sprite;
  /** Indexed by shape, then by animation frame. */
  shards: Sprite[][];
}

export interface Sprites {
  ship: Sprite;
  flames: Sprite[];
  /** Indexed by shield count minus 1. */
  shields: Sprite[];
  /** Indexed by size, kind and shape index. */
  rocks: Record<RockSizeId, Record<RockKindId, Sprite[]>>;
  largeSaucer: Sprite[];
  smallSaucer: Sprite[];
  shots: { bolt: Sprite[]; beam: Sprite[] };
  saucerShot: Sprite;
  pickups: Record<PickupKindId, Sprite>;
  /** The icon of the pickup that equips each weapon, without its background. */
  weaponIcons: Partial<Record<WeaponId, Sprite>>;
  rockExplosions: Record<RockKindId, ExplosionSprites>;
  shipExplosion: ExplosionSprites;
  saucerExplosion: ExplosionSprites;
  shieldExplosion: ExplosionSprites;
  embers: Sprite[];

  flash: Sprite;
  aimDot: Sprite;
  /** Pointing right, down, left and up. */
  warnings: Sprite[];
  /** Indexed by multiplier minus 1. */
  multipliers: Sprite[];
  timerBar: Sprite;
  timerBarTrack: Sprite;
}

function paintShot(context: Context2D, color: string, length: number): void {
  strokeNeonPath(context, color, 1.4, `M${-length / 2} 0H${length / 2}`);
  strokeNeonPath(context, color, 2.6, `M${length / 8} 0H${length / 2}`);
  fillEllipse(context, '#ffffff', length / 2, 0, 2.2);
}

function paintPickup(context: Context2D, iconPath: string): void {
  drawGlow(context, palette.amber, 0, 0, 34, 0.9);
  fillEllipse(
    context,
    createRadialGradient(
      context,
      -6,
      -8,
      30,
      adjustLightness(palette.amber, 0.7),
      palette.amber,
      palette.kiln,
    ),
    0,
    0,
    18,
  );
  strokePath(context, palette.night, 3, iconPath);
  strokePath(context, palette.chalk, 1.4, 'M-22-8A23.4 23.4 0 0 1 8-22M22 8A23.4 23.4 0 0 1-8 22');
}

function paintShard(
  context: Context2D,
  color: string,
  { path, spin }: (typeof SHARD_SHAPES)[number],
  ageFraction: number,
): void {
  context.globalAlpha = 1 - ageFraction * ageFraction;
  context.rotate((ageFraction + 1) * spin);
  context.scale(1 - ageFraction * 0.5, 1 - ageFraction * 0.5);
  strokeNeonPath(context, color, 1.3, path);
}

function paintRing(context: Context2D, color: string): void {
  const transparent = setAlpha(color, 0);
  const rimColors = [
    setAlpha(color, 0.08),
    setAlpha(color, 0.2),
    setAlpha(color, 0.4),
    adjustLightness(color, 0.5),
    transparent,
  ];
  fillEllipse(
    context,
    createRadialGradient(context, 0, 0, 60, ...Array<string>(14).fill(transparent), ...rimColors),
    0,
    0,
    60,
  );
}

export function createSprites(atlas: Atlas): Sprites {
  const createFrames = (
    frameCount: number,
    width: number,
    paint: (context: Context2D, frameIndex: number) => void,
    height = width,
  ): Sprite[] =>
    atlas.addFrames(
      frameCount,
      width * UNITS_PER_ART_PIXEL,
      height * UNITS_PER_ART_PIXEL,
      (context, frameIndex) => {
        context.scale(UNITS_PER_ART_PIXEL, UNITS_PER_ART_PIXEL);
        paint(context, frameIndex);
      },
    );
  const createSprite = (width: number, paint: (context: Context2D) => void, height = width): Sprite =>
    createFrames(1, width, paint, height)[0];
  const createRotatedFrames = (
    frameCount: number,
    width: number,
    paint: (context: Context2D) => void,
  ): Sprite[] =>
    createFrames(frameCount, width, (context, frameIndex) => {
      context.rotate((frameIndex / frameCount) * TAU);
      paint(context);
    });
  const createShotSprites = (color: string, length: number): Sprite[] =>
    createRotatedFrames(SHOT_DIRECTION_COUNT, length + 22, (context) => paintShot(context, color, length));
  const createSaucerSprites = (color: string, scale: number): Sprite[] =>
    createFrames(3, 78 * scale, (context, litLampIndex) => {
      context.scale(scale, scale);
      paintSaucer(context, color, litLampIndex);
    });
  const createBarSprite = (color: string): Sprite =>
    atlas.add(TIMER_BAR_WIDTH, 48, (context) =>
      fillRoundRect(context, color, -TIMER_BAR_WIDTH / 2, -24, TIMER_BAR_WIDTH, 48, 24),
    );
  const createRockSprites = (size: RockSizeId): Record<RockKindId, Sprite[]> => {
    const radius = ROCK_SIZES[size].radius / UNITS_PER_ART_PIXEL;
    return createRecord(ROCK_KIND_IDS, (kind, kindIndex) =>
      createFrames(ROCK.shapeCount, radius * 2.28 + 18, (context, shapeIndex) => {
        const seed = ROCK_SIZE_STYLES[size].artSeed + kindIndex * ROCK.shapeCount + shapeIndex;
        paintRock(context, ROCK_COLORS[kind], radius, seed);
      }),
    );
  };
  const createExplosionSprites = (color: string): ExplosionSprites => ({
    ring: createSprite(120, (context) => paintRing(context, color)),
    shards: SHARD_SHAPES.map((shard) =>
      createFrames(FADE_FRAME_COUNT, 26, (context, frameIndex) =>
        paintShard(context, color, shard, frameIndex / FADE_FRAME_COUNT),
      ),
    ),
  });
  const createWeaponIcons = (): Sprites['weaponIcons'] => {
    const icons: Sprites['weaponIcons'] = {};
    for (const kind of PICKUP_KIND_IDS) {
      const { weapon } = PICKUP_KINDS[kind];
      if (weapon)
        icons[weapon] = createSprite(36, (context) =>
          strokeNeonPath(context, palette.amber, 2, PICKUP_ICON_PATHS[kind]),
        );
    }
    return icons;
  };

  const rockExplosions = createRecord(ROCK_KIND_IDS, (kind) => createExplosionSprites(ROCK_COLORS[kind]));

  return {
    rockExplosions,
    shipExplosion: createExplosionSprites(palette.kiln),
    saucerExplosion: createExplosionSprites(palette.moss),
    shieldExplosion: rockExplosions.teal,
    rocks: createRecord(ROCK_SIZE_IDS, createRockSprites),
    ship: createSprite(68, paintShip),
    flames: createFrames(3, 84, (context, frameIndex) => paintFlame(context, 28 + frameIndex * 6), 36),
    shields: createFrames(SHIELD.maxCount, 84, (context, index) => paintShields(context, index + 1)),
    largeSaucer: createSaucerSprites(palette.moss, 1.1),
    smallSaucer: createSaucerSprites(palette.terracotta, 0.72),
    pickups: createRecord(PICKUP_KIND_IDS, (kind) =>
      createSprite(68, (context) => paintPickup(context, PICKUP_ICON_PATHS[kind])),
    ),
    weaponIcons: createWeaponIcons(),
    shots: {
      bolt: createShotSprites(palette.amber, 22),
      beam: createShotSprites(adjustLightness(palette.teal, 0.4), 44),
    },
    saucerShot: createSprite(38, (context) => {
      context.scale(1.25, 1.25);
      drawGlow(context, palette.terracotta, 0, 0, 15, 1);
      strokeNeonPath(context, palette.terracotta, 1.6, 'M0-6 6 0 0 6-6 0Z');
      fillEllipse(context, '#ffffff', 0, 0, 2.5);
    }),
    flash: createSprite(60, (context) => {
      drawGlow(context, palette.chalk, 0, 0, 30, 1);
      drawStar(context, '#ffffff', 28);
    }),
    warnings: createRotatedFrames(4, 46, (context) =>
      strokeNeonPath(context, palette.terracotta, 2.4, 'M-2-11 9 0-2 11M-10-6-4 0-10 6'),
    ),
    multipliers: createFrames(COMBO.maxMultiplier, 48, (context, index) =>
      fillCenteredText(context, palette.amber, `×${index + 1}`, 0, 1, 26),
    ),
    embers: createFrames(FADE_FRAME_COUNT, 14, (context, frameIndex) => {
      const remainingFraction = 1 - frameIndex / FADE_FRAME_COUNT;
      drawGlow(context, palette.kiln, 0, 0, 7, remainingFraction);
      fillEllipse(
        context,
        adjustLightness(palette.amber, remainingFraction * 0.7),
        0,
        0,
        remainingFraction * 2.2,
      );
    }),
    aimDot: createSprite(6, (context) => fillEllipse(context, setAlpha(palette.amber, 0.7), 0, 0, 2.4)),
    timerBar: createBarSprite(palette.amber),
    timerBarTrack: createBarSprite(setAlpha(palette.mist, 0.25)),
  };
}
