import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { isPaddleIntangible } from '../rules/entities/paddle';
import type { State } from '../rules/state';
import { LASER, PADDLE } from '../rules/tuning';
import { STRETCH_SPRITE_LENGTH, PADDLE_CAP_WIDTH, PADDLE_OVERLAY_WIDTH, type Sprites } from './sprites';
import type { ThemeView } from './themes/theme-view';

/** The deformation at the peak of the squash animation. */
const SQUASH = { durationMs: 220, offsetY: 5, extraHalfWidth: 6, heightLossFraction: 0.3 };
const GHOST_OPACITY = { moving: 0.7, still: 0.12 };

/** Draws the paddle and the overlays of its modifiers. */
export class PaddleView {
  private squashRemainingMs = 0;

  constructor(
    private readonly layer: CanvasLayer,
    private readonly sprites: Sprites,
    private readonly themeView: ThemeView,
  ) {}

  startSquash(): void {
    this.squashRemainingMs = SQUASH.durationMs;
  }

  draw(state: Readonly<State>, x: number, elapsedMs: number): void {
    const { layer, sprites } = this;
    const { body, emblem, caps, glow } = this.themeView.paddleSprites;
    const remainingFraction = this.squashRemainingMs / SQUASH.durationMs;
    // A damped cosine: starts at 1, and overshoots slightly below 0.
    const squashAmount = remainingFraction * Math.cos((1 - remainingFraction) * 1.5 * Math.PI);
    this.squashRemainingMs = Math.max(0, this.squashRemainingMs - elapsedMs);
    const y = Math.round(PADDLE.top + PADDLE.height / 2 + squashAmount * SQUASH.offsetY);
    const halfWidth = Math.round(state.paddle.width / 2 + squashAmount * SQUASH.extraHalfWidth);
    const scaleY = 1 - squashAmount * SQUASH.heightLossFraction;
    const overlayScale = (halfWidth * 2) / PADDLE_OVERLAY_WIDTH;

    if (state.modifiers.isPaddleGhost) {
      layer.setOpacity(isPaddleIntangible(state) ? GHOST_OPACITY.still : GHOST_OPACITY.moving);
    }
    layer.drawScaled(glow, x, y + 6, overlayScale * 1.4, 1);
    if (state.modifiers.hasLaser) {
      const gunY = y - 10 + (state.paddle.reloadTicks >> 2);
      layer.draw(sprites.gun, x - halfWidth + LASER.gunInset, gunY);
      layer.draw(sprites.gun, x + halfWidth - LASER.gunInset, gunY);
    }
    const capOffsetX = halfWidth - PADDLE_CAP_WIDTH / 2;
    layer.drawScaled(body, x, y, (capOffsetX * 2) / STRETCH_SPRITE_LENGTH, scaleY);
    layer.drawScaled(emblem, x, y, 1, scaleY);
    if (state.modifiers.isPaddleSticky) layer.drawScaled(sprites.glue, x, y - 4, overlayScale * 0.7, 1);
    layer.drawScaled(caps[0], x - capOffsetX, y, 1, scaleY);
    layer.drawScaled(caps[1], x + capOffsetX, y, 1, scaleY);
    if (state.modifiers.isPaddleFrozen) layer.drawScaled(sprites.ice, x, y, overlayScale * 1.15, 1);
    layer.setOpacity(1);
  }
}
