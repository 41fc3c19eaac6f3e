// The strengths, particle emitters and tweens that the event effects share.
import type { EmitterConfig } from '../../../platform/graphics/particles';
import type { TweenConfig } from '../../../platform/graphics/sprite-tweens';

export const VIBRATION_MS = { light: 8, medium: 20, heavy: 70 };
export const SHAKE_PX = { small: 3, large: 8 };

export const EMITTERS = {
  shards: { speed: 190, gravity: 900, lifetimeSeconds: 0.6, upwardSpeed: 70 },
  debris: { speed: 210, gravity: 1500, lifetimeSeconds: 1.7, upwardSpeed: 170 },
  wreckage: { speed: 420, gravity: 1500, lifetimeSeconds: 1.8, upwardSpeed: 200 },
  sparks: { speed: 170, gravity: 0, lifetimeSeconds: 0.3, upwardSpeed: 0 },
  blast: { speed: 380, gravity: 400, lifetimeSeconds: 0.6, upwardSpeed: 40 },
  fountain: { speed: 260, gravity: 620, lifetimeSeconds: 1.3, upwardSpeed: 760 },
} satisfies Record<string, EmitterConfig>;

export const TWEENS = {
  small: { durationMs: 180, fromScale: 0.2, toScale: 0.5, riseDistance: 0 },
  flash: { durationMs: 130, fromScale: 0.9, toScale: 0.6, riseDistance: 0 },
  burst: { durationMs: 320, fromScale: 0.5, toScale: 1.4, riseDistance: 0 },
  huge: { durationMs: 700, fromScale: 1, toScale: 4, riseDistance: 0 },
  shockwave: { durationMs: 800, fromScale: 0.2, toScale: 3, riseDistance: 0 },
  shrink: { durationMs: 500, fromScale: 2, toScale: 0.4, riseDistance: 0 },
  label: { durationMs: 1100, fromScale: 0.8, toScale: 1, riseDistance: 44 },
} satisfies Record<string, TweenConfig>;
