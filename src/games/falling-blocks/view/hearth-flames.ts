import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { EmitterConfig, ParticleSystem } from '../../../platform/graphics/particles';
import { PROGRESS_LAMP_COUNT, type Layout } from './layout';
import { FLAME_OFFSET_Y, type Sprites } from './sprites';

const EMBER_EMITTER: EmitterConfig = { speed: 9, gravity: -9, lifetimeSeconds: 2.6, upwardSpeed: 20 };
const FLAME_FRAME_MS = 110;

/** Draws the flames below the well, and emits an ember from the chimney once per animation cycle. */
export class HearthFlames {
  private flameClockMs = 0;

  constructor(
    private readonly dynamicLayer: CanvasLayer,
    private readonly layout: Layout,
    private readonly sprites: Sprites,
    private readonly particles: ParticleSystem,
  ) {}

  draw(elapsedMs: number): void {
    const { flames } = this.sprites;
    const { xs, y, scale } = this.layout.arches;
    this.flameClockMs += elapsedMs;
    for (let archIndex = 0; archIndex < xs.length; archIndex++) {
      const frameIndex = (Math.floor(this.flameClockMs / FLAME_FRAME_MS) + archIndex * 3) % flames.length;
      this.dynamicLayer.draw(flames[frameIndex], xs[archIndex], y - Math.round(FLAME_OFFSET_Y * scale));
    }
    const cycleMs = FLAME_FRAME_MS * flames.length;
    if (this.flameClockMs >= cycleMs) {
      this.flameClockMs %= cycleMs;
      this.particles.emitBurst(
        this.sprites.embers,
        this.layout.chimneyX,
        this.layout.getLampY(PROGRESS_LAMP_COUNT) - 8,
        1,
        EMBER_EMITTER,
      );
    }
  }
}
