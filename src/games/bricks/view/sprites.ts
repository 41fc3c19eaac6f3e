import { BRICK_TYPES } from '../levels/brick-types';
import { CAPSULE_TYPES, type CapsuleId } from '../levels/capsule-types';
import { BALL_RADIUS } from '../levels/level';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  drawShadedSphere,
  drawBeveledTile,
  drawGlow,
  strokePath,
  fillEllipse,
  createRadialGradient,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawOutlinedText } from '../../shared/outlined-text';
import { BALL_STYLES } from './ball-styles';
import { CAPSULE_SIZE, drawCapsule, SPARKLE_PATH } from './capsule-art';

/** The unscaled length of the paddle's body, which is stretched. */
export const STRETCH_SPRITE_LENGTH = 32;
export const PADDLE_CAP_WIDTH = 20;
/** The width of the sprites that are stretched along the paddle. */
export const PADDLE_OVERLAY_WIDTH = 96;

export const CAPSULE_LABEL_WIDTH = 200;

const FADE_FRAME_COUNT = 8;

const LABEL_SHADOW_OFFSETS = [
  [-1.5, 0],
  [1.5, 0],
  [0, -1.5],
  [0, 3],
] as const;

function strokeRing(context: Context2D, color: string, radius: number, lineWidth: number): void {
  strokePath(context, color, lineWidth, `M${-radius} 0a${radius} ${radius} 0 1 0 0-.1`);
}

/** The rectangle of an effect badge's timer bar, relative to the badge's center. */
export const TIMER_BAR = { left: -16, top: 9, width: 32, height: 4 };

