import { TAU } from '../../core/math/trig';
import type { Sprite } from './atlas';
import type { CanvasLayer } from './canvas-layer';

/**
 * Particle motion, in units and seconds. Define each config as a constant, so that emitting allocates
 * nothing.
 */
export interface EmitterConfig {
  speed: number;
  gravity: number;
  lifetimeSeconds: number;
  /** Added to the initial upward speed. */
  upwardSpeed: number;
}

/**
 * Precomputed random velocity (x, y) and lifetime factors in 8-bit fixed point (256 = 1.0), read cyclically
 * so that emitBurst() allocates nothing.
 */
const RANDOM_TABLE = Array.from({ length: 251 }, () => {
  const angle = Math.random() * TAU;
  const speed = 256 * (0.35 + 0.65 * Math.random());
  return {
    x: (Math.cos(angle) * speed) | 0,
    y: (Math.sin(angle) * speed) | 0,
    lifetime: (180 + 76 * Math.random()) | 0,
  };
});

/** What particles bounce off: walls at x = 0 and x = `width`, and the top of a ledge, which may move. */
export interface ParticleObstacles {
  width: number;
  ledgeLeft: number;
  ledgeRight: number;
  ledgeY: number;
}

/** The fraction of its speed that a particle keeps in a bounce. */
const RESTITUTION = 0.35;

const STRIDE = 7;
const [X, Y, VELOCITY_X, VELOCITY_Y, GRAVITY, AGE, LIFETIME_MS] = [0, 1, 2, 3, 4, 5, 6];

/** Cosmetic particles. They use Math.random and real time, so they never affect the simulation. */
export class ParticleSystem {
  private readonly data: Float32Array;
  private readonly frames: (readonly Sprite[])[] = [];
  private count = 0;
  private emittedCount = 0;

  constructor(
    private readonly capacity = 96,
    private readonly obstacles?: Readonly<ParticleObstacles>,
  ) {
    this.data = new Float32Array(capacity * STRIDE);
  }

  /**
   * Emits `count` particles. Each plays `frames` once over its lifetime, so prerender any rotation and
   * fading.
   */
  emitBurst(frames: readonly Sprite[], x: number, y: number, count: number, config: EmitterConfig): void {
    const { data } = this;
    const lifetimeMs = (config.lifetimeSeconds * 1000) | 0;
    for (let remainingCount = count; remainingCount > 0; remainingCount--) {
      const factors = RANDOM_TABLE[++this.emittedCount % RANDOM_TABLE.length];
      // When full, replace an older particle, so that the newest event still shows.
      const index = this.count < this.capacity ? this.count++ : this.emittedCount % this.capacity;
      const offset = index * STRIDE;

      this.frames[index] = frames;
      data[offset + X] = x;
      data[offset + Y] = y;
      data[offset + VELOCITY_X] = (factors.x * config.speed) >> 8;
      data[offset + VELOCITY_Y] = ((factors.y * config.speed) >> 8) - config.upwardSpeed;
      data[offset + GRAVITY] = config.gravity;
      data[offset + AGE] = 0;
      data[offset + LIFETIME_MS] = (lifetimeMs * factors.lifetime) >> 8;
    }
  }

  /** Advances the particles by `elapsedMs` and draws them relative to (`cameraX`, `cameraY`). */
  draw(layer: Pick<CanvasLayer, 'draw'>, elapsedMs: number, cameraX = 0, cameraY = 0): void {
    const { data } = this;
    const elapsedSeconds = elapsedMs / 1000;
    for (let index = this.count - 1; index >= 0; index--) {
      const offset = index * STRIDE;
      data[offset + AGE] += elapsedMs / data[offset + LIFETIME_MS];
      if (data[offset + AGE] >= 1) {
        const lastIndex = --this.count;
        data.copyWithin(offset, lastIndex * STRIDE, (lastIndex + 1) * STRIDE);
        this.frames[index] = this.frames[lastIndex];
        continue;
      }
      data[offset + VELOCITY_Y] += data[offset + GRAVITY] * elapsedSeconds;
      const previousY = data[offset + Y] | 0;
      data[offset + X] += data[offset + VELOCITY_X] * elapsedSeconds;
      data[offset + Y] += data[offset + VELOCITY_Y] * elapsedSeconds;
      if (this.obstacles) this.collideParticle(offset, previousY, this.obstacles);
      const frames = this.frames[index];
      // V8 passes integers to a call without allocating heap numbers.
      const x = (data[offset + X] - cameraX) | 0;
      const y = (data[offset + Y] - cameraY) | 0;
      layer.draw(frames[(data[offset + AGE] * frames.length) | 0], x, y);
    }
  }

  private collideParticle(offset: number, previousY: number, obstacles: Readonly<ParticleObstacles>): void {
    const { data } = this;
    const { width, ledgeLeft, ledgeRight, ledgeY } = obstacles;
    const x = data[offset + X];
    if (x < 0 || x > width) {
      data[offset + X] = x < 0 ? 0 : width;
      data[offset + VELOCITY_X] *= -RESTITUTION;
    }
    if (previousY > ledgeY || data[offset + Y] <= ledgeY || x < ledgeLeft || x > ledgeRight) return;
    data[offset + Y] = ledgeY;
    data[offset + VELOCITY_Y] *= -RESTITUTION;
  }
}
