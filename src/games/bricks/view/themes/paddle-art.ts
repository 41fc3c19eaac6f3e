import type { Atlas, Sprite } from '../../../../platform/graphics/atlas';
import {
  drawBeveledTile,
  drawGlow,
  strokePath,
  createShadedGradient,
  fillPath,
} from '../../../../platform/graphics/drawing';
import { adjustLightness } from '../../../../platform/graphics/palette';
import { PADDLE } from '../../rules/tuning';
import { PADDLE_CAP_WIDTH, PADDLE_OVERLAY_WIDTH, STRETCH_SPRITE_LENGTH } from '../sprites';
import type { PaddleStyle } from './theme';

export interface PaddleSprites {
  body: Sprite;
  emblem: Sprite;
  /** The left and the right end. */
  caps: Sprite[];
  glow: Sprite;
}

export function createPaddleSprites(atlas: Atlas, style: PaddleStyle): PaddleSprites {
  const { bodyColor, capColor, capPath, capDetailPath, emblemPath } = style;
  const { height } = PADDLE;
  return {
    body: atlas.add(STRETCH_SPRITE_LENGTH, height, (context) =>
      drawBeveledTile(context, bodyColor, -40, -height / 2, 80, height),
    ),
    emblem: atlas.add(STRETCH_SPRITE_LENGTH, height, (context) =>
      strokePath(context, adjustLightness(bodyColor, -0.6), 1.5, emblemPath),
    ),
    caps: [-1, 1].map((side) =>
      atlas.add(PADDLE_CAP_WIDTH, height + 2, (context) => {
        context.scale(side, 1);
        fillPath(context, createShadedGradient(context, -9, 9, capColor, 0.6, 0, -0.3), capPath);
        strokePath(context, adjustLightness(capColor, -0.5), 1.3, capDetailPath);
      }),
    ),
    glow: atlas.add(PADDLE_OVERLAY_WIDTH, 32, (context) => {
      context.scale(3, 1);
      drawGlow(context, capColor, 0, 0, 16, 0.8);
    }),
  };
}