function drawEffectBadge(context: Context2D, symbol: string): void {
  fillRoundRect(context, setAlpha(palette.night, 0.85), -21, -17, 42, 34, 8);
  fillRoundRect(context, palette.steel, TIMER_BAR.left, TIMER_BAR.top, TIMER_BAR.width, TIMER_BAR.height);
  context.scale(0.76, 0.76);
  drawCapsule(context, symbol, 0, -5);
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Sprites` is inferred from the result
export function createSprites(atlas: Atlas, getCapsuleName: (id: CapsuleId) => string) {
  const addSquareSprite = (size: number, draw: (context: Context2D) => void): Sprite =>
    atlas.add(size, size, draw);
  /** Returns particle frames in which the shape rotates and shrinks. */
  const addShrinkingFrames = (size: number, draw: (context: Context2D) => void): Sprite[] =>
    atlas.addFrames(FADE_FRAME_COUNT, size, size, (context, frameIndex) => {
      const ageFraction = frameIndex / FADE_FRAME_COUNT;
      context.rotate(frameIndex * 0.8);
      context.scale(1 - ageFraction * ageFraction, 1 - ageFraction * ageFraction);
      draw(context);
    });
  const addSparkFrames = (color: string): Sprite[] =>
    addShrinkingFrames(14, (context) => fillPath(context, color, SPARKLE_PATH));
  const shards = BRICK_TYPES.map(({ color }) =>
    addShrinkingFrames(16, (context) => {
      fillPath(context, palette[color], 'M-6-4L6-5 3 6-4 4z');
      fillPath(context, adjustLightness(palette[color], 0.5), 'M-6-4L6-5-2-1z');
    }),
  );

  return {
    shards,
    sparks: addSparkFrames(palette.chalk),
    embers: addSparkFrames(palette.amber),
    leaves: addSparkFrames(palette.moss),
    ring: addSquareSprite(64, (context) => strokeRing(context, palette.chalk, 29, 2.5)),
    shockwave: addSquareSprite(180, (context) => strokeRing(context, palette.chalk, 87, 2)),
    halo: addSquareSprite(90, (context) => drawGlow(context, palette.chalk, 0, 0, 45, 0.8)),
    flash: addSquareSprite(64, (context) =>
      fillEllipse(
        context,
        createRadialGradient(context, 0, 0, 32, '#fff', '#ffffffa0', '#ffffff00'),
        0,
        0,
        32,
      ),
    ),
    fireball: addSquareSprite(96, (context) => {
      drawGlow(context, palette.kiln, 0, 0, 48, 1);
      drawGlow(context, palette.amber, 0, 0, 34, 1);
      strokeRing(context, setAlpha(palette.amber, 0.8), 44, 2.5);
    }),

    balls: BALL_STYLES.map(({ isActive, color, markPath }) =>
      addSquareSprite(32, (context) => {
        drawGlow(context, color, 0, 0, 16, 0.9);
        strokePath(context, adjustLightness(color, 0.5), 1.8, markPath);
        fillEllipse(context, palette.night, 0, 0, BALL_RADIUS + 1);
        drawShadedSphere(context, isActive ? adjustLightness(color, 0.6) : '#ffffff', 0, 0, BALL_RADIUS);
      }),
    ),
    trails: BALL_STYLES.map(({ color }) =>
      atlas.addFrames(FADE_FRAME_COUNT, 14, 14, (context, frameIndex) => {
        const remainingFraction = 1 - frameIndex / FADE_FRAME_COUNT;
        fillEllipse(
          context,
          setAlpha(adjustLightness(color, remainingFraction * 0.4), remainingFraction * 0.75),
          0,
          0,
          BALL_RADIUS * (0.3 + remainingFraction * 0.65),
        );
      }),
    ),
    aimDots: atlas.addFrames(FADE_FRAME_COUNT, 6, 6, (context, frameIndex) =>
      fillEllipse(context, setAlpha(palette.chalk, 1 - frameIndex / FADE_FRAME_COUNT), 0, 0, 2.6),
    ),

    gun: atlas.add(10, 16, (context) => {
      drawBeveledTile(context, palette.mist, -4, -6, 8, 14);
      fillRoundRect(context, palette.rose, -2.5, -8, 5, 5, 2);
    }),
    shot: atlas.add(10, 26, (context) => {
      strokePath(context, setAlpha(palette.rose, 0.6), 8, 'M0-9V9');
      strokePath(context, palette.chalk, 3, 'M0-9V7');
    }),
    glue: atlas.add(PADDLE_OVERLAY_WIDTH, 14, (context) =>
      fillPath(context, palette.moss, 'M-48-1q0-5 6-5h84q6 0 6 5H30q-4 11-9 0H6Q2 8-2-1h-18q-4 13-9 0z'),
    ),
    ice: atlas.add(PADDLE_OVERLAY_WIDTH, 34, (context) => {
      const path = 'M-47 9l3-18 12-3 5-4 7 4h26l7-4 6 4 24 2 4 19-14 4-3 3-4-3h-50l-4 3-4-3z';
      fillPath(context, setAlpha(palette.cobalt, 0.55), path);
      strokePath(context, palette.chalk, 1.2, path);
    }),
    exitGate: atlas.add(56, 64, (context) => {
      drawGlow(context, palette.moss, 24, 0, 32, 1);
      strokePath(context, palette.chalk, 4, 'M-14-9l9 9-9 9M0-9l9 9-9 9');
      strokePath(context, palette.moss, 6, 'M25-26v52');
    }),

    capsules: CAPSULE_TYPES.map(({ symbol }) =>
      atlas.add(CAPSULE_SIZE.width, CAPSULE_SIZE.height, (context) => drawCapsule(context, symbol, 0, 0)),
    ),
    capsuleLabels: CAPSULE_TYPES.map(({ id, isHarmful, points }) =>
      points
        ? undefined
        : atlas.add(CAPSULE_LABEL_WIDTH, 32, (context) =>
            drawOutlinedText(context, getCapsuleName(id), {
              color: isHarmful ? palette.rose : palette.chalk,
              fontSize: 22,
              maxWidth: CAPSULE_LABEL_WIDTH - 8,
              shadowOffsets: LABEL_SHADOW_OFFSETS,
            }),
          ),
    ),
    effectBadges: CAPSULE_TYPES.map(({ symbol, seconds }) =>
      seconds ? atlas.add(42, 34, (context) => drawEffectBadge(context, symbol)) : undefined,
    ),
  };
}

export type Sprites = ReturnType<typeof createSprites>;
