import { wrapToRange } from '../../../core/math/scalar';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { drawGlow, strokePath, fillEllipse, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import { BALL_RADIUS } from '../rules/tuning';
import { drawBody, drawFace, Expression, ROLL_FRAME_COUNT } from './ball-art';

const SPRITE_SIZE = 2 * BALL_RADIUS + 4;
/** Slower than physical rolling, at which temporal aliasing would stop or reverse the spots. */
const UNITS_PER_ROLL_FRAME = 7;
const SQUASH_MS = 150;
export const TRAIL_LENGTH = 9;

/** Draws the ball with its roll animation, face, and squash and stretch. */
export class BallView {
  readonly ghost: Sprite;
  readonly shadow: Sprite;
  /** Trail sprites, from nearest to farthest. `chainTrail` is shown during a near-miss chain. */
  readonly trail: Sprite[];
  readonly chainTrail: Sprite[];
  private readonly bodySprites: Sprite[];
  private readonly faceSprites: Sprite[];
  private squash = 0;
  private squashRemainingMs = 0;

  constructor(atlas: Atlas) {
    this.bodySprites = atlas.addFrames(ROLL_FRAME_COUNT, SPRITE_SIZE, SPRITE_SIZE, drawBody);
    this.faceSprites = atlas.addFrames(Object.keys(Expression).length, SPRITE_SIZE, SPRITE_SIZE, drawFace);
    this.shadow = atlas.add(SPRITE_SIZE, 6, (context) =>
      fillEllipse(context, setAlpha(palette.night, 0.4), 0, 0, BALL_RADIUS, 3),
    );
    this.ghost = atlas.add(SPRITE_SIZE, SPRITE_SIZE, (context) => {
      fillEllipse(context, setAlpha(palette.chalk, 0.35), 0, 0, BALL_RADIUS);
      strokePath(
        context,
        setAlpha(palette.chalk, 0.8),
        1.5,
        `M0 ${BALL_RADIUS}a${BALL_RADIUS} ${BALL_RADIUS} 0 1 0-.1 0`,
      );
      context.globalAlpha = 0.55;
      drawFace(context, Expression.Normal);
    });
    const addTrailFrames = (draw: (context: Context2D, remainingFraction: number) => void): Sprite[] =>
      atlas.addFrames(TRAIL_LENGTH, SPRITE_SIZE, SPRITE_SIZE, (context, index) =>
        draw(context, 1 - index / TRAIL_LENGTH),
      );
    this.trail = addTrailFrames((context, remainingFraction) =>
      fillEllipse(
        context,
        setAlpha(palette.chalk, 0.24 * remainingFraction),
        0,
        0,
        4 + 12 * remainingFraction,
      ),
    );
    this.chainTrail = addTrailFrames((context, remainingFraction) => {
      drawGlow(context, palette.kiln, 0, 0, 10 + 12 * remainingFraction, 1);
      fillEllipse(context, setAlpha('#ffe08a', 0.8 * remainingFraction), 0, 0, 3 + 11 * remainingFraction);
    });
  }

  /**
   * Flattens the ball by `fraction` of its size, decaying over `SQUASH_MS`. A negative `fraction` stretches
   * it.
   */
  startSquash(fraction: number): void {
    this.squash = fraction;
    this.squashRemainingMs = SQUASH_MS;
  }

  update(elapsedMs: number): void {
    this.squashRemainingMs = Math.max(0, this.squashRemainingMs - elapsedMs);
  }

  /** `bottom` is the screen y of the ball's lowest point. */
  draw(layer: CanvasLayer, x: number, bottom: number, rolledDistance: number, expression: number): void {
    const squash = (this.squash * this.squashRemainingMs) / SQUASH_MS;
    const y = bottom - BALL_RADIUS * (1 - squash);
    const body =
      this.bodySprites[wrapToRange(Math.floor(rolledDistance / UNITS_PER_ROLL_FRAME), ROLL_FRAME_COUNT)];
    layer.drawScaled(body, x, y, 1 + squash, 1 - squash);
    layer.drawScaled(this.faceSprites[expression], x, y, 1 + squash, 1 - squash);
  }
}
