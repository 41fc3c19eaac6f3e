import type { Sprite } from './atlas';
import type { CanvasLayer } from './canvas-layer';
import { RingBuffer } from './ring-buffer';

/** Define each config as a constant, so that adding a tween allocates nothing. */
export interface TweenConfig {
  durationMs: number;
  fromScale: number;
  toScale: number;
  /** Upward movement over the whole duration, in units. */
  riseDistance: number;
}

interface Tween {
  sprite?: Sprite;
  config?: TweenConfig;
  x: number;
  y: number;
  ageMs: number;
}

/** Sprites that scale, rise and fade out. Beyond `capacity`, a new tween replaces the oldest. */
export class SpriteTweens {
  private readonly tweens: RingBuffer<Tween>;

  constructor(capacity: number) {
    this.tweens = new RingBuffer<Tween>(capacity, () => ({ x: 0, y: 0, ageMs: 0 }));
  }

  add(sprite: Sprite, config: TweenConfig, x: number, y: number): void {
    const tween = this.tweens.acquireItem();
    tween.sprite = sprite;
    tween.config = config;
    tween.x = x;
    tween.y = y;
    tween.ageMs = 0;
  }

  /** Draws the active tweens and advances them by `elapsedMs`. */
  draw(layer: Pick<CanvasLayer, 'setOpacity' | 'drawScaled'>, elapsedMs: number): void {
    const { items } = this.tweens;
    for (let index = 0; index < items.length; index++) {
      const tween = items[index];
      const { sprite, config } = tween;
      if (!sprite || !config || tween.ageMs >= config.durationMs) continue;
      const { durationMs, fromScale, toScale, riseDistance } = config;
      const remainingFraction = 1 - tween.ageMs / durationMs;
      const eased = 1 - remainingFraction * remainingFraction * remainingFraction;
      tween.ageMs += elapsedMs;
      layer.setOpacity(Math.min(1, remainingFraction * 2));
      layer.drawScaled(
        sprite,
        tween.x,
        (tween.y - riseDistance * eased) | 0,
        fromScale + (toScale - fromScale) * eased,
      );
      layer.setOpacity(1);
    }
  }
}
