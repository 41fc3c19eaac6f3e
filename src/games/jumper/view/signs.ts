import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  fillCenteredText,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawOutlinedText } from '../../shared/outlined-text';

export const FLAG_HEIGHT = 230;

/** Returns the flag that marks the end of the best run. Its pole is at the sprite's center. */
export function createFlagSprite(atlas: Atlas, text: string): Sprite {
  return atlas.add(170, FLAG_HEIGHT, (context) => {
    context.translate(0, -FLAG_HEIGHT / 2);
    fillRoundRect(context, palette.chalk, -1.5, 4, 3, FLAG_HEIGHT);
    fillPath(
      context,
      adjustLightness(palette.moss, 0.15),
      'M1 11q20-6 40 0t42 0l-10 17 10 17q-22 6-42 0t-40 0z',
    );
    fillEllipse(context, palette.amber, 0, 5, 4.5);
    fillCenteredText(context, palette.night, text, 37, 29, 19, 62);
  });
}

export const CAPTION_SIZE = { width: 150, height: 36 };

/** Draws `text` centered in a sprite of `CAPTION_SIZE`. */
export function drawCaption(context: Context2D, text: string): void {
  drawOutlinedText(context, text, {
    color: '#ffe08a',
    fontSize: 26,
    maxWidth: CAPTION_SIZE.width - 8,
    strokeWidth: 5,
  });
}
