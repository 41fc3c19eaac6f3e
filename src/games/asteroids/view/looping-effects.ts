import { cosTurns, sinTurns } from '../../../core/math/trig';
import type { EmitterConfig, ParticleSystem } from '../../../platform/graphics/particles';
import type { ViewServices } from '../../types';
import { sounds } from '../audio/sounds';
import type { State } from '../rules/state';
import type { Sprites } from './sprites';
import type { MessageId } from '../messages';

const EXHAUST_EMITTER: EmitterConfig = { speed: 350, gravity: 0, lifetimeSeconds: 0.45, upwardSpeed: 0 };
const INTERVALS_MS = { exhaust: 45, engine: 130, saucer: 260 };
/** The distance behind the ship's center, in field units. */
const EXHAUST_OFFSET = 260;

/** Repeats the engine sound and exhaust while the ship thrusts, and the siren while a saucer is active. */
export class LoopingEffects {
  private clockMs = 0;

  constructor(
    private readonly services: ViewServices<MessageId>,
    private readonly sprites: Sprites,
    private readonly particles: ParticleSystem,
  ) {}

  update({ ship, saucer }: Readonly<State>, elapsedMs: number): void {
    this.clockMs += elapsedMs;
    if (saucer.isActive && this.clockMs % INTERVALS_MS.saucer < elapsedMs) {
      this.services.playSound(sounds.saucer, saucer.isSmall ? 12 : 0);
    }
    if (!ship.isThrusting) return;
    if (this.clockMs % INTERVALS_MS.engine < elapsedMs) this.services.playSound(sounds.engine);
    if (this.clockMs % INTERVALS_MS.exhaust < elapsedMs) {
      const x = (ship.x - cosTurns(ship.heading) * EXHAUST_OFFSET) | 0;
      const y = (ship.y - sinTurns(ship.heading) * EXHAUST_OFFSET) | 0;
      this.particles.emitBurst(this.sprites.embers, x, y, 1, EXHAUST_EMITTER);
    }
  }
}
